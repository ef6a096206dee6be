"""A leaderboard's page, and the question before it is reset."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import groupby
from typing import Any

from bot.core.controls import confirmation, home_button, pager, without_idle
from bot.core.look import Look, duration
from bot.core.names import plain
from bot.core.presses import Press, UnknownButton, menu_press, read_number
from bot.core.screen import GOLD, Button, Screen, dotted, in_rows, lines, paragraphs
from bot.ledger.kinds import (
    DAILIES,
    DAILY,
    KINDS,
    STARS,
    UNRANKED,
    DailyRecord,
    Phrase,
    Record,
    SeahavenRecord,
    Standing,
    StarsDayRecord,
    StarsRecord,
)
from bot.pages.service.leaderboards import SINGLE_DAYS, THE_WEEK, Page, Ranking

_WIDEST_NAME = 11
"""A player has one line on a phone."""


def leaderboard_screen(
    look: Look,
    page: Page,
    *,
    ignores_rules: bool = False,
    ignores_period: bool = False,
    is_shared: bool = False,
) -> Screen:
    ranking = page.ranking

    turning = pager(look, page.number, range(page.count), lambda way, to: _press(f"page-{way}", ranking, to))
    # One row, so that a shorter page cannot slide Share under a thumb that is turning pages.
    row = (
        *turning * (page.count > 1),
        share_button(look, _press("share-page", ranking, page.number), is_shared=is_shared),
    )
    screen = _for_everyone(look, page)
    ignored = lines(
        _rules_unused(look, ranking) if ignores_rules else None,
        look.say("unused-period") if ignores_period else None,
    )
    return replace(
        screen,
        text=paragraphs(screen.text, lines(_about_the_reader(look, page), ignored)),
        rows=without_idle(look, row if page.rows else (), *_ways_on(look, page)),
    )


def week_button(look: Look, label: str = "period-week") -> Button:
    return Button(look.say(label), _press("period", THE_WEEK))


def read_page(press: Press) -> tuple[Ranking, int]:
    match press.argument.split("."):
        case [game, rules, period, number]:
            return Ranking.on_a_button(game, rules, period), read_number(number)
    raise UnknownButton


def shared_leaderboard(look: Look, page: Page, sharer: str) -> Screen:
    screen = _for_everyone(look, page)
    return replace(
        screen, text=paragraphs(screen.text, None if page.reader.is_hidden else shared_by(look, sharer))
    )


def share_button(look: Look, press: Press, *, is_shared: bool) -> Button:
    return Button(look.say("button-shared" if is_shared else "button-share"), press, enabled=not is_shared)


def shared_by(look: Look, name: str) -> str:
    return look.say("shared-by", name=plain(name))


def reset_question(look: Look, ranking: Ranking, *, ignores_rules: bool = False) -> Screen:
    question = paragraphs(
        _rules_unused(look, ranking) if ignores_rules else None,
        look.say("confirm-reset", board=game_name(look, ranking)),
        look.say(f"confirm-reset-{ranking.game}"),
    )
    press = menu_press("reset", f"{ranking.game}.{ranking.rules}")
    return confirmation(look, question, "button-confirm-reset", press)


def reset_player_question(look: Look, ranking: Ranking | None, user_id: int, name: str) -> Screen:
    """Without a ranking, it is about every leaderboard."""
    board = game_name(look, ranking) if ranking else look.say("all-leaderboards")
    which = f"{ranking.game}.{ranking.rules if ranking.kind.has_rules else ''}" if ranking else "."
    question = look.say("confirm-reset-player", name=plain(name), board=board)
    return confirmation(
        look, question, "button-confirm-reset", menu_press("reset-player", f"{user_id}.{which}")
    )


def game_name(look: Look, ranking: Ranking) -> str:
    return look.say(f"rules-{ranking.rules}" if ranking.kind.has_rules else ranking.game)


def figures(look: Look, record: Record, *, in_full: bool = False) -> str:
    if isinstance(record, StarsRecord | StarsDayRecord):
        return look.stars(record.stars)
    return dotted(*(_worded(look, each) for each in (record.in_full() if in_full else record.figures())))


def _yesterdays_best(look: Look, rows: Sequence[Standing[DailyRecord]]) -> str | None:
    def line(row: Standing[DailyRecord]) -> str:
        return dotted(entry(look, row), look.say("assisted") if row.record.assisted else None)

    return lines(f"**{look.say('yesterdays-best')}**", *map(line, rows)) if rows else None


def _worded(look: Look, phrase: Phrase) -> str:
    def written(value: str | float | timedelta) -> str | float:
        if isinstance(value, timedelta):
            return duration(int(value.total_seconds()))
        return look.decimal(value) if isinstance(value, float) else value

    message, details = phrase
    return look.say(message, **{name: written(value) for name, value in details.items()})


def _press(action: str, ranking: Ranking, number: int = 0) -> Press:
    return menu_press(action, f"{ranking.game}.{ranking.rules}.{ranking.period}.{number}")


def _ways_on(look: Look, page: Page) -> list[Sequence[Button]]:
    """They are below Share, so that it never comes under the thumb that pressed one."""
    ranking, home = page.ranking, home_button(look)

    def way_to(other: Ranking, label: str) -> Button:
        return Button(look.say(label), _press("period", other))

    if ranking == THE_WEEK:
        kinds = sorted(
            (kind for kind in KINDS.values() if kind is not STARS), key=lambda kind: kind in DAILIES
        )
        others = [
            way_to(Ranking.asked_for(kind.name, None, None), f"button-board-{kind.name}") for kind in kinds
        ]
        return [others[:3], *in_rows([*others[3:], home], 2)]
    # A row has room for three.
    near = (
        (*SINGLE_DAYS, "week", "month")
        if ranking.period in SINGLE_DAYS
        else ("today", "week", "month", "all")
    )
    offered = [
        each for each in near if each != ranking.period and (ranking.kind.day_record or each != "today")
    ]
    periods = [way_to(replace(ranking, period=period), f"button-period-{period}") for period in offered]
    back = [*[week_button(look, "help-back")] * (ranking.kind is not STARS), home]
    if (ranking.kind, ranking.period) == (DAILY, "yesterday") and page.rows:
        back.insert(0, Button(look.say("button-play-yesterday"), Press("sh", 0, 0, "daily", str(page.day))))
    rules = (
        [way_to(replace(ranking, rules=page.next_rules), f"rules-{page.next_rules}")]
        if page.next_rules
        else []
    )
    return [periods, rules, back]


def _for_everyone(look: Look, page: Page) -> Screen:
    ranking = page.ranking
    order = look.say(f"ranked-{ranking.game}{'-day' * (ranking.period in SINGLE_DAYS)}")
    return Screen(
        look.say("leaderboard-title", board=game_name(look, ranking)),
        lines(f"**{look.say(f'period-{ranking.period}')}**", *_entries(look, page)),
        footer=dotted(
            look.say("page", number=page.number + 1, count=page.count) if page.count > 1 else None,
            f"{order} {look.say('week-begins')}" if ranking.period == "week" else order,
        ),
        colour=GOLD,
    )


def _entries(look: Look, page: Page) -> list[str]:
    if best := _yesterdays_best(look, page.yesterdays_best):
        return [look.say("nobody-today"), best]
    sections = [
        lines(heading and look.say(heading), *(entry(look, row) for row in rows))
        for heading, rows in groupby(page.rows, lambda row: row.record.heading())
    ]
    return sections or [look.say("leaderboard-empty")]


def entry(look: Look, row: Standing[Any]) -> str:
    rank = "–" if row.record.order_key == UNRANKED else f"**#{row.rank}**"
    return dotted(f"{rank} {plain(row.name, _WIDEST_NAME)}", figures(look, row.record))


def first(look: Look, message: str, rows: Sequence[Standing[Any]]) -> str | None:
    """Those who share a first place, in a line."""
    names = ", ".join(plain(row.name, _WIDEST_NAME) for row in rows)
    return dotted(look.say(message, names=names), figures(look, rows[0].record)) if rows else None


def _about_the_reader(look: Look, page: Page) -> str:
    """Where they stand. It gives a reason only to someone who has won and is not listed."""
    reader = page.reader
    if reader.is_hidden:
        return look.say("you-are-hidden")
    if reader.missing_win:
        return look.say(f"why-daily-{reader.missing_win}")
    if reader.rank is None:
        if isinstance(reader.record, SeahavenRecord) and reader.record.won:
            return look.say("why-deals-assisted", count=reader.record.won)
        return look.say(f"you-are-unranked-{page.ranking.game}")
    is_on_page = any(row.user_id == reader.user_id for row in page.rows)
    return dotted(
        look.say("your-rank", rank=str(reader.rank)), None if is_on_page else figures(look, reader.record)
    )


def _rules_unused(look: Look, ranking: Ranking) -> str:
    return look.say("unused-rules-daily" if ranking.kind is DAILY else "unused-rules")
