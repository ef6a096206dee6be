"""Remembers which slash commands Discord was last given."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.db.database import upsert
from bot.storage.schema.common import synced_commands


async def synced_digest(connection: AsyncConnection, application_id: int) -> str | None:
    ours = synced_commands.c.application_id == application_id
    digest: str | None = await connection.scalar(select(synced_commands.c.digest).where(ours))
    return digest


async def save_digest(connection: AsyncConnection, application_id: int, digest: str) -> None:
    insert = upsert(connection, synced_commands).values(application_id=application_id, digest=digest)
    await connection.execute(
        insert.on_conflict_do_update(index_elements=["application_id"], set_={"digest": digest})
    )
