"""A leaderboard's page, with where its reader stands."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, Literal

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App, Caller
from bot.core.presses import Refusal, UnknownButton
from bot.core.store import load_player
from bot.ledger import kinds
from bot.ledger.days import WINS
from bot.ledger.kinds import (
    DAILY,
    KINDS,
    SEAHAVEN,
    STARS,
    UNRANKED,
    DailyRecord,
    Kind,
    Leaderboard,
    Record,
    Standing,
)
from bot.ledger.store import attempts, standings
from engine.seahaven.variants import STANDARD, VARIANTS

PAGE_SIZE = 10
SINGLE_DAYS = ("today", "yesterday")
PERIODS = (*SINGLE_DAYS, *kinds.PERIODS)
_BEST_NAMED = 3


@dataclass(frozen=True)
class Ranking:
    """Which leaderboard a player has asked for."""

    game: str
    rules: str = STANDARD.name
    period: str = "all"
    """One of `PERIODS`. Only a kind with a `day_record` has single days."""

    @staticmethod
    def asked_for(game: str, rules: str | None, period: str | None) -> "Ranking":
        """The ranking of these options, with the usual value for any that its game does not have."""
        kind = KINDS[game]
        if period is None or (period in SINGLE_DAYS and not kind.day_record):
            period = "week" if kind is STARS else "today" if kind.day_record else "all"
        return Ranking(game, rules if rules and kind.has_rules else STANDARD.name, period)

    @staticmethod
    def on_a_button(game: str, rules: str | None, period: str | None) -> "Ranking":
        if game not in KINDS or rules not in (None, *VARIANTS) or period not in (None, *PERIODS):
            raise UnknownButton
        return Ranking.asked_for(game, rules, period)

    @property
    def kind(self) -> Kind[Any]:
        return KINDS[self.game]

    def ignores(self, rules: str | None) -> bool:
        return rules is not None and (rules != self.rules or self.kind not in (SEAHAVEN, DAILY))

    def single_day(self, today: date) -> date | None:
        return today - timedelta(SINGLE_DAYS.index(self.period)) if self.period in SINGLE_DAYS else None

    def on(self, day: date) -> Leaderboard[Any]:
        if single_day := self.single_day(day):
            return self.kind.on(single_day)
        return self.kind.all_time(self.rules).during(self.period, day)


THE_WEEK = Ranking(STARS.name, period="week")


@dataclass(frozen=True)
class Reader:
    """Whoever asked for a page."""

    user_id: int
    record: Record
    rank: int | None = None
    is_hidden: bool = False
    missing_win: Literal["not-entered", "reset"] | None = None
    """Why their win of today's deal is not listed."""


@dataclass(frozen=True)
class Page:
    ranking: Ranking
    number: int
    count: int
    rows: list[Standing[Any]]
    reader: Reader
    day: date | None = None
    """The day that the page is about, if it is about one."""
    yesterdays_best: list[Standing[DailyRecord]] = field(default_factory=list)
    """These are shown while today's page is empty."""
    next_rules: str | None = None
    """The next solitaire that lists anyone on this server, if there is another."""


async def page(app: App, caller: Caller, ranking: Ranking, number: int) -> Page:
    guild, today = caller.guild_id, app.today()
    if not guild:
        raise Refusal("servers-only")
    leaderboard = ranking.on(today)
    async with app.database.reading() as connection:
        count = max(1, -(-await standings.count(connection, guild, leaderboard) // PAGE_SIZE))
        number = min(number, count - 1)
        rows = await standings.page(connection, guild, leaderboard, number * PAGE_SIZE, PAGE_SIZE)
        reader = await _reader(connection, caller, ranking, today)
        is_morning = ranking.kind is DAILY and ranking.period == "today" and not rows
        best = await _best_of(connection, guild, today - timedelta(1)) if is_morning else []
        next_rules = await _next_rules(connection, guild, ranking) if ranking.kind.has_rules else None
    return Page(ranking, number, count, rows, reader, ranking.single_day(today), best, next_rules)


async def _next_rules(connection: AsyncConnection, guild_id: int, ranking: Ranking) -> str | None:
    names = [*VARIANTS]
    at = names.index(ranking.rules)
    for rules in names[at + 1 :] + names[:at]:
        if await standings.count(connection, guild_id, ranking.kind.all_time(rules)):
            return rules
    return None


async def _best_of(connection: AsyncConnection, guild_id: int, day: date) -> list[Standing[DailyRecord]]:
    rows = await standings.page(connection, guild_id, DAILY.on(day), 0, _BEST_NAMED)
    return [row for row in rows if row.record.order_key != UNRANKED]


async def rank_waiting_results(app: App) -> None:
    await app.database.write(standings.rank_waiting_results)


async def _reader(connection: AsyncConnection, caller: Caller, ranking: Ranking, today: date) -> Reader:
    guild, user_id, leaderboard = caller.guild_id, caller.user_id, ranking.on(today)
    record = await standings.load(connection, guild, leaderboard, user_id)
    if (await load_player(connection, user_id)).hidden:
        return Reader(user_id, record, is_hidden=True)
    if record.order_key not in (None, UNRANKED):
        return Reader(
            user_id, record, 1 + await standings.count(connection, guild, leaderboard, record.order_key)
        )
    if leaderboard == DAILY.on(today):
        attempt = await attempts.load(connection, user_id, DAILY.name, today)
        if attempt and attempt.status in WINS:
            is_entered = guild in await standings.entries(connection, leaderboard, user_id)
            return Reader(user_id, record, missing_win="reset" if is_entered else "not-entered")
    return Reader(user_id, record)
