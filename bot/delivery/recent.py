"""Memory that idle games give back."""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

from cachetools import TTLCache

from bot.delivery.reply import TOKEN_SECONDS
from bot.delivery.wall_clock import now

V = TypeVar("V")

MOST_REMEMBERED = 200_000


class Recent(Generic[V]):
    """Values by id, each kept for as long after its last use as an interaction token lives."""

    def __init__(self) -> None:
        self._values: TTLCache[int, V] = TTLCache(MOST_REMEMBERED, TOKEN_SECONDS, now)
        self._sweep: asyncio.TimerHandle | None = None

    def get(self, key: int) -> V | None:
        return self._values.get(key)

    def use(self, key: int, make: Callable[[], V]) -> V:
        value = self._values[key] = self._values.get(key) or make()
        if self._sweep is None:
            self._plan_sweep()
        return value

    def _plan_sweep(self) -> None:
        """The cache drops old values only when it is used, and a quiet bot does not use it."""
        self._values.expire()
        loop = asyncio.get_running_loop()
        self._sweep = loop.call_later(TOKEN_SECONDS, self._plan_sweep) if self._values else None
