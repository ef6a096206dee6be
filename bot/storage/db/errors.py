"""What the drivers raise, and the one error that stands for an outage everywhere else."""

from collections.abc import Iterator
from contextlib import contextmanager

from asyncpg import (
    DeadlockDetectedError,
    InterfaceError,
    InternalClientError,
    PostgresError,
    SerializationError,
)
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

DRIVER_ERRORS = (DBAPIError, PoolTimeoutError, PostgresError, InterfaceError, InternalClientError, OSError)
"""asyncpg lets its own errors through while it connects, and the socket's at any time."""
_OF_ONE_STATEMENT = (DataError, IntegrityError, ProgrammingError)
_LOST_A_RACE = (DeadlockDetectedError.sqlstate, SerializationError.sqlstate)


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
