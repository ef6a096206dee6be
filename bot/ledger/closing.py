"""Closes the attempts whose time is up, and notes each day on which the bot is up."""

import math
from collections.abc import Awaitable, Callable
from datetime import date
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App
from bot.core.store import lock_player
from bot.db.shards import Shards
from bot.delivery.scheduler import Clock
from bot.ledger.days import Attempt, day_of, end_of
from bot.ledger.kinds import KINDS
from bot.ledger.service import end_attempt
from bot.ledger.store import attempts
from engine.outages import Outage


class Hooks(NamedTuple):
    """What a daily deal does to its own games, if it needs to."""

    on_close: Callable[[App, AsyncConnection, Attempt], Awaitable[None]]
    on_outage: Callable[[App, Shards, Outage], Awaitable[None]]


class Closing(Clock):
    name = "days"

    def __init__(self, app: App, shards: Shards) -> None:
        self._app, self._shards = app, shards
        self.hooks: dict[str, Hooks] = {}
        """Each daily deal's hooks, by the name of its kind of leaderboard."""
        self._noted_day: date | None = None
        self._outages: list[Outage] = []

    def note_outage(self, outage: Outage) -> None:
        self._outages.append(outage)
        self._app.on_deadline(self.name, self._app.now())

    async def do_what_is_due(self) -> float:
        """Close one attempt if one is due, and give the time at which there is more to do."""
        app, now = self._app, self._app.now()
        if self._noted_day != day_of(now) or app.outages.is_open("database"):
            await app.database.write(attempts.note_day, now)
            self._noted_day = day_of(now)
            app.outages.end("database")
        while self._outages:
            await self._make_up_for(self._outages[0])
            del self._outages[0]
        attempt = await app.database.read(attempts.next_to_close, self._shards)
        closes_at = attempt.closes_at or 0 if attempt else math.inf
        if attempt and closes_at <= now and not self._outages:
            await self._close(attempt)
        return min(closes_at, end_of(day_of(now)))

    async def _make_up_for(self, outage: Outage) -> None:
        await self._app.database.write(attempts.outlast, self._shards, outage.began, outage.ended)
        for hooks in self.hooks.values():
            await hooks.on_outage(self._app, self._shards, outage)

    async def _close(self, attempt: Attempt) -> None:
        async with self._app.database.writing() as connection:
            player = await lock_player(connection, attempt.user_id)
            if not await end_attempt(connection, player, KINDS[attempt.game], attempt.day, "closed"):
                # The player may have deleted their data, and the lock must not bring them back.
                await connection.rollback()
            elif hooks := self.hooks.get(attempt.game):
                await hooks.on_close(self._app, connection, attempt)
