"""What every database table is built from, and the ids of games.

Times are Unix seconds, and guild 0 is the bot's direct messages.
"""

import secrets
from typing import Any

import sqlalchemy as sa
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite counts up only a key that is declared INTEGER.
GameId = BigInteger().with_variant(Integer, "sqlite")

STEP = 10**9
"""A smaller id was given out without the random digits, and is its own number."""


def required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def key(name: str, kind: Any, parent: str | None = None) -> Column[Any]:
    reference = [ForeignKey(parent, ondelete="CASCADE")] if parent else []
    return Column(name, kind, *reference, primary_key=True, autoincrement=False)


def next_id(table: sa.Table) -> sa.ColumnElement[int]:
    """The id for a new game: a running number followed by random digits.

    A database that is rolled back gives out the same numbers again, but not the same ids, so a button from
    the lost time finds no game.
    """
    last, step = sa.func.coalesce(sa.func.max(table.c.id), 0), sa.literal(STEP, sa.BigInteger)
    number = sa.case((last < step, last), else_=last // step) + 1
    return sa.select(number * step + secrets.randbelow(STEP)).scalar_subquery()


def number_of(game_id: int) -> int:
    """What people call the game, as in "Table 9"."""
    return game_id // STEP or game_id
