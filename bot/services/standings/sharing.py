"""Posting a private page to its channel, once."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.services.app import App
from bot.storage.standings import shares


@asynccontextmanager
async def once(app: App, message_id: int, page: int) -> AsyncIterator[bool]:
    """Gives whether this press is the one to post. If that fails, another may try."""
    async with app.database.writing() as connection:
        is_first = await shares.claim(connection, message_id, page, app.now())
    try:
        yield is_first
    except Exception:
        if is_first:
            async with app.database.writing() as connection:
                await shares.release(connection, message_id, page)
        raise


async def is_shared(app: App, message_id: int, page: int) -> bool:
    async with app.database.reading() as connection:
        return await shares.is_claimed(connection, message_id, page)
