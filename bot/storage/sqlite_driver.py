"""SQLite connections that go to their thread once per statement.

aiosqlite goes there to make a cursor, to execute, to fetch and to close, and each trip costs more than
the statement does. Results are read whole, so these connections are no good for streaming.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Self

import aiosqlite

PRAGMAS = ("PRAGMA journal_mode = WAL", "PRAGMA synchronous = NORMAL", "PRAGMA foreign_keys = ON")


async def connect(file: str, patience: float) -> aiosqlite.Connection:
    connection = _Connection(partial(_open, file, patience), iter_chunk_size=64)
    # As SQLAlchemy does, so that a connection that is left open cannot keep the process alive.
    connection._thread.daemon = True
    try:
        return await connection
    except sqlite3.Error:
        # The thread reports its end to the event loop, and prints a traceback if that has closed by then.
        await asyncio.to_thread(connection._thread.join)
        raise


def _open(file: str, patience: float) -> sqlite3.Connection:
    connection = sqlite3.connect(file, timeout=patience, isolation_level="IMMEDIATE")
    give_up_at = time.monotonic() + patience
    while True:
        try:
            connection.executescript(";".join(PRAGMAS))
            return connection
        except sqlite3.Error as error:
            # When two turn a new file to WAL at once, SQLite refuses one without waiting.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                connection.close()
                raise
            time.sleep(0.01)


class _Connection(aiosqlite.Connection):
    def cursor(self) -> "_Cursor":  # type: ignore[override]
        return _Cursor(self)


class _Cursor:
    """The part of aiosqlite's cursor that SQLAlchemy uses."""

    description: Any = None
    rowcount = -1
    lastrowid: int | None = None

    def __init__(self, connection: _Connection) -> None:
        self._connection = connection
        self._rows: list[Any] = []

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Iterable[Any] = ()) -> None:
        await self._in_thread(sqlite3.Cursor.execute, sql, parameters)

    async def executemany(self, sql: str, parameters: Iterable[Any]) -> None:
        await self._in_thread(sqlite3.Cursor.executemany, sql, parameters)

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        """The real cursor was closed with its statement."""

    async def _in_thread(self, method: Callable[..., object], sql: str, parameters: Iterable[Any]) -> None:
        def run() -> None:
            cursor = self._connection._conn.cursor()
            try:
                method(cursor, sql, parameters)
                self._rows = cursor.fetchall()
                self.description, self.rowcount = cursor.description, cursor.rowcount
                self.lastrowid = cursor.lastrowid
            finally:
                cursor.close()

        await self._connection._execute(run)  # type: ignore[no-untyped-call]
