"""Trying again after a fault that may pass. Every pause of that kind comes from a `Backoff`."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from bot.delivery.messages import SEND_ERRORS
from bot.delivery.requests import is_passing
from bot.storage.db.errors import DatabaseDown

T = TypeVar("T")


@dataclass(frozen=True)
class Backoff:
    """Pauses that double with each failure in a row, in seconds."""

    first: float
    longest: float
    in_all: float = float("inf")
    """Then the failure stands."""

    def pause(self, failures: int) -> float:
        return min(self.first * 2.0 ** min(failures - 1, 32), self.longest)


STORING = Backoff(1, 4, in_all=15 * 60)


async def until_sent(request: Callable[[], Awaitable[T]], backoff: Backoff) -> T:
    return await _insist(request, backoff, lambda error: isinstance(error, SEND_ERRORS) and is_passing(error))


async def until_stored(store: Callable[[], Awaitable[T]]) -> T:
    """What has been posted cannot be taken back, so storing its id outlasts an outage of the database."""
    return await _insist(store, STORING, lambda error: isinstance(error, DatabaseDown))


async def _insist(
    attempt: Callable[[], Awaitable[T]], backoff: Backoff, may_pass: Callable[[Exception], bool]
) -> T:
    pauses, waited = map(backoff.pause, count(1)), 0.0
    while True:
        try:
            return await attempt()
        except Exception as error:
            if waited >= backoff.in_all or not may_pass(error):
                raise
        await asyncio.sleep(pause := next(pauses))
        waited += pause
