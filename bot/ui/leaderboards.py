"""Leaderboards and statistics on screen."""

from functools import partial
from typing import Any

from bot.services.leaderboards import Page, Stats
from bot.storage.standings import DailyRecord, Record, SeahavenRecord, SevensRecord, Standing
from bot.ui.art.charts import line_chart
from bot.ui.look import Look, duration
from bot.ui.names import plain
from bot.ui.screen import GOLD, Button, Screen, dotted, lines, menu_press, paragraphs
from engine.sevens.ratings import NEW_RATING, shown


def leaderboard_screen(look: Look, page: Page) -> Screen:
    def entry(standing: Standing[Any]) -> str:
        return dotted(f"**#{standing.rank}** {plain(standing.name)}", _figures(look, standing.record))

    def turn(label: str, to: int) -> Button:
        press = menu_press(f"page-{label}", f"{page.game}.{page.scope}.{max(to, 0)}")
        return Button(look.say(label), press, enabled=0 <= to < page.count)

    own = look.say("you-are-hidden" if page.own_is_hidden else "you-are-unranked")
    if page.own:
        is_on_page = any(row.user_id == page.own.user_id for row in page.rows)
        own = dotted(
            look.say("your-rank", rank=str(page.own.rank)),
            None if is_on_page else _figures(look, page.own.record),
        )
    return Screen(
        look.say("leaderboard-title", board=leaderboard_name(look, page.game, page.scope)),
        paragraphs(lines(*map(entry, page.rows)) or look.say("leaderboard-empty"), own),
        footer=dotted(
            look.say("page", number=page.number + 1, count=page.count), look.say(f"ranked-{page.game}")
        ),
        colour=GOLD,
        rows=((turn("previous", page.number - 1), turn("next", page.number + 1)),) if page.count > 1 else (),
    )


def leaderboard_name(look: Look, game: str, scope: str) -> str:
    if game == "seahaven":
        return look.say(f"rules-{scope}")
    return dotted(look.say(game), look.say("period-month") if game == "sevens" and scope == "month" else None)


def stats_screen(look: Look, stats: Stats, name: str) -> Screen:
    fields = [(look.say("sevens"), _figures(look, stats.sevens))] if stats.sevens.matches else []
    for variant, record in stats.seahaven.items():
        figures = look.say(
            "stats-deals", won=record.won, played=record.played, unassisted=record.won_unassisted
        )
        fields.append((look.say(f"rules-{variant}"), figures))
    if (streak := stats.streak).days_won:
        figures = look.say("stats-daily", won=streak.days_won, streak=streak.current, best=streak.best)
        fields.append((look.say("daily"), figures))
    skipped = stats.sevens.matches - len(stats.ratings)
    ratings = stats.ratings if skipped > 0 else [shown(NEW_RATING), *stats.ratings]
    heading = look.say("rating-chart")
    chart = partial(
        line_chart,
        [ratings],
        title=heading,
        x_label=look.say("matches-axis"),
        first_x=skipped + 1 if skipped > 0 else 0,
    )
    return Screen(
        look.say("stats-title"),
        lines(f"**{plain(name)}**", None if fields else look.say("stats-empty")),
        tuple(fields),
        colour=GOLD,
        picture=chart if stats.ratings else None,
        picture_text=heading,
    )


def _figures(look: Look, record: Record) -> str:
    match record:
        case SevensRecord():
            mean = look.decimal(record.penalty / record.rounds) if record.rounds else "–"
            rating = str(shown(record.rating))
            return look.say(
                "sevens-figures", rating=rating, wins=record.wins, matches=record.matches, mean=mean
            )
        case DailyRecord():
            assisted = look.say("assisted") if record.assisted else None
            return dotted(look.say("moves", count=record.moves), duration(record.seconds), assisted)
        case SeahavenRecord():
            return look.say("deals-won", count=record.won_unassisted)
    raise TypeError(type(record))
