"""What goes wrong in a database: outages, lost races, and rows that cannot be read."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa
from asyncpg import (
    DeadlockDetectedError,
    InterfaceError,
    InternalClientError,
    PostgresError,
    SerializationError,
)
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlalchemy.ext.asyncio import AsyncConnection

DRIVER_ERRORS = (DBAPIError, PoolTimeoutError, PostgresError, InterfaceError, InternalClientError, OSError)
"""asyncpg lets its own errors through while it connects, and the socket's at any time."""
_OF_ONE_STATEMENT = (DataError, IntegrityError, ProgrammingError)
_LOST_A_RACE = (DeadlockDetectedError.sqlstate, SerializationError.sqlstate)

log = logging.getLogger(__name__)

UNREADABLE = (ValueError, LookupError, TypeError)
"""What reading a stored value raises. Its text may quote a hand, and so is never shown."""


class Conflict(Exception):
    """The game changed after it was read. Nothing was stored; read it again."""


class DatabaseDown(Exception):
    """The database is away, locked or full, as opposed to one statement being wrong."""


class Deadlock(Conflict, DatabaseDown):
    """PostgreSQL gave way to another transaction. It is an outage only for a caller that cannot try again."""


@contextmanager
def naming_outages() -> Iterator[None]:
    try:
        yield
    except _OF_ONE_STATEMENT:
        raise
    except DRIVER_ERRORS as error:
        kind = Deadlock if sqlstate_of(error) in _LOST_A_RACE else DatabaseDown
        raise kind(cause_of(error)) from error


def sqlstate_of(error: BaseException) -> str | None:
    return getattr(getattr(error, "orig", error), "sqlstate", None)


def cause_of(error: Exception) -> str:
    """The driver's first line, which leaves out the statement and its values."""
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".") or "no answer"


class Damaged(Exception):
    """What was asked for needs a row that cannot be read."""


def report_damage(connection: AsyncConnection, table: sa.Table, row: sa.Row[Any]) -> None:
    """Log the row, unless this process has done so before."""
    values, known = row._asdict(), reported_damage(connection)
    key = " ".join(str(values[key.name]) for key in table.primary_key)
    if (table.name, key) not in known:
        known.add((table.name, key))
        # The log holds no player's id.
        what = "A row" if "user_id" in table.primary_key.columns else f"Row {key}"
        log.error("%s of %s cannot be read. It is skipped, and kept as it is.", what, table.name)


def reported_damage(connection: AsyncConnection) -> set[tuple[str, str]]:
    known: set[tuple[str, str]] = connection.sync_engine.get_execution_options()["unreadable_rows"]
    return known
