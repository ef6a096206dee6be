"""Posting a private page or result to its channel, once."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy import BigInteger, Double, Integer, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App
from bot.db.columns import key, metadata, required
from bot.db.database import upsert

shared_pages = sa.Table(
    "shared_pages",
    metadata,
    key("message_id", BigInteger),
    key("page", Integer),
    required("shared_at", Double, index=True),
)

KEPT_SECONDS = 7 * 24 * 60 * 60


async def _mark(connection: AsyncConnection, message_id: int, page: int, now: float) -> None:
    await connection.execute(shared_pages.delete().where(shared_pages.c.shared_at < now - KEPT_SECONDS))
    insert = upsert(connection, shared_pages).values(message_id=message_id, page=page, shared_at=now)
    await connection.execute(insert.on_conflict_do_nothing())


async def _is_marked(connection: AsyncConnection, message_id: int, page: int) -> bool:
    query = select(shared_pages.c.page).filter_by(message_id=message_id, page=page)
    return await connection.scalar(query) is not None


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
        await app.database.write(once.mark)


def page_once(app: App, message_id: int, page: int) -> Once:
    return Once(
        f"page {message_id} {page}",
        partial(_is_marked, message_id=message_id, page=page),
        partial(_mark, now=app.now(), message_id=message_id, page=page),
    )


async def is_shared(app: App, message_id: int, page: int) -> bool:
    return await app.database.read(_is_marked, message_id, page)
