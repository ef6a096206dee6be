"""Tries again after a fault that may pass."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from bot.delivery.messages import SEND_ERRORS
from bot.delivery.requests import is_passing
from bot.storage.db.database import is_outage

T = TypeVar("T")

STORE_PAUSES = (*[1] * 30, *[10] * 90)
"""Between the tries: a quarter of an hour in all."""


async def until_sent(request: Callable[[], Awaitable[T]], pauses: Sequence[float]) -> T:
    return await _insist(request, pauses, lambda error: isinstance(error, SEND_ERRORS) and is_passing(error))


async def until_stored(store: Callable[[], Awaitable[T]]) -> T:
    """What has been posted cannot be taken back, so storing its id outlasts an outage of the database."""
    return await _insist(store, STORE_PAUSES, is_outage)


async def _insist(
    attempt: Callable[[], Awaitable[T]], pauses: Sequence[float], may_pass: Callable[[Exception], bool]
) -> T:
    for pause in pauses:
        try:
            return await attempt()
        except Exception as error:
            if not may_pass(error):
                raise
        await asyncio.sleep(pause)
    return await attempt()
