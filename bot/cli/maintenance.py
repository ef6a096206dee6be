"""A whole database: what `sevenhaven doctor` checks in it, and `copy-db`."""

import argparse
import asyncio
from contextlib import aclosing

import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import Connection, func, literal, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.config import load_settings
from bot.db import errors, postgres
from bot.db.database import Database
from bot.db.migrate import is_current, migrate, upgrade
from bot.db.sqlite import Running, check_file, require_database, shards_seen, sole_use
from bot.errors import SetupError
from bot.ledger.store import standings
from bot.nights import store as nights_store
from bot.nights.store import nights
from bot.schema import metadata
from bot.seahaven.store import games
from bot.seahaven.store.games import seahaven_games
from bot.sevens.store import tables
from bot.sevens.store.tables import sevens_tables

_BATCH = 2000


async def examine(url: str) -> str:
    """A report, or a SetupError. Changes nothing."""
    database = Database(url)
    if file := database.file:
        check_file(file)
        require_database(file, may_be_new=True)
        if not file.exists():
            return f"Database: {file} will be created when the bot starts"
    with database.explaining_errors():
        async with aclosing(database), database.reading() as connection:
            state = await connection.scalar(text("PRAGMA quick_check(1)")) if database.is_sqlite else "ok"
            if state != "ok":
                raise SetupError(
                    f"The database {file} is damaged ({state.splitlines()[-1]}). Restore a backup."
                )
            reached = f"Database: ok ({file or 'PostgreSQL'})"
            if not database.is_sqlite:
                await connection.run_sync(postgres.check_encoding)
                await connection.run_sync(postgres.check_role, migrates=False)
            if not await connection.run_sync(is_current):
                if not database.is_sqlite:
                    await connection.run_sync(postgres.check_role, migrates=True)
                return f"{reached}\nSchema: will be migrated when the bot starts"
            if differences := await connection.run_sync(schema_differences):
                raise SetupError(
                    f"The schema was changed outside Sevenhaven ({differences[0]}). Restore a backup."
                )
            if damaged := await _count_unreadable(connection):
                reached += f"\nDamaged rows: {damaged} cannot be read by this version, and are skipped"
            return f"{reached}\nSchema: up to date"


def schema_differences(connection: Connection) -> list[str]:
    """What Alembic would do to reach the models. Tables of other programs are no concern."""
    options = {"include_name": lambda name, kind, _: kind != "table" or name in metadata.tables}
    changes = compare_metadata(MigrationContext.configure(connection, opts=options), metadata)
    steps = [change[0] if isinstance(change, list) else change for change in changes]
    return [f"needs {step[0]} {getattr(step[-1], 'name', '')}".strip() for step in steps]


def copy_all(args: argparse.Namespace) -> None:
    source, target = Database(load_settings().database_url), Database(args.url, "URL")
    if file := source.file:
        require_database(file)
    if target.is_sqlite:
        raise SetupError("copy-db copies into PostgreSQL. For a SQLite copy, use backup.")
    try:
        with sole_use(file, shards_seen(file) if file else ()):
            rows = asyncio.run(_copy_rows(source, target))
    except Running:
        raise SetupError(
            f"The bot is running on {file}, and its next moves would be left behind. Stop it first."
        ) from None
    print(f"Copied {rows:,} rows. Set DATABASE_URL to the new database and start the bot.")


async def _copy_rows(source: Database, target: Database) -> int:
    """Copy one snapshot in one transaction, and return the number of rows."""
    async with aclosing(source), aclosing(target):
        await migrate(source)
        with target.explaining_errors():
            async with source.snapshot() as reader, target.writing() as writer:
                await writer.run_sync(upgrade)
                for table in metadata.sorted_tables:
                    if await writer.scalar(select(literal(1)).select_from(table).limit(1)):
                        raise SetupError(
                            f"The new database is not empty: {table.name} has rows. Name an empty one."
                        )
                rows = sum([await _copy_table(reader, writer, table) for table in metadata.sorted_tables])
                for table in metadata.sorted_tables:
                    if table.autoincrement_column is not None:
                        await _continue_ids(reader, writer, table)
    return rows


async def _copy_table(reader: AsyncConnection, writer: AsyncConnection, table: sa.Table) -> int:
    count = 0
    async for batch in (await reader.stream(select(table))).mappings().partitions(_BATCH):
        await writer.execute(table.insert(), [dict(row) for row in batch])
        count += len(batch)
    return count


async def _continue_ids(reader: AsyncConnection, writer: AsyncConnection, table: sa.Table) -> None:
    """Also past the ids of deleted games, whose buttons may still be on screen."""
    if reader.dialect.name == "sqlite":
        last = await reader.scalar(
            text("SELECT seq FROM sqlite_sequence WHERE name = :name"), {"name": table.name}
        )
    else:
        last = await reader.scalar(text(f"SELECT last_value FROM {table.name}_id_seq"))
    if last:
        await writer.execute(select(func.setval(func.pg_get_serial_sequence(table.name, "id"), last)))


async def _count_unreadable(connection: AsyncConnection) -> int:
    """Read every unfinished game and every standing, and count those that this version cannot."""
    for game_id in await connection.scalars(select(seahaven_games.c.id).filter_by(status="playing")):
        await games.load_many(connection, [game_id])
    for table, load in ((sevens_tables, tables.shelf.load), (nights, nights_store.shelf.load)):
        for id in await connection.scalars(select(table.c.id).filter_by(is_open=True)):
            await load(connection, id)
    await standings.read_all(connection)
    return len(errors.reported_damage(connection))
