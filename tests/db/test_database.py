import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select, text
from sqlalchemy.exc import IntegrityError

from bot.core.store import guilds
from bot.db import database as database_module
from bot.db.commits import Statement
from bot.db.errors import Conflict, DatabaseDown
from bot.sevens.store.tables import sevens_members

pytestmark = pytest.mark.database


async def add(connection, guild_id):
    await connection.execute(guilds.insert(), {"guild_id": guild_id, "clock": 0, "target": 25})


async def write(app, guild_id):
    async with app.database.writing() as connection:
        await add(connection, guild_id)


async def stored(app):
    async with app.database.reading() as connection:
        return sorted(await connection.scalars(select(guilds.c.guild_id)))


@pytest.fixture
async def sqlite_app(open_app, tmp_path, monkeypatch):
    monkeypatch.setattr(database_module, "PATIENCE", 1)
    return await open_app(f"sqlite:///{tmp_path}/test.db")


@pytest.mark.parametrize("interruption", [Conflict, asyncio.CancelledError])
async def test_the_next_writer_does_not_commit_half_a_transaction(app, interruption):
    with pytest.raises(interruption):
        async with app.database.writing() as connection:
            await add(connection, 1)
            raise interruption
    await write(app, 2)

    assert await stored(app) == [2]


async def test_writers_cancelled_at_any_point_store_all_or_nothing(app):
    async def write_pair(number):
        async with app.database.writing() as connection:
            await add(connection, number)
            await add(connection, -number)

    for number in range(1, 40):
        writer = asyncio.create_task(write_pair(number))
        await asyncio.sleep(number / 20_000)
        writer.cancel()
        await asyncio.gather(writer, return_exceptions=True)
    await write_pair(40)

    ids = await stored(app)
    assert 40 in ids
    assert ids == sorted(-each for each in ids)


async def test_a_reader_neither_waits_for_a_writer_nor_sees_its_changes(app):
    async with app.database.writing() as connection:
        await add(connection, 1)
        assert await stored(app) == []
    assert await stored(app) == [1]


async def test_a_snapshot_stays_as_it_began(app):
    async with app.database.snapshot() as connection:
        assert await connection.scalar(select(guilds.c.guild_id)) is None
        await write(app, 1)
        assert await connection.scalar(select(guilds.c.guild_id)) is None


async def test_sqlite_writers_take_turns_in_the_order_they_came(open_app, tmp_path):
    app, order = await open_app(f"sqlite:///{tmp_path}/test.db"), []

    async def write_twice(number):
        for each in (number, number + 20):
            await write(app, each)
            order.append(each)

    await asyncio.gather(*map(write_twice, range(20)))

    assert order == list(range(40))


async def test_a_commit_that_fails_leaves_nothing_behind(sqlite_app):
    with pytest.raises(IntegrityError):
        async with sqlite_app.database.writing() as connection:
            await add(connection, 1)
            await connection.execute(text("PRAGMA defer_foreign_keys = ON"))
            await connection.execute(sevens_members.insert(), {"user_id": 1, "table_id": 404})
    await write(sqlite_app, 2)

    assert await stored(sqlite_app) == [2]


async def test_writing_goes_on_after_a_lock_that_outlasted_our_patience(sqlite_app, tmp_path):
    with closing(sqlite3.connect(tmp_path / "test.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(DatabaseDown, match="locked"):
            await write(sqlite_app, 1)
    await write(sqlite_app, 2)

    assert await stored(sqlite_app) == [2]


async def test_a_database_in_memory_lasts_between_transactions(open_app):
    app = await open_app("sqlite://")
    await write(app, 1)
    assert await stored(app) == [1]
    with pytest.raises(IntegrityError):
        await write(app, 1)
    await write(app, 2)

    assert await stored(app) == [1, 2]


async def test_connections_that_postgres_has_closed_are_replaced(open_app, postgres_url):
    app, operator = await open_app(postgres_url), await open_app(postgres_url)
    assert await stored(app) == []
    async with operator.database.reading() as connection:
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        await connection.execute(
            text(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")
        )

    await write(app, 1)

    assert await stored(app) == [1]


def guarded(guild_id, *, passes=True, then=()):
    """A write whose guard adds the row, or finds none to change."""
    row = {"guild_id": guild_id, "clock": 0, "target": 25}
    missing = guilds.update().filter_by(guild_id=-1)
    guard = Statement(guilds.insert(), row) if passes else Statement(missing, {"clock": 1})
    return [guard, *(Statement(guilds.insert(), row | {"guild_id": each}) for each in then)]


async def test_writes_that_come_together_share_a_commit_and_fail_alone(app, statements):
    writes = [guarded(number, passes=number != 3, then=[100 + number]) for number in range(30)]

    ends = await asyncio.gather(*map(app.database.commit, writes), return_exceptions=True)

    assert statements.count("COMMIT") == 1
    assert [type(end) for end in ends if end] == [type(ends[3])] == [Conflict]
    assert await stored(app) == [each for each in (*range(30), *range(100, 130)) if each % 100 != 3]


async def test_a_faulty_write_takes_none_of_its_group_with_it(app):
    writes = [guarded(1), guarded(2, then=[2]), guarded(3)]

    ends = await asyncio.gather(*map(app.database.commit, writes), return_exceptions=True)

    assert [type(end) for end in ends if end] == [IntegrityError]
    assert await stored(app) == [1, 3]


async def test_a_group_is_told_of_a_locked_database_and_the_next_one_goes_through(sqlite_app, tmp_path):
    commit = sqlite_app.database.commit
    with closing(sqlite3.connect(tmp_path / "test.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        ends = await asyncio.gather(commit(guarded(1)), commit(guarded(2)), return_exceptions=True)
    await commit(guarded(3))

    assert [type(end) for end in ends] == [DatabaseDown] * 2
    assert await stored(sqlite_app) == [3]
