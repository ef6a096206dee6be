"""Posting a private page or result to its channel, once."""

from collections.abc import AsyncIterator, Awaitable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from typing import Protocol

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.storage.standings import shares


class SetShared(Protocol):
    """Stores whether something is shared, and says whether that was a change."""

    def __call__(self, connection: AsyncConnection, *, is_shared: bool) -> Awaitable[bool]: ...


@asynccontextmanager
async def once(app: App, set_shared: SetShared) -> AsyncIterator[bool]:
    """Gives whether this press is the one to post. If that fails, another may try."""
    async with app.database.writing() as connection:
        is_first = await set_shared(connection, is_shared=True)
    try:
        yield is_first
    except Exception:
        if is_first:
            async with app.database.writing() as connection:
                await set_shared(connection, is_shared=False)
        raise


def page_once(app: App, message_id: int, page: int) -> AbstractAsyncContextManager[bool]:
    return once(app, partial(shares.set_shared, message_id=message_id, page=page, now=app.now()))


async def is_shared(app: App, message_id: int, page: int) -> bool:
    async with app.database.reading() as connection:
        return await shares.is_shared(connection, message_id, page)
