"""A player's statistics, each with what it leaves out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from bot.services.stats import Stats
from bot.storage.rivals import Rivalry
from bot.ui.art.charts import line_chart
from bot.ui.leaderboards import figures, share_button, shared_by, shortfall
from bot.ui.look import Look
from bot.ui.names import plain
from bot.ui.screen import GOLD, Screen, lines, menu_press
from engine.sevens.ratings import NEW_RATING, shown


def stats_screen(look: Look, stats: Stats, *, is_shared: bool = False) -> Screen:
    notes = lines(
        look.say("stats-own-hidden") if stats.is_hidden else None,
        look.say("why-elsewhere") if stats.has_results_elsewhere else None,
        None if stats.is_on_a_server else look.say("why-direct"),
    )
    screen = _screen(look, stats, notes, look.say("rivalry-own"))
    share = share_button(look, menu_press("share-stats", str(stats.user_id)), is_shared=is_shared)
    return replace(screen, rows=((share,),) if stats.may_be_shared and any(_fields(look, stats)) else ())


def shared_stats(look: Look, stats: Stats, sharer: str) -> Screen:
    if stats.is_reader_hidden:
        return _screen(look, replace(stats, rivalry=None), "", "")
    return _screen(look, stats, shared_by(look, sharer), plain(sharer))


def _screen(look: Look, stats: Stats, notes: str, reader: str) -> Screen:
    fields = list(_fields(look, stats))
    text = lines(f"**{plain(stats.name)}**", None if fields else look.say("stats-empty"), notes)
    if stats.rivalry is not None and fields:
        fields.insert(
            1 if stats.sevens.matches else len(fields),
            (look.say("rivalry-title"), _rivalry(look, stats.rivalry, reader, plain(stats.name))),
        )
    return Screen(
        look.say("stats-title-group")
        if stats.is_in_a_group
        else look.say("stats-title" if stats.is_on_a_server else "stats-title-direct"),
        text,
        tuple(fields),
        footer=lines(
            look.say("counted-sevens") if stats.sevens.matches else None,
            look.say("counted-seahaven") if stats.seahaven else None,
        ),
        colour=GOLD,
        picture=_rating_chart(look, stats) if stats.sevens.is_rated and stats.ratings else None,
        picture_text=look.say("rating-chart"),
    )


def _rivalry(look: Look, rivalry: Rivalry, reader: str, player: str) -> str:
    if not any(rivalry):
        return look.say("rivalry-none")
    return lines(
        look.say("rivalry-ahead", name=reader, count=rivalry.ahead),
        look.say("rivalry-ahead", name=player, count=rivalry.behind),
        look.say("rivalry-level", count=rivalry.level) if rivalry.level else None,
    )


def _fields(look: Look, stats: Stats) -> Iterator[tuple[str, str]]:
    if stats.sevens.matches:
        yield look.say("sevens"), lines(figures(look, stats.sevens), shortfall(look, stats.sevens))
    elif reason := shortfall(look, stats.sevens):
        yield look.say("sevens"), reason
    elif stats.has_sat_at_a_table:
        yield look.say("sevens"), look.say("why-no-match")
    if stats.nights.played:
        yield look.say("nights"), figures(look, stats.nights)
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
