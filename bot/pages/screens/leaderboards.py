"""A leaderboard's page, and the question before it is reset."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import groupby
from typing import Any

from bot.core.controls import confirmation, pager, without_idle
from bot.core.look import Look, duration
from bot.core.names import plain
from bot.core.presses import Press, UnknownButton, menu_press, read_number
from bot.core.screen import GOLD, Button, Screen, dotted, lines, paragraphs
from bot.ledger.kinds import DAILY, UNRANKED, DailyRecord, Phrase, Record, Standing
from bot.pages.service.leaderboards import PERIODS, SINGLE_DAYS, Page, Ranking, Reader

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

    def argument(number: int) -> str:
        return f"{ranking.game}.{ranking.rules}.{ranking.period}.{number}"

    turning = pager(
        look, page.number, range(page.count), lambda way, to: menu_press(f"page-{way}", argument(to))
    )
    # One row, so that a shorter page cannot slide Share under a thumb that is turning pages.
    row = (
        *turning * (page.count > 1),
        share_button(look, menu_press("share-page", argument(page.number)), is_shared=is_shared),
    )
    screen = _for_everyone(look, page)
    about, small_print = _about_the_reader(look, page)
    ignored = lines(
        _rules_unused(look, ranking) if ignores_rules else None,
        look.say("unused-period") if ignores_period else None,
    )
    return replace(
        screen,
        text=paragraphs(screen.text, lines(about, ignored or small_print)),
        rows=without_idle(look, _replay(look, page), row if page.rows else (), _periods(look, ranking)),
    )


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
    return dotted(*(_worded(look, each) for each in (record.in_full() if in_full else record.figures())))


def shortfall(look: Look, record: Record) -> str | None:
    phrase = record.shortfall()
    return phrase and _worded(look, phrase)


def best_in_sevens(look: Look, rows: Sequence[Standing[Any]]) -> str | None:
    return (
        lines(f"**{look.say('yesterdays-sevens')}**", *(_entry(look, row) for row in rows)) if rows else None
    )


def yesterdays_best(look: Look, rows: Sequence[Standing[DailyRecord]]) -> str | None:
    def entry(row: Standing[DailyRecord]) -> str:
        return dotted(_entry(look, row), look.say("assisted") if row.record.assisted else None)

    return lines(f"**{look.say('yesterdays-best')}**", *map(entry, rows)) if rows else None


def _worded(look: Look, phrase: Phrase) -> str:
    def written(value: str | float | timedelta) -> str | float:
        if isinstance(value, timedelta):
            return duration(int(value.total_seconds()))
        return look.decimal(value) if isinstance(value, float) else value

    message, details = phrase
    return look.say(message, **{name: written(value) for name, value in details.items()})


def _periods(look: Look, ranking: Ranking) -> tuple[Button, ...]:
    """Always the last row, so that Share never comes under the thumb that pressed one."""
    others = [period for period in PERIODS if period != ranking.period][:3] if ranking.kind.day_record else []
    return tuple(
        Button(
            look.say(f"button-period-{period}"),
            menu_press("period", f"{ranking.game}.{ranking.rules}.{period}.0"),
        )
        for period in others
    )


def _replay(look: Look, page: Page) -> tuple[Button, ...]:
    if (page.ranking.kind, page.ranking.period) != (DAILY, "yesterday") or not page.rows:
        return ()
    return (Button(look.say("button-play-yesterday"), Press("sh", 0, 0, "daily", str(page.day))),)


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
    if best := yesterdays_best(look, page.yesterdays_best):
        return [look.say("nobody-today"), best]
    sections = [
        lines(heading and look.say(heading), *(_entry(look, row) for row in rows))
        for heading, rows in groupby(page.rows, lambda row: row.record.heading())
    ]
    return sections or [look.say("leaderboard-empty")]


def _entry(look: Look, row: Standing[Any]) -> str:
    rank = "–" if row.record.order_key == UNRANKED else f"**#{row.rank}**"
    return dotted(f"{rank} {plain(row.name, _WIDEST_NAME)}", figures(look, row.record))


def _about_the_reader(look: Look, page: Page) -> tuple[str, str | None]:
    """Where they stand, and why that may be lower than they expect."""
    reader = page.reader
    if reader.is_hidden:
        return look.say("you-are-hidden"), None
    if reader.daily_absence:
        day = "yesterday" if page.ranking.period == "yesterday" else "daily"
        return look.say(f"why-{day}-{reader.daily_absence}"), None
    elsewhere = look.say("why-elsewhere") if reader.has_results_elsewhere else None
    return _own_rank(look, page, reader), shortfall(look, reader.record) or elsewhere


def _own_rank(look: Look, page: Page, reader: Reader) -> str:
    if reader.rank is None:
        return look.say(f"you-are-unranked-{page.ranking.game}")
    is_on_page = any(row.user_id == reader.user_id for row in page.rows)
    return dotted(
        look.say("your-rank", rank=str(reader.rank)), None if is_on_page else figures(look, reader.record)
    )


def _rules_unused(look: Look, ranking: Ranking) -> str:
    return look.say("unused-rules-daily" if ranking.kind is DAILY else "unused-rules")
