"""Memory that idle games give back."""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

from cachetools import TTLCache

V = TypeVar("V")

KEPT_SECONDS = 14.5 * 60
"""As long as an interaction token is used."""


class Recent(Generic[V]):
    """At most `most` values by id, each kept for a while after it was last put or used."""

    def __init__(self, now: Callable[[], float], most: int) -> None:
        self._values: TTLCache[int, V] = TTLCache(most, KEPT_SECONDS, now)
        self._sweep: asyncio.TimerHandle | None = None

    def get(self, key: int) -> V | None:
        try:
            return self._values[key]
        except KeyError:
            return None

    def put(self, key: int, value: V) -> V:
        self._values[key] = value
        if self._sweep is None:
            self._plan_sweep()
        return value

    def use(self, key: int, make: Callable[[], V]) -> V:
        return self.put(key, self.get(key) or make())

    def drop(self, key: int) -> None:
        self._values.pop(key, None)

    def drop_where(self, matches: Callable[[V], bool]) -> list[V]:
        """Drop the values that match, and give them."""
        return [self._values.pop(key) for key, value in list(self._values.items()) if matches(value)]

    def _plan_sweep(self) -> None:
        """The cache drops old values only when it is used, and a quiet bot does not use it."""
        self._values.expire()
        loop = asyncio.get_running_loop()
        self._sweep = loop.call_later(KEPT_SECONDS, self._plan_sweep) if self._values else None
