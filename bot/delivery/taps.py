"""Notices a press that repeats the one before it.

A press is a second tap if it repeats the same person's last press, on the same message, within ten seconds.
It is handled after the first, gets no explanation if it is refused, and posts nothing in public. That a move
is never made twice does not rest on this, but on the revision in the database. A second tap that lands on
another card, after a redraw, is for each game's engine to notice.
"""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple
from weakref import ref

from bot.core.app import Recent
from bot.core.presses import Press

SECONDS = 10
_LONGEST_WAIT = 1
"""People also press again because the first press hangs."""
_MOST_REMEMBERED = 100_000


class _Tap(NamedTuple):
    message_id: int
    press: Press
    at: float
    handling: ref[asyncio.Task[Any]]


class Taps:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._last: Recent[_Tap] = Recent(now, _MOST_REMEMBERED)

    async def is_second(self, user_id: int, message_id: int, press: Press) -> bool:
        """Say whether the press is a second tap, once the first is handled. If it is not, remember it."""
        task = asyncio.current_task()
        assert task is not None
        # The first tap may have redrawn the button for the next step.
        tap, last = _Tap(message_id, press._replace(seen=0), self._now(), ref(task)), self._last.get(user_id)
        if not (last and last[:2] == tap[:2] and abs(tap.at - last.at) < SECONDS):
            self._last.put(user_id, tap)
            return False
        if (first := last.handling()) and not first.done():
            await asyncio.wait([first], timeout=_LONGEST_WAIT)
        return True

    def forget(self, user_id: int) -> None:
        """Let the player repeat a press that failed, without it counting as a double tap."""
        self._last.drop(user_id)
