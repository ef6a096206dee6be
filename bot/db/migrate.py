"""Brings a database to the newest schema, one process at a time."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import postgres
from bot.db.database import Database
from bot.db.sqlite import COPY_DAYS, close_to_others, free_name, require_database, save_copy
from bot.db.urls import sqlite_file
from bot.errors import SetupError

log = logging.getLogger(__name__)

_SCRIPTS = Path(__file__).parents[2] / "migrations"
_ADVISORY_LOCK = int.from_bytes(b"7haven")


async def migrate(database: Database, now: float | None = None) -> None:
    with database.explaining_errors():
        if file := database.file:
            await asyncio.to_thread(require_database, file, may_be_new=True)
        async with changing_schema(database) as connection:
            if file:
                close_to_others(file)
            await connection.run_sync(upgrade, now)


@asynccontextmanager
async def changing_schema(database: Database) -> AsyncIterator[AsyncConnection]:
    """SQLite alters a table by dropping it, and foreign keys would take its children's rows along."""
    async with database.writing() as connection:
        if not database.is_sqlite:
            yield connection
            return
        # SQLite ignores this switch inside a transaction.
        await connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        try:
            yield connection
            await connection.commit()
        finally:
            await connection.rollback()
            await connection.exec_driver_sql("PRAGMA foreign_keys = ON")


@contextmanager
def checking_foreign_keys(connection: Connection) -> Iterator[None]:
    """Rows that had no parent before are not the migration's fault, and do not stop it."""
    before = _orphans(connection)
    yield
    if added := _orphans(connection) - before:
        raise SetupError(
            f"The migration would leave rows of {min(added)} without their parent, so nothing was changed."
        )


def _orphans(connection: Connection) -> Counter[str]:
    """By table. PostgreSQL keeps its foreign keys on, and so has none."""
    if connection.dialect.name != "sqlite":
        return Counter()
    return Counter(connection.exec_driver_sql("PRAGMA foreign_key_check").scalars())


def upgrade(connection: Connection, now: float | None = None) -> None:
    """Migrate inside the caller's transaction, so a migration that is cut short leaves nothing behind."""
    if connection.dialect.name == "postgresql":
        postgres.allow_pauses(connection)
    if is_current(connection):
        return
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
    if is_current(connection):
        return
    if connection.dialect.name == "postgresql":
        postgres.check_role(connection, migrates=True)
    config = _config()
    config.attributes.update(connection=connection, now=now)
    with _saving_a_copy(connection):
        command.upgrade(config, "head")


def is_current(connection: Connection) -> bool:
    revision = _revision(connection)
    if revision and revision not in _known_revisions():
        raise SetupError(
            f"The database has schema {revision}, from a newer Sevenhaven or another program. "
            "Upgrade Sevenhaven or check DATABASE_URL."
        )
    return revision == _known_revisions()[0]


@cache
def _known_revisions() -> list[str]:
    """Give the revisions that this version knows, the newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


@contextmanager
def _saving_a_copy(connection: Connection) -> Iterator[None]:
    """The older version refuses the upgraded file, so the copy is the way back."""
    file, revision = sqlite_file(connection.engine.url), _revision(connection)
    if not (file and revision):
        yield
        return
    copy = free_name(file, f"schema-{revision}")
    save_copy(file, copy)
    try:
        yield
    except BaseException:
        # Nothing has changed, and a service that keeps restarting would fill the disk with copies.
        copy.unlink()
        raise
    log.warning("The database is upgraded. A copy from before is in %s for %d days.", copy, COPY_DAYS)


def _revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    return config
