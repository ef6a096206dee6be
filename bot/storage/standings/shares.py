"""Which pages of a private message have been posted to its channel."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.db.database import upsert
from bot.storage.schema.common import shared_pages

KEPT_SECONDS = 7 * 24 * 60 * 60


async def mark(connection: AsyncConnection, message_id: int, page: int, now: float) -> None:
    await connection.execute(shared_pages.delete().where(shared_pages.c.shared_at < now - KEPT_SECONDS))
    insert = upsert(connection, shared_pages).values(message_id=message_id, page=page, shared_at=now)
    await connection.execute(insert.on_conflict_do_nothing())


async def is_shared(connection: AsyncConnection, message_id: int, page: int) -> bool:
    query = select(shared_pages.c.page).filter_by(message_id=message_id, page=page)
    return await connection.scalar(query) is not None
