"""Posting a private page or result to its channel, once."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.storage.standings import shares


class Once(NamedTuple):
    """Something that can be shared one time."""

    name: str
    is_shared: Callable[[AsyncConnection], Awaitable[bool]]
    mark: Callable[[AsyncConnection], Awaitable[None]]


async def post_once(app: App, once: Once, post: Callable[[], Awaitable[None]]) -> None:
    """It is marked only after it has been posted, so that no failure uses up the share."""
    async with app.one_at_a_time("sharing", once.name):
        async with app.database.reading() as connection:
            if await once.is_shared(connection):
                return
        await post()
        async with app.database.writing() as connection:
            await once.mark(connection)


def page_once(app: App, message_id: int, page: int) -> Once:
    return Once(
        f"page {message_id} {page}",
        partial(shares.is_shared, message_id=message_id, page=page),
        partial(shares.mark, now=app.now(), message_id=message_id, page=page),
    )


async def is_shared(app: App, message_id: int, page: int) -> bool:
    async with app.database.reading() as connection:
        return await shares.is_shared(connection, message_id, page)
