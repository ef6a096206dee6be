"""The rows that belong to one person. Every query goes by an index on them, or on a game of theirs."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Row, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.db.batches import tables_with
from bot.storage.schema.common import players
from bot.storage.schema.nights import night_members
from bot.storage.schema.seahaven import seahaven_games
from bot.storage.schema.sevens import calls, sevens_members, sevens_tables

ERASED = [table for table in tables_with("user_id") if table not in {players, sevens_members, night_members}]
"""A membership goes only with its seat, and the settings go last."""


def naming(table: sa.Table, user_id: int) -> sa.ColumnElement[bool]:
    """A call names two people."""
    theirs = table.c.user_id == user_id
    return theirs | (calls.c.called_id == user_id) if table is calls else theirs


async def rows_of(connection: AsyncConnection, user_id: int, table: sa.Table) -> Sequence[Row[Any]]:
    return (await connection.execute(select(table).where(naming(table, user_id)))).all()


async def game_ids(connection: AsyncConnection, user_id: int) -> list[int]:
    return sorted(await connection.scalars(select(seahaven_games.c.id).filter_by(user_id=user_id)))


async def table_ids(connection: AsyncConnection, user_id: int) -> list[int]:
    return sorted(await connection.scalars(select(sevens_members.c.table_id).filter_by(user_id=user_id)))


async def leave_damaged_table(connection: AsyncConnection, user_id: int, table_id: int) -> None:
    """Blank a table that cannot be read, since one name cannot be picked out of it. Results stay."""
    blank = {"state": "", "is_open": False, "wake_at": None, "revision": sevens_tables.c.revision + 1}
    await connection.execute(sevens_tables.update().filter_by(id=table_id).values(blank))
    await drop_membership(connection, user_id, table_id)


async def drop_membership(connection: AsyncConnection, user_id: int, table_id: int) -> None:
    await connection.execute(sevens_members.delete().filter_by(user_id=user_id, table_id=table_id))


async def erase(connection: AsyncConnection, user_id: int) -> None:
    for table in (*ERASED, players):
        await connection.execute(table.delete().where(naming(table, user_id)))
