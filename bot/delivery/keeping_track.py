"""What has been posted cannot be taken back, so storing its id outlasts an outage of the database."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.storage.database import is_outage

T = TypeVar("T")

PAUSES = (*[1] * 30, *[10] * 90)
"""Between the tries: a quarter of an hour in all."""


async def until_stored(store: Callable[[], Awaitable[T]]) -> T:
    for pause in PAUSES:
        try:
            return await store()
        except Exception as error:
            if not is_outage(error):
                raise
        await asyncio.sleep(pause)
    return await store()
