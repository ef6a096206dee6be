"""Many rows, a few at a time, so that no move waits long for the database."""

from collections.abc import Sequence
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.columns import metadata

T = TypeVar("T")

GAMES, ROWS = 20, 250
"""A game takes its moves or its rounds with it."""


def tables_with(column: str) -> list[sa.Table]:
    """Children before their parents."""
    return [table for table in reversed(metadata.sorted_tables) if column in table.c]


async def delete_some(connection: AsyncConnection, table: sa.Table, which: sa.ColumnElement[bool]) -> bool:
    """Says whether there may be more."""
    is_parent = any(key.references(table) for each in metadata.tables.values() for key in each.foreign_keys)
    most = GAMES if is_parent else ROWS
    some = sa.select(*table.primary_key).where(which).limit(most).correlate(None)
    deleted = await connection.execute(table.delete().where(sa.tuple_(*table.primary_key).in_(some)))
    return deleted.rowcount == most


def split(values: Sequence[T], size: int | None = None) -> list[Sequence[T]]:
    size = size or GAMES
    return [values[start : start + size] for start in range(0, len(values), size)]
