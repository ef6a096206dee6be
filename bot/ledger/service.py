"""One day and one attempt, for every daily deal.

An attempt closes an hour after its day, or an hour after an outage that reaches into that hour. It then
counts as played and not won.
"""

import math
from collections.abc import Awaitable, Callable, Mapping
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import store as core_store
from bot.core.app import App, Caller
from bot.core.model import Player
from bot.core.presses import Refusal
from bot.core.store import load_player, lock_player
from bot.db.shards import Shards
from bot.ledger.days import WINS, Attempt, DayResult, Status, day_of, end_of, ranking_closes
from bot.ledger.kinds import KINDS, UNRANKED, Kind, Leaderboard
from bot.ledger.store import attempts, standings
from engine.sevens.match.commands import Outage


class Hooks(NamedTuple):
    """What a daily deal does to its own games, if it needs to."""

    on_close: Callable[[App, AsyncConnection, Attempt], Awaitable[None]]
    on_outage: Callable[[App, Shards, Outage], Awaitable[None]]


async def begin_attempt(
    connection: AsyncConnection, caller: Caller, kind: Kind[Any], day: date, game_id: int
) -> Attempt:
    """Store the attempt that a new game is. The player must be locked."""
    if await attempts.was_used(connection, caller.user_id, kind.name, day):
        raise Refusal("attempt-used", when=f"<t:{int(end_of(day))}:R>")
    attempt = Attempt(caller.user_id, kind.name, day, game_id, caller.guild_id, ranking_closes(day))
    await attempts.save(connection, attempt)
    await _enter(connection, caller, attempt)
    return attempt


async def enter_attempt(app: App, caller: Caller, kind: Kind[Any], day: date) -> None:
    """Rank an attempt also on the server where it is now shown, while it is open or its day lasts."""
    async with app.database.reading() as connection:
        if caller.guild_id in await standings.entries(connection, kind.on(day), caller.user_id):
            return
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        attempt = await attempts.load(connection, caller.user_id, kind.name, day)
        if attempt and (attempt.status == "playing" or day == app.today()):
            await _enter(connection, caller, attempt)


async def end_attempt(
    connection: AsyncConnection, player: Player, kind: Kind[Any], day: date, status: Status, **figures: Any
) -> bool:
    """Count an attempt wherever it is entered, and say whether it was still open. Lock the player first."""
    attempt = await attempts.load(connection, player.user_id, kind.name, day)
    if attempt is None or attempt.status != "playing":
        return False
    await attempts.save(connection, attempt := attempt._replace(closes_at=None, status=status, **figures))
    await attempts.count_streak(connection, player.user_id, kind.name)
    for guild_id in await standings.entries(connection, kind.on(day), player.user_id):
        await _count(connection, guild_id, player, attempt)
    return True


async def attempt_result(
    app: App, guild_id: int, user_id: int, kind: Kind[Any], day: date
) -> DayResult | None:
    async with app.database.reading() as connection:
        attempt = await attempts.load(connection, user_id, kind.name, day)
        if attempt is None or attempt.status == "playing":
            return attempt and DayResult(attempt)
        streak = await attempts.streak(connection, user_id, kind.name, app.today())
        rank, players = await place_of(connection, guild_id, kind.on(day), user_id)
        run, last = await attempts.run_before(connection, attempt, streak.best)
        missed = await attempts.day_after(connection, last) or day
    broken = (run, missed) if run > 1 and (attempt.status not in WINS or missed < day) else None
    return DayResult(attempt, streak, rank if day == app.today() else None, players, broken)


async def closing_time(app: App, kind: Kind[Any], day: date) -> float:
    """When nobody can be ranked for that day any more."""
    async with app.database.reading() as connection:
        return max(ranking_closes(day), await attempts.last_closing(connection, kind.name, day) or 0)


class Closing:
    """Closes the attempts whose time is up, and notes each day on which the bot is up."""

    def __init__(self, app: App, shards: Shards, hooks: Mapping[str, Hooks]) -> None:
        self._app, self._shards, self._hooks = app, shards, hooks
        self._noted_day: date | None = None
        self._outages: list[Outage] = []

    def note_outage(self, outage: Outage) -> None:
        """One that ends before it began stands for a clock that was set back."""
        self._outages.append(outage)

    async def close_due(self) -> float:
        """Close one attempt if one is due, and give the time at which there is more to do."""
        app, now = self._app, self._app.now()
        if self._noted_day != day_of(now) or app.outages.is_open("database"):
            async with app.database.writing() as connection:
                await attempts.note_day(connection, now)
            self._noted_day = day_of(now)
            app.outages.end("database")
        while self._outages:
            await self._make_up_for(self._outages[0])
            del self._outages[0]
        async with app.database.reading() as connection:
            attempt = await attempts.next_to_close(connection, self._shards)
        closes_at = attempt.closes_at or 0 if attempt else math.inf
        if attempt and closes_at <= now and not self._outages:
            await self._close(attempt)
        return min(closes_at, end_of(day_of(now)))

    async def _make_up_for(self, outage: Outage) -> None:
        async with self._app.database.writing() as connection:
            await attempts.outlast(connection, self._shards, outage.began, outage.ended)
        for hooks in self._hooks.values():
            await hooks.on_outage(self._app, self._shards, outage)

    async def _close(self, attempt: Attempt) -> None:
        async with self._app.database.writing() as connection:
            player = await lock_player(connection, attempt.user_id)
            if not await end_attempt(connection, player, KINDS[attempt.game], attempt.day, "closed"):
                # The player may have deleted their data, and the lock must not bring them back.
                await connection.rollback()
            elif hooks := self._hooks.get(attempt.game):
                await hooks.on_close(self._app, connection, attempt)


async def _enter(connection: AsyncConnection, caller: Caller, attempt: Attempt) -> None:
    """An entry that is there already stands, also when a reset has emptied it."""
    board, player = KINDS[attempt.game].on(attempt.day), await lock_player(connection, caller.user_id)
    if caller.guild_id not in await standings.entries(connection, board, caller.user_id):
        await core_store.add_name(connection, caller.guild_id, caller.user_id, caller.name)
        await _count(connection, caller.guild_id, player, attempt)


async def _count(connection: AsyncConnection, guild_id: int, player: Player, attempt: Attempt) -> None:
    kind = KINDS[attempt.game]
    board = kind.on(attempt.day)
    await standings.save(connection, guild_id, board, player, board.record.of(attempt))
    if attempt.status != "playing":
        await standings.add(
            connection, guild_id, kind.all_time(), attempt.day, player, kind.tally.of(attempt)
        )


async def place_of(
    connection: AsyncConnection, guild_id: int, leaderboard: Leaderboard[Any], user_id: int
) -> tuple[int | None, int]:
    """A player's rank, if they are listed with one, and how many are listed."""
    key = (await standings.load(connection, guild_id, leaderboard, user_id)).order_key
    if not guild_id or key in (None, UNRANKED) or (await load_player(connection, user_id)).hidden:
        return None, 0
    ahead = await standings.count(connection, guild_id, leaderboard, key)
    return 1 + ahead, await standings.count(connection, guild_id, leaderboard)
