"""The ids of games, which their buttons carry.

An id is a running number followed by random digits. A database that is rolled back gives out the same numbers
again, but not the same ids, so a button from the lost time finds no game.
"""

import secrets

import sqlalchemy as sa

STEP = 10**9
"""A smaller id was given out without the random digits, and is its own number."""


def next_id(table: sa.Table) -> sa.ColumnElement[int]:
    """The value to insert as the id of a new row."""
    last, step = sa.func.coalesce(sa.func.max(table.c.id), 0), sa.literal(STEP, sa.BigInteger)
    number = sa.case((last < step, last), else_=last // step) + 1
    return sa.select(number * step + secrets.randbelow(STEP)).scalar_subquery()


def number_of(game_id: int) -> int:
    """What people call the game, as in "Table 9"."""
    return game_id // STEP or game_id
