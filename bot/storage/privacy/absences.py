"""The servers that the bot is not on, and what is still stored for them."""

import sqlalchemy as sa
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.db.batches import tables_with
from bot.storage.db.database import upsert
from bot.storage.schema.common import absences
from bot.storage.schema.days import attempts
from bot.storage.schema.seahaven import seahaven_games

OF_A_SERVER = [each for each in tables_with("guild_id") if each not in {absences, seahaven_games, attempts}]
"""A Seahaven game and an attempt at a daily deal are their player's, wherever they began."""


def expendable(table: sa.Table, guild_id: int) -> sa.ColumnElement[bool]:
    theirs = table.c.guild_id == guild_id
    return theirs & ~table.c.is_open if "is_open" in table.c else theirs


async def stored_servers(connection: AsyncConnection) -> set[int]:
    """Every server that something is stored of. Direct messages and group chats have ids up to 0."""
    ids: set[int] = set()
    for table in OF_A_SERVER:
        ids.update(await connection.scalars(select(table.c.guild_id).where(table.c.guild_id > 0).distinct()))
    return ids


async def load_all(connection: AsyncConnection) -> dict[int, float]:
    return {row.guild_id: row.since for row in await connection.execute(select(absences))}


async def began_by(connection: AsyncConnection, guild_id: int, time: float) -> bool:
    query = select(absences.c.since).filter_by(guild_id=guild_id).where(absences.c.since <= time)
    return await connection.scalar(query) is not None


async def cut_off(connection: AsyncConnection) -> dict[int, float]:
    return {
        row.guild_id: row.since
        for row in await connection.execute(select(absences).filter_by(is_cut_off=True))
    }


async def mark(connection: AsyncConnection, guild_id: int, since: float, *, is_cut_off: bool) -> None:
    insert = upsert(connection, absences).values(guild_id=guild_id, since=since, is_cut_off=is_cut_off)
    latest = sa.case((absences.c.since > since, absences.c.since), else_=since)
    changes = {"since": latest, "is_cut_off": is_cut_off}
    await connection.execute(insert.on_conflict_do_update(index_elements=["guild_id"], set_=changes))


async def clear(connection: AsyncConnection, guild_id: int) -> None:
    await connection.execute(absences.delete().filter_by(guild_id=guild_id))
