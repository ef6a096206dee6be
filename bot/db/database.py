"""Connections to SQLite or PostgreSQL. Whichever is used, an outage is raised as `DatabaseDown`."""

import asyncio
import logging
import os
import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.db import commits, postgres, urls
from bot.db.commits import Write
from bot.db.errors import DRIVER_ERRORS, Conflict, DatabaseDown, cause_of, naming_outages
from bot.db.postgres import SilenceWatch
from bot.db.urls import parse_url, sqlite_file
from bot.errors import SetupError

P = ParamSpec("P")
T = TypeVar("T")
Query: TypeAlias = Callable[Concatenate[AsyncConnection, P], Awaitable[T]]

PATIENCE = 20
"""Seconds to wait for a lock or a connection."""
READERS, POSTGRES_WRITERS = 5, 10
PRAGMAS = (
    "PRAGMA journal_mode = WAL",
    "PRAGMA synchronous = FULL",
    # Without this, macOS leaves a commit in the drive's cache.
    "PRAGMA fullfsync = ON",
    "PRAGMA foreign_keys = ON",
    "PRAGMA secure_delete = ON",
)

# At DEBUG it prints every parameter, seeds and hands included.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class Database:
    def __init__(self, url: str, name: str = "DATABASE_URL") -> None:
        self.name = name
        self.url = parse_url(url, name)
        self.file = sqlite_file(self.url)
        """None for PostgreSQL, and for SQLite in memory."""
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        if self.is_sqlite and sqlite3.sqlite_version_info < (3, 35):
            raise SetupError(
                f"This Python has SQLite {sqlite3.sqlite_version}, but 3.35 or newer is needed. "
                f"Install a newer Python, or set {name} to PostgreSQL."
            )
        self._unreadable_rows: set[tuple[str, str]] = set()
        self._silence = SilenceWatch()
        writers = 1 if self.is_sqlite else POSTGRES_WRITERS
        self._writers = self._pooled(writers)
        self._readers = (
            self._writers
            if self.is_sqlite and not self.file
            else self._pooled(READERS, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True)
        )
        # SQLite has one writer and its own waiting is not fair, so writers queue here in order.
        self._sqlite_writer = asyncio.Lock()
        self._thread = _SqliteThread(self.url) if self.file else None
        self._commits = commits.GroupCommit(self._transact, at_once=writers)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        """A connection outside any transaction. It never waits for a writer."""
        with naming_outages():
            async with self._readers.connect() as connection:
                yield connection

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """One transaction. On SQLite it takes the write lock at its first write."""
        async with self._turn_to_write(), self._writers.connect() as connection:
            yield connection
            await connection.run_sync(_commit)

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run one query on a connection of its own."""
        async with self.reading() as connection:
            return await query(connection, *args, **kwargs)

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run one query in a transaction of its own."""
        async with self.writing() as connection:
            return await query(connection, *args, **kwargs)

    @property
    def waiting_writes(self) -> int:
        return self._commits.waiting

    async def commit(self, write: Write) -> None:
        """Store a write that needs no reads, or raise Conflict. Under load it shares a transaction."""
        await self._commits.commit(write)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Reads that all see the same moment, whatever is written meanwhile. They may be streamed."""
        start = "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        with naming_outages():
            async with self._engine(poolclass=sa.NullPool).connect() as connection:
                await connection.exec_driver_sql(start)
                if not self.is_sqlite:
                    await connection.run_sync(postgres.allow_pauses)
                yield connection

    async def drop_old_pages(self) -> bool:
        """Empty SQLite's write-ahead log, which still holds deleted rows. False if a reader prevents it."""
        if not self._thread:
            return True
        async with self._turn_to_write():
            return await self._thread.empty_log()

    async def aclose(self) -> None:
        with self._silence.expecting_answers():
            await self._commits.finish()
        if self._thread:
            await self._thread.disconnect()
        with self._silence.expecting_answers():
            await self._readers.dispose()
            await self._writers.dispose()

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        """Turn a failure to reach the database into one line for the host."""
        try:
            yield
        except (DatabaseDown, *DRIVER_ERRORS) as error:
            cause = cause_of(error)
            place = self.file or f"{self.url.database} on {self.url.host or 'this machine'}"
            is_damaged = "not a database" in cause or "malformed" in cause
            cure = f"Check {self.name}" + (", or put a backup back with sevenhaven restore FILE" * is_damaged)
            if "unable to get local issuer" in cause or "self-signed" in cause:
                cure += ", and name the file of the server's authority in its sslrootcert"
            raise SetupError(f"Cannot use the database {place}: {cause}. {cure}.") from None

    async def _transact(self, writes: Sequence[Write]) -> list[bool]:
        if self._thread:
            async with self._turn_to_write():
                return await self._thread.transact(writes)
        async with self.writing() as connection:
            return await connection.run_sync(commits.run, writes)

    @asynccontextmanager
    async def _turn_to_write(self) -> AsyncIterator[None]:
        with naming_outages(), ExitStack() as turn:
            if self.is_sqlite:
                async with asyncio.timeout(PATIENCE if self._sqlite_writer.locked() else None):
                    await self._sqlite_writer.acquire()
                turn.callback(self._sqlite_writer.release)
            yield

    def _pooled(self, size: int, **options: Any) -> AsyncEngine:
        engine = self._engine(
            poolclass=sa.AsyncAdaptedQueuePool,
            pool_size=size,
            max_overflow=0,
            pool_timeout=PATIENCE,
            **options,
        )
        if not self.is_sqlite:
            self._silence.watch(engine.sync_engine)
        return engine

    def _engine(self, **options: Any) -> AsyncEngine:
        with self.explaining_errors():
            url, arguments = (
                (self.url, _sqlite_arguments()) if self.is_sqlite else urls.for_the_driver(self.url, PATIENCE)
            )
        engine = create_async_engine(url, hide_parameters=True, connect_args=arguments, **options)
        engine.update_execution_options(unreadable_rows=self._unreadable_rows)
        if self.is_sqlite:
            _fit_sqlite(engine.sync_engine)
        else:
            postgres.fit(engine.sync_engine)
        return engine


