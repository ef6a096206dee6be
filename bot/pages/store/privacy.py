"""Queries on all that is stored about one player or one server."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy import BigInteger, Column, Double, Row, Text, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.absences import absences
from bot.core.store import players
from bot.db.batches import tables_with
from bot.db.columns import key, metadata, required
from bot.ledger.store.attempts import attempts
from bot.nights import store
from bot.seahaven.store.games import seahaven_games
from bot.sevens.store import tables
from bot.sevens.store.calls import calls
from bot.sevens.store.tables import sevens_members, sevens_tables

# What versions before 0.2 took out of rows that they could not read. Nothing is added to it.
damaged_rows = sa.Table(
    "damaged_rows",
    metadata,
    key("source", Text),
    key("key", Text),
    required("found_at", Double),
    # Empty if the damaged value is still in its row.
    required("content", Text),
    Column("user_id", BigInteger, index=True),
    Column("guild_id", BigInteger),
)


def of_a_player() -> list[sa.Table]:
    """The tables that a deletion empties. A membership goes only with its seat, and the settings go last."""
    return [
        each
        for each in tables_with("user_id")
        if each not in {players, tables.shelf.members, store.shelf.members}
    ]


def of_a_server() -> list[sa.Table]:
    """Seahaven games and daily attempts are left out, since they are their player's wherever they began."""
    return [each for each in tables_with("guild_id") if each not in {absences, seahaven_games, attempts}]


def naming(table: sa.Table, user_id: int) -> sa.ColumnElement[bool]:
    """A call names two people."""
    theirs = table.c.user_id == user_id
    return theirs | (calls.c.called_id == user_id) if table is calls else theirs


async def rows_of(connection: AsyncConnection, user_id: int, table: sa.Table) -> Sequence[Row[Any]]:
    return (await connection.execute(select(table).where(naming(table, user_id)))).all()


async def game_ids(connection: AsyncConnection, user_id: int) -> list[int]:
    return sorted(await connection.scalars(select(seahaven_games.c.id).filter_by(user_id=user_id)))


async def leave_damaged_table(connection: AsyncConnection, user_id: int, table_id: int) -> None:
    """Blank a table that cannot be read, since one name cannot be picked out of it. Results stay."""
    blank = {"state": "", "is_open": False, "wake_at": None, "revision": sevens_tables.c.revision + 1}
    await connection.execute(sevens_tables.update().filter_by(id=table_id).values(blank))
    await drop_membership(connection, user_id, table_id)


async def drop_membership(connection: AsyncConnection, user_id: int, table_id: int) -> None:
    await connection.execute(sevens_members.delete().filter_by(user_id=user_id, table_id=table_id))


async def erase(connection: AsyncConnection, user_id: int) -> None:
    for table in (*of_a_player(), players):
        await connection.execute(table.delete().where(naming(table, user_id)))


def expendable(table: sa.Table, guild_id: int) -> sa.ColumnElement[bool]:
    theirs = table.c.guild_id == guild_id
    return theirs & ~table.c.is_open if "is_open" in table.c else theirs


async def stored_servers(connection: AsyncConnection) -> set[int]:
    """Every server that something is stored of. Direct messages and group chats have ids up to 0."""
    ids: set[int] = set()
    for table in of_a_server():
        ids.update(await connection.scalars(select(table.c.guild_id).where(table.c.guild_id > 0).distinct()))
    return ids
