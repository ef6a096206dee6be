"""Connections to SQLite or PostgreSQL."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from functools import partial
from typing import Any

from asyncpg import InterfaceError, PostgresError
from sqlalchemy import NullPool, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import SetupError
from bot.storage import sqlite_driver
from bot.storage.urls import parse_url, sqlite_file

PATIENCE = 20
"""Seconds to wait for a lock or a connection."""
READERS, POSTGRES_WRITERS = 5, 10

# At DEBUG it prints every parameter, seeds and hands included.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class Conflict(Exception):
    """The game changed after it was read. The transaction is rolled back; read it again."""


class Database:
    def __init__(self, url: str, name: str = "DATABASE_URL") -> None:
        self.name = name
        self.url = parse_url(url, name)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        # SQLite has one writer and its own waiting is not fair, so writers queue here in order.
        self._writers = self._lender(1 if self.is_sqlite else POSTGRES_WRITERS)
        in_memory = self.is_sqlite and not sqlite_file(self.url)
        self._readers = (
            self._writers
            if in_memory
            else self._lender(READERS, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True)
        )

    def reading(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A connection outside any transaction. It never waits for a writer."""
        return self._readers.lend()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """One transaction. On SQLite it takes the write lock at its first write."""
        async with self._writers.lend() as connection:
            yield connection
            try:
                await connection.commit()
            except DBAPIError:
                # SQLAlchemy no longer rolls it back, and the next writer would commit what is left of it.
                await connection.invalidate()
                raise

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Reads that all see the same moment, whatever is written meanwhile. They may be streamed."""
        async with self._engine(poolclass=NullPool).connect() as connection:
            start = "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            await connection.exec_driver_sql(start)
            yield connection

    async def aclose(self) -> None:
        await self._readers.aclose()
        await self._writers.aclose()

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        """Turn a failure to reach the database into one line for the host."""
        try:
            yield
        except (DBAPIError, PostgresError, InterfaceError, OSError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0] or "no answer"
            place = sqlite_file(self.url) or f"{self.url.database} on {self.url.host or 'this machine'}"
            raise SetupError(f"Cannot use the database {place}: {cause}. Check {self.name}.") from None

    def _lender(self, size: int, **options: Any) -> "_Lender":
        if not self.is_sqlite:
            engine = self._engine(pool_size=size, max_overflow=0, pool_pre_ping=True, **options)
            return _Lender(engine, size, keeps=False)
        connect = partial(sqlite_driver.connect, self.url.database or ":memory:", PATIENCE)
        return _Lender(self._engine(poolclass=NullPool, async_creator=connect, **options), size, keeps=True)

    def _engine(self, **options: Any) -> AsyncEngine:
        timeouts = {"timeout": PATIENCE} | ({} if self.is_sqlite else {"command_timeout": 6 * PATIENCE})
        return create_async_engine(self.url, hide_parameters=True, connect_args=timeouts, **options)


class _Lender:
    """Lends connections in the order in which they are asked for.

    It `keeps` SQLite's between loans, because a trip through SQLAlchemy's pool costs as much as a query.
    PostgreSQL's go back to the pool, which finds out if the server has hung up.
    """

    def __init__(self, engine: AsyncEngine, size: int, *, keeps: bool) -> None:
        self._engine, self._keeps = engine, keeps
        self._turns = asyncio.Semaphore(size)
        self._idle: list[AsyncConnection] = []

    @asynccontextmanager
    async def lend(self) -> AsyncIterator[AsyncConnection]:
        async with asyncio.timeout(PATIENCE if self._turns.locked() else None):
            await self._turns.acquire()
        try:
            connection = self._idle.pop() if self._idle else await self._engine.connect()
            is_clean = False
            try:
                yield connection
                is_clean = True
            except Exception:
                await connection.rollback()
                is_clean = not connection.invalidated
                raise
            finally:
                if is_clean and self._keeps:
                    self._idle.append(connection)
                else:
                    await asyncio.shield(connection.close())
        finally:
            self._turns.release()

    async def aclose(self) -> None:
        self._keeps = False
        while self._idle:
            await self._idle.pop().close()
        await self._engine.dispose()


def upsert(connection: AsyncConnection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can take an ON CONFLICT clause."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
