"""A player's statistics, each with what it leaves out."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.services.leaderboards import Stats
from bot.ui.art.charts import line_chart
from bot.ui.leaderboards import figures, shortfall
from bot.ui.look import Look
from bot.ui.names import plain
from bot.ui.screen import GOLD, Screen, lines
from engine.sevens.ratings import NEW_RATING, shown


def stats_screen(look: Look, stats: Stats, name: str) -> Screen:
    fields = tuple(_fields(look, stats))
    return Screen(
        look.say("stats-title" if stats.is_on_a_server else "stats-title-direct"),
        lines(
            f"**{plain(name)}**",
            None if fields else look.say("stats-empty"),
            look.say("stats-own-hidden") if stats.is_hidden else None,
            look.say("why-elsewhere") if stats.has_results_elsewhere else None,
            None if stats.is_on_a_server else look.say("why-direct"),
        ),
        fields,
        footer=lines(
            look.say("counted-sevens") if stats.sevens.matches else None,
            look.say("counted-seahaven") if stats.seahaven else None,
        ),
        colour=GOLD,
        picture=_rating_chart(look, stats) if stats.sevens.is_rated and stats.ratings else None,
        picture_text=look.say("rating-chart"),
    )


def _fields(look: Look, stats: Stats) -> Iterator[tuple[str, str]]:
    if stats.sevens.matches:
        yield look.say("sevens"), lines(figures(look, stats.sevens), shortfall(look, stats.sevens))
    elif reason := shortfall(look, stats.sevens):
        yield look.say("sevens"), reason
    elif stats.has_sat_at_a_table:
        yield look.say("sevens"), look.say("why-no-match")
    for variant, record in stats.seahaven.items():
        won = look.say("stats-deals", won=record.won, played=record.played)
        yield look.say(f"rules-{variant}"), lines(won, shortfall(look, record))
    if stats.streak.days_played:
        yield look.say("stats-daily-title"), _daily(look, stats)


def _daily(look: Look, stats: Stats) -> str:
    streak, helped = stats.streak, stats.days_won_with_help
    given_up = streak.days_played - streak.days_won
    return lines(
        look.say("stats-daily", won=streak.days_won, streak=streak.current, best=streak.best),
        look.say("why-days-assisted", count=helped) if helped else None,
        look.say("why-days-given-up", count=given_up) if given_up else None,
    )


def _rating_chart(look: Look, stats: Stats) -> Callable[[], bytes]:
    skipped = stats.sevens.matches - len(stats.ratings)
    return partial(
        line_chart,
        [stats.ratings if skipped > 0 else [shown(NEW_RATING), *stats.ratings]],
        title=look.say("rating-chart"),
        x_label=look.say("matches-axis"),
        first_x=skipped + 1 if skipped > 0 else 0,
    )
