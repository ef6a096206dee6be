import asyncio
import subprocess
import sys
from contextlib import aclosing

import pytest
from sqlalchemy import create_engine, inspect, text

from bot.errors import SetupError
from bot.storage.db.database import Database
from bot.storage.db.maintenance import examine, schema_differences
from bot.storage.db.migrate import migrate, upgrade
from bot.storage.schema import metadata

pytestmark = pytest.mark.database

MIGRATE_ON_A_SIGNAL = """
import asyncio, sys
from bot.storage.db.database import Database
from bot.storage.db.migrate import migrate

async def main():
    database = Database(sys.argv[1])
    print(flush=True)
    sys.stdin.read()
    await migrate(database)
    await database.aclose()

asyncio.run(main())
"""


async def test_the_migrations_match_the_models(app):
    async with app.database.reading() as connection:
        assert await connection.run_sync(schema_differences) == []
        tables = await connection.run_sync(lambda each: inspect(each).get_table_names())
    assert set(tables) == {*metadata.tables, "alembic_version"}


def test_the_migrations_match_the_sqlite_options_that_alembic_does_not_compare():
    def options(build):
        with create_engine("sqlite://").begin() as connection:
            build(connection)
            rows = connection.execute(text("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))
            return {
                (name, each)
                for name, sql in rows
                for each in ("AUTOINCREMENT", "WITHOUT ROWID")
                if each in sql
            }

    assert options(upgrade) == options(metadata.create_all) != set()


@pytest.mark.slow
async def test_processes_that_start_together_on_an_empty_database_all_succeed(empty_database_url):
    command = [sys.executable, "-c", MIGRATE_ON_A_SIGNAL, empty_database_url]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    processes = [await asyncio.create_subprocess_exec(*command, **pipes) for _ in range(3)]
    for process in processes:
        await process.stdout.readline()
    for process in processes:
        process.stdin.close()

    complaints = [(await process.communicate())[1].decode() for process in processes]

    assert complaints == ["", "", ""]
    assert "up to date" in await examine(empty_database_url)


async def test_a_new_sqlite_file_can_be_opened_from_many_sides_at_once(tmp_path):
    async def journal_mode(url):
        async with aclosing(Database(url)) as database, database.reading() as connection:
            return await connection.scalar(text("PRAGMA journal_mode"))

    for number in range(15):
        modes = await asyncio.gather(*(journal_mode(f"sqlite:///{tmp_path}/{number}.db") for _ in range(4)))
        assert modes == ["wal"] * 4


async def test_two_bots_in_one_process_can_migrate_at_once(open_app, empty_database_url):
    await asyncio.gather(open_app(empty_database_url), open_app(empty_database_url))

    assert "up to date" in await examine(empty_database_url)


async def test_a_migration_that_fails_leaves_nothing_behind(empty_database_url):
    async with aclosing(Database(empty_database_url)) as database:
        async with database.writing() as connection:
            await connection.execute(text("CREATE TABLE sevens_rounds (in_the_way INTEGER)"))

        with pytest.raises(SetupError, match="sevens_rounds"):
            await migrate(database)

        async with database.reading() as connection:
            assert await connection.run_sync(lambda each: inspect(each).get_table_names()) == [
                "sevens_rounds"
            ]


async def test_a_database_from_a_newer_version_is_refused(app):
    async with app.database.writing() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))

    with pytest.raises(SetupError, match="newer Sevenhaven"):
        await migrate(app.database)
