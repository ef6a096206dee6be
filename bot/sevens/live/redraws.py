"""The order in which a table's messages are redrawn, when the event loop has no time for them all."""

import asyncio
from collections.abc import Callable
from enum import Enum

from bot.delivery.background import Background
from bot.delivery.clock import now
from bot.sevens.live.audience import Audience

BEHIND = 0.05
"""Seconds for the event loop to come round. It is short, since a press takes many such laps."""
_EACH_LAP = 4


class Readers(Enum):
    """Some of a table's messages, with the seconds for which a busy loop may hold their redraw back."""

    AWAITED = 2
    """The redraws that tell someone to play or to answer."""
    PUBLIC = 12
    WATCHERS = 30


class Redraws:
    """Makes a few redraws each time the event loop comes round, the most urgent first.

    First answers never wait here. While the loop is behind it makes only the redraws that are overdue, and
    the moves of a table that waits merge into one.
    """

    def __init__(self, background: Background, redraw: Callable[[Audience, Readers], None]) -> None:
        self._background, self._redraw = background, redraw
        self._due: dict[Readers, dict[Audience, float]] = {readers: {} for readers in Readers}
        self._is_working = False

    @property
    def waiting(self) -> int:
        return sum(map(len, self._due.values()))

    def add(self, audience: Audience) -> None:
        time = now()
        for readers, queue in self._due.items():
            queue.setdefault(audience, time + readers.value)
        if not self._is_working:
            self._is_working = True
            self._background.start(self._work(), "redrawing the tables")

    async def _work(self) -> None:
        try:
            while self.waiting:
                began = now()
                await asyncio.sleep(0)
                self._redraw_some(is_behind=now() - began > BEHIND)
        finally:
            self._is_working = False

    def _redraw_some(self, *, is_behind: bool) -> None:
        for _ in range(min(_EACH_LAP, self.waiting)):
            firsts = ((readers, *next(iter(queue.items()))) for readers, queue in self._due.items() if queue)
            readers, audience, due = min(firsts, key=lambda first: first[2])
            if is_behind and due > now():
                return
            del self._due[readers][audience]
            self._redraw(audience, readers)
