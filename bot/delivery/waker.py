"""Wakes the games whose time is up, and after an outage every open one, to give that time back."""

import asyncio
from abc import ABC, abstractmethod
from collections import Counter, deque
from typing import Any

from bot.core.app import App
from bot.core.presses import Refusal
from bot.db.errors import DatabaseDown
from bot.db.shards import Shards
from bot.db.shelves import Shelf
from bot.delivery.background import log_fault
from bot.delivery.scheduler import AFTER_A_FAULT, Clock
from engine.outages import Outage

_AT_ONCE = 20
_UNNOTICED_OUTAGE = 10


class Waker(Clock, ABC):
    """The clock of one shelf of games. A sweep wakes each of them once, whether it is due or not."""

    def __init__(self, app: App, shards: Shards, shelf: Shelf[Any], name: str) -> None:
        self.app, self.shards, self.name, self._shelf = app, shards, name, shelf
        self.swept_outage: Outage | None = None
        """The outage that the present sweep is for, if it has no other reason."""
        self._needs_sweep = False
        self._unswept: deque[int] = deque()
        self._failures: Counter[int] = Counter()

    @abstractmethod
    async def wake(self, game_id: int, /, *, is_due: bool, is_swept: bool) -> None: ...

    @abstractmethod
    async def resume(self, game_id: int, /) -> None:
        """Store the time that a game is given back, now that its server can be played on again."""

    async def when_idle(self, *, has_games: bool) -> None:
        """Nothing is due, and no sweep is under way."""

    async def do_what_is_due(self) -> float | None:
        if self.app.outages.is_open("database"):
            self._needs_sweep, self.swept_outage = True, None
        while not self.app.outages.holds_the_clocks:
            wakes = await self.app.database.read(self._shelf.next_wakes, self.shards, _AT_ONCE)
            if not await self._wake_some({game_id for game_id, when in wakes if when <= self.app.now()}):
                await self.when_idle(has_games=bool(wakes))
                return wakes[0][1] if wakes else None
        return None

    def note_outage(self, outage: Outage) -> None:
        is_set_back = outage.ended < outage.began
        if is_set_back or outage.afresh or outage.ended - outage.began > _UNNOTICED_OUTAGE:
            has_other_reason = is_set_back or self._needs_sweep or self._unswept
            self._needs_sweep, self.swept_outage = True, None if has_other_reason else outage
            self.app.on_deadline(self.name, self.app.now())

    async def resume_server(self, guild_id: int) -> None:
        for game in await self.app.database.read(self._shelf.open_in_guild, guild_id):
            await self.resume(game.id)

    async def postpone(self, game_id: int, seconds: float) -> None:
        await self.app.database.write(self._shelf.postpone, game_id, self.app.now() + seconds)

    async def _wake_some(self, due: set[int]) -> bool:
        """Wake the games that are due and some of the sweep, and say whether there were any."""
        if self._needs_sweep:
            waiting = await self.app.database.read(self._shelf.next_wakes, self.shards)
            self._unswept, self._needs_sweep = deque(game_id for game_id, _ in waiting), False
        swept = {self._unswept.popleft() for _ in range(min(_AT_ONCE, len(self._unswept)))}
        waking = (self._try_to_wake(each, each in due, each in swept) for each in due | swept)
        for error in filter(None, await asyncio.gather(*waking, return_exceptions=True)):
            raise error
        return bool(due or swept)

    async def _try_to_wake(self, game_id: int, is_due: bool, is_swept: bool) -> None:
        """A game whose waking fails is put off, so that the others go on. Its fault is logged once."""
        try:
            await self.wake(game_id, is_due=is_due, is_swept=is_swept)
        except DatabaseDown:
            raise
        except Exception as error:
            self._failures[game_id] += 1
            # A refusal means that it is gone, or that it cannot be read, which its loader has logged.
            if self._failures[game_id] == 1 and not isinstance(error, Refusal):
                log_fault(error, f"the clock of the {self.name}, at game {game_id}")
            await self.postpone(game_id, AFTER_A_FAULT.pause(self._failures[game_id]))
        else:
            self._failures.pop(game_id, None)
