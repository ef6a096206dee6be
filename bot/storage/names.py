"""What each player is called on each server where they have played. A nickname never leaves its server."""

from collections.abc import Collection

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.db.database import upsert
from bot.storage.schema.common import names


async def of(connection: AsyncConnection, guild_id: int, user_id: int) -> str | None:
    return (await of_all(connection, guild_id, [user_id])).get(user_id)


async def of_all(connection: AsyncConnection, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
    query = sa.select(names).filter_by(guild_id=guild_id).where(names.c.user_id.in_(user_ids))
    return {row.user_id: row.name for row in await connection.execute(query)}


def in_row(table: sa.Table) -> sa.Label[str]:
    """The name of a row's player on the row's server, as a column to select with it."""
    theirs = sa.select(names.c.name).filter_by(guild_id=table.c.guild_id, user_id=table.c.user_id)
    return sa.func.coalesce(theirs.scalar_subquery(), "").label("name")


async def add(connection: AsyncConnection, guild_id: int, user_id: int, name: str) -> None:
    """A name that is there already stays, since `change` keeps it current."""
    insert = upsert(connection, names).values(guild_id=guild_id, user_id=user_id, name=name)
    await connection.execute(insert.on_conflict_do_nothing())


async def change(connection: AsyncConnection, guild_id: int, user_id: int, name: str) -> None:
    """Nothing is stored of someone who has not played there, or who has deleted their data."""
    await connection.execute(names.update().filter_by(guild_id=guild_id, user_id=user_id).values(name=name))
