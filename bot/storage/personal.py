"""The rows that belong to one person."""

from typing import Any

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.schema import metadata


async def rows_of(connection: AsyncConnection, user_id: int, table: str) -> list[dict[str, Any]]:
    rows = await connection.execute(select(metadata.tables[table]).filter_by(user_id=user_id))
    return [row._asdict() for row in rows]


async def erase(connection: AsyncConnection, user_id: int) -> None:
    for table in reversed(metadata.sorted_tables):
        if "user_id" in table.c:
            await connection.execute(table.delete().where(table.c.user_id == user_id))
