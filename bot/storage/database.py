"""Connections to SQLite or PostgreSQL."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from asyncpg import InterfaceError, PostgresError
from sqlalchemy import AsyncAdaptedQueuePool, Table, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import SetupError
from bot.storage.urls import parse_url, sqlite_file

PATIENCE = 20
"""Seconds to wait for a lock or a connection."""

# At DEBUG it prints every parameter, seeds and hands included.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class Conflict(Exception):
    """The game changed after it was read. The transaction is rolled back; read it again."""


class Database:
    def __init__(self, url: str, name: str = "DATABASE_URL") -> None:
        self.name = name
        self.url = parse_url(url, name)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._writer = self._engine(connections=1 if self.is_sqlite else 10)
        in_memory = self.is_sqlite and not sqlite_file(self.url)
        self._reader = (
            self._writer
            if in_memory
            else self._engine(connections=5, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True)
        )
        # SQLite has one writer and its own waiting is not fair, so writers queue here in order.
        self._writers = asyncio.Semaphore(1 if self.is_sqlite else 10)

    def reading(self) -> AsyncConnection:
        """A connection outside any transaction. It never waits for a writer."""
        return self._reader.connect()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """One transaction. On SQLite it takes the write lock at its first write."""
        async with asyncio.timeout(PATIENCE if self._writers.locked() else None):
            await self._writers.acquire()
        try:
            async with self._writer.begin() as connection:
                yield connection
        finally:
            self._writers.release()

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Reads that all see the same moment, whatever is written meanwhile."""
        async with self._writer.connect() as connection:
            start = "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            await connection.exec_driver_sql(start)
            yield connection

    async def aclose(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        """Turn a failure to reach the database into one line for the host."""
        try:
            yield
        except (DBAPIError, PostgresError, InterfaceError, OSError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0] or "no answer"
            place = sqlite_file(self.url) or f"{self.url.database} on {self.url.host or 'this machine'}"
            raise SetupError(f"Cannot use the database {place}: {cause}. Check {self.name}.") from None

    def _engine(self, connections: int, **options: Any) -> AsyncEngine:
        engine = create_async_engine(
            self.url,
            poolclass=AsyncAdaptedQueuePool,
            pool_size=connections,
            max_overflow=0,
            pool_timeout=PATIENCE,
            pool_pre_ping=not self.is_sqlite,
            hide_parameters=True,
            connect_args={"timeout": PATIENCE, "isolation_level": "IMMEDIATE"}
            if self.is_sqlite
            else {"timeout": PATIENCE, "command_timeout": 6 * PATIENCE},
            **options,
        )
        if self.is_sqlite:
            event.listen(engine.sync_engine, "connect", _prepare_sqlite)
        return engine


def upsert(connection: AsyncConnection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can take an ON CONFLICT clause."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _prepare_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
