import asyncio
import json
import subprocess
import sys
from contextlib import aclosing
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from sqlalchemy import create_engine, inspect, text

from bot.cli.maintenance import examine, schema_differences
from bot.db.columns import metadata
from bot.db.database import Database
from bot.db.migrate import migrate, upgrade
from bot.db.shards import Shards
from bot.errors import SetupError
from bot.ledger.kinds import NIGHTS, NightsRecord
from bot.ledger.store import standings
from bot.pages.service import daily_posts
from tests.support.audit import contents
from tests.support.old_databases import upgrade_to
from tests.support.play import person

pytestmark = pytest.mark.database

MIGRATE_ON_A_SIGNAL = """
import asyncio, sys
from bot.db.database import Database
from bot.db.migrate import migrate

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


async def store_before_0013(url, *statements):
    async with aclosing(Database(url)) as database, database.writing() as connection:
        await connection.run_sync(upgrade_to, "0012")
        for statement, values in statements:
            await connection.execute(text(statement), values)


async def test_nights_from_before_there_were_points_keep_their_wins(open_app, empty_database_url):
    earlier = {1: (2, 2), 2: (9, 1), 3: (1, 1), 4: (5, 0)}
    rows = [
        {"user": user, "key": -won * 10**8 - played, "record": json.dumps({"played": played, "won": won})}
        for user, (played, won) in earlier.items()
    ]
    insert = """INSERT INTO standings (guild_id, board, user_id, name, hidden, order_key, record)
        VALUES (1, 'nights:all', :user, 'A player', false, :key, :record)"""
    await store_before_0013(empty_database_url, (insert, rows))

    app = await open_app(empty_database_url)

    async with app.database.reading() as connection:
        page = await standings.page(connection, 1, NIGHTS.all_time(), 0, 10)
        keys = (await connection.scalars(text("SELECT order_key FROM standings ORDER BY user_id"))).all()
    records = [NightsRecord(played=played, won=won) for played, won in earlier.values()]
    assert [(each.rank, each.record) for each in page] == [*zip((1, 2, 2, 4), records, strict=True)]
    assert keys == [each.order_key for each in records]


async def test_a_daily_post_from_before_it_had_an_hour_keeps_midnight_utc(
    open_app, empty_database_url, calendar
):
    midnight, day = datetime(2027, 1, 9, tzinfo=UTC).timestamp(), 24 * 60 * 60
    post = "INSERT INTO daily_posts (guild_id, channel_id, language, due_at) VALUES (1, 2, 'en', :due)"
    zone = "INSERT INTO time_zones (guild_id, zone) VALUES (1, 'Asia/Tokyo')"
    await store_before_0013(empty_database_url, (post, {"due": midnight}), (zone, {}))

    calendar.time = midnight - 1
    app = await open_app(empty_database_url)

    manager = replace(person(0, guild=1), at=calendar.time, is_manager=True)
    assert (await daily_posts.turn_on(app, manager, 3)).due_at == midnight, "today has had its post"
    for due in (midnight, midnight + day):
        calendar.time = due - 1
        assert await daily_posts.owe_next(app, Shards()) == due
        calendar.time = due
        await daily_posts.owe_next(app, Shards())
        assert await daily_posts.owe_next(app, Shards()) == due + day
    assert len((await contents(app.database))["outbox"]) == 2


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