class _SqliteThread:
    """Runs a whole transaction in one trip to a thread. aiosqlite makes three for each statement."""

    def __init__(self, url: sa.URL) -> None:
        self._executor = ThreadPoolExecutor(1, "sqlite-commits")
        self._engine = sa.create_engine(
            url.set(drivername="sqlite"), hide_parameters=True, connect_args=_sqlite_arguments()
        )
        _fit_sqlite(self._engine)

    async def transact(self, writes: Sequence[Write]) -> list[bool]:
        return await asyncio.get_running_loop().run_in_executor(self._executor, self._transact, writes)

    async def empty_log(self) -> bool:
        return await asyncio.get_running_loop().run_in_executor(self._executor, self._empty_log)

    async def disconnect(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._executor, self._engine.dispose)

    def _empty_log(self) -> bool:
        # Moves wait meanwhile, so it has little patience with a long reader, such as a backup.
        with self._engine.connect() as connection:
            connection.detach()
            connection.exec_driver_sql("PRAGMA busy_timeout = 200")
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()

    def _transact(self, writes: Sequence[Write]) -> list[bool]:
        with self._engine.connect() as connection:
            passed = commits.run(connection, writes)
            _commit(connection)
            return passed


def _commit(connection: sa.Connection) -> None:
    try:
        connection.commit()
    except DBAPIError:
        # SQLAlchemy no longer rolls it back, and the next writer would commit what is left of it.
        connection.invalidate()
        raise


async def execute(connection: AsyncConnection, write: Write) -> None:
    """Run a guarded write as part of a larger transaction, or raise Conflict."""
    if not all(await connection.run_sync(commits.run, [write])):
        raise Conflict


def upsert(connection: AsyncConnection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can take an ON CONFLICT clause."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _fit_sqlite(engine: sa.Engine) -> None:
    if file := sqlite_file(engine.url):
        sa.event.listen(engine, "do_connect", lambda *_: _create_private(file))
    sa.event.listen(engine, "connect", use_pragmas)


def _create_private(file: Path) -> None:
    """The file holds hands. SQLite gives its log the same mode, and names any fault when it opens the file.

    It appears with its header, so an empty file is always a loss and never a start that was cut short.
    """
    if (file := file.resolve()).exists():
        return
    with suppress(OSError, sqlite3.Error), tempfile.TemporaryDirectory(dir=file.parent) as folder:
        (draft := Path(folder, "new")).touch(0o600)
        with closing(sqlite3.connect(draft)) as connection:
            use_pragmas(connection, None)
        # Unlike a rename, this fails if another process was first.
        os.link(draft, file)


def use_pragmas(connection: Any, _record: object) -> None:
    give_up_at = time.monotonic() + PATIENCE
    with closing(connection.cursor()) as cursor:
        while True:
            try:
                for pragma in PRAGMAS:
                    cursor.execute(pragma)
                return
            except sqlite3.OperationalError as error:
                # When two turn a new file to WAL at once, SQLite refuses one without waiting.
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                    raise


def _sqlite_arguments() -> dict[str, Any]:
    return {"timeout": PATIENCE, "isolation_level": "IMMEDIATE"}
