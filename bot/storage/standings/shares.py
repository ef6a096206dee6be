"""Which pages of a private message have been posted to its channel."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.db.database import upsert
from bot.storage.schema.common import shared_pages

KEPT_SECONDS = 7 * 24 * 60 * 60


async def set_shared(
    connection: AsyncConnection, message_id: int, page: int, now: float, *, is_shared: bool
) -> bool:
    """Store whether a page has been shared. Of those who try at once, only one gets True."""
    if not is_shared:
        forgetting = shared_pages.delete().filter_by(message_id=message_id, page=page)
        return (await connection.execute(forgetting)).rowcount == 1
    await connection.execute(shared_pages.delete().where(shared_pages.c.shared_at < now - KEPT_SECONDS))
    insert = upsert(connection, shared_pages).values(message_id=message_id, page=page, shared_at=now)
    return await connection.scalar(insert.on_conflict_do_nothing().returning(shared_pages.c.page)) is not None


async def is_shared(connection: AsyncConnection, message_id: int, page: int) -> bool:
    query = select(shared_pages.c.page).filter_by(message_id=message_id, page=page)
    return await connection.scalar(query) is not None
