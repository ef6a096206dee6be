"""PostgreSQL when it deadlocks, turns read-only or goes silent."""

import asyncio
from contextlib import AsyncExitStack, suppress

import pytest
from sqlalchemy import make_url, select, text

from bot.core.store import guilds
from bot.db import postgres
from bot.db.commits import Statement
from bot.db.database import POSTGRES_WRITERS, READERS, Database
from bot.db.errors import Conflict, DatabaseDown
from bot.db.migrate import migrate
from bot.delivery.background import log_fault


@pytest.fixture
async def connect():
    opened = []

    def connect(url):
        opened.append(Database(url))
        return opened[-1]

    yield connect
    for database in opened:
        await database.aclose()


@pytest.fixture
async def operator(connect, postgres_url):
    """Has stored 21 servers."""
    await migrate(database := connect(postgres_url))
    async with database.writing() as connection:
        await connection.execute(
            guilds.insert(), [{"guild_id": id, "clock": 0, "target": 25} for id in range(21)]
        )
    return database


def tick(id):
    return Statement(guilds.update().filter_by(guild_id=id).values(clock=guilds.c.clock + 1), {})


async def clocks(database):
    async with database.reading() as connection:
        return list(await connection.scalars(select(guilds.c.clock).order_by(guilds.c.guild_id)))


async def run(database, sql):
    async with database.reading() as connection:
        return await connection.execute(text(sql))


async def until_one_waits(operator):
    waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    async with asyncio.timeout(30):
        while not (await run(operator, f"SELECT EXISTS ({waiting})")).scalar():
            pass


async def deadlock(operator, work):
    """`work` must change server 0 before server 20, and is the one that PostgreSQL takes back."""
    async with operator.writing() as rival:
        await rival.execute(text("SET LOCAL deadlock_timeout = '1min'"))
        await rival.execute(*tick(20))
        working = asyncio.ensure_future(work)
        await until_one_waits(operator)
        await rival.execute(*tick(0))
    return await working


async def test_a_group_of_writes_in_a_deadlock_is_stored_once(operator, connect, postgres_url):
    database = connect(f"{postgres_url}&options=-c%20deadlock_timeout%3D1500")

    async def group():
        await asyncio.gather(*(database.commit([tick(id)]) for id in range(21)))

    await deadlock(operator, group())

    assert await clocks(database) == [2, *[1] * 19, 2]


async def test_a_longer_transaction_in_a_deadlock_is_a_conflict(operator, connect, postgres_url):
    database = connect(f"{postgres_url}&options=-c%20deadlock_timeout%3D1500")

    async def transaction():
        async with database.writing() as connection:
            await connection.execute(*tick(0))
            await connection.execute(*tick(20))

    with pytest.raises(Conflict, match="deadlock"):
        await deadlock(operator, transaction())

    assert await clocks(database) == [1, *[0] * 19, 1]


async def test_a_read_only_spell_is_named_and_passes(operator, connect, postgres_url, caplog):
    alter = f"ALTER DATABASE {operator.url.database}"
    await run(operator, f"{alter} SET default_transaction_read_only = on")
    database = connect(postgres_url)
    async with database.writing(), database.writing(), database.writing():
        pass
    with pytest.raises(DatabaseDown) as failure:
        await database.commit([tick(0)])
    log_fault(failure.value, "a move")

    await run(operator, f"{alter} RESET default_transaction_read_only")
    for _ in range(4):
        await database.commit([tick(0)])

    assert "in a read-only transaction" in caplog.messages[0].partition("\n")[0]
    assert (await clocks(database))[0] == 4


class Nat:
    """Passes connections on to the server, until it forgets them and drops all that they carry."""

    def __init__(self, socket):
        self._socket, self._known, self.ends = socket, set(), []

    def forget(self):
        self._known.clear()

    async def accept(self, reader, writer):
        from_server, to_server = await asyncio.open_unix_connection(self._socket)
        self._known |= {writer, to_server}
        self.ends += [writer, to_server]
        await asyncio.gather(self._carry(reader, to_server), self._carry(from_server, writer))

    async def _carry(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if writer in self._known:
                    writer.write(data)
        if writer in self._known:
            writer.close()


@pytest.fixture
async def behind_nat(operator, postgres_url, monkeypatch):
    """The NAT, and a database with all its connections open through it."""
    monkeypatch.setattr(postgres, "LONGEST_SILENCE", 1.2)
    monkeypatch.setattr(postgres, "LONGEST_PAUSE", "2s")
    url = make_url(postgres_url)
    nat = Nat(f"{url.query['host']}/.s.PGSQL.{url.port}")
    server = await asyncio.start_server(nat.accept, "127.0.0.1", 0)
    database = Database(str(url.set(host="127.0.0.1", port=server.sockets[0].getsockname()[1], query={})))
    async with AsyncExitStack() as held:
        for take in [database.reading] * READERS + [database.writing] * POSTGRES_WRITERS:
            await held.enter_async_context(take())
    yield nat, database
    await database.aclose()
    for each in (server, *nat.ends):
        each.close()


async def test_play_goes_on_after_one_wait_when_all_connections_go_silent(behind_nat, caplog):
    nat, database = behind_nat
    nat.forget()

    async with asyncio.timeout(10):
        for count in range(1, 16):
            await database.commit([tick(0)])
            assert (await clocks(database))[0] == count

    assert caplog.messages == ["PostgreSQL has not answered in 1.2 s. Dropping its connections."]


async def test_a_move_that_is_cut_off_fails_and_does_not_keep_its_row(behind_nat):
    nat, database = behind_nat

    async def move():
        async with database.writing() as connection:
            await connection.execute(*tick(0))
            nat.forget()
            later.append(asyncio.create_task(database.commit([tick(0)])))

    later = []
    async with asyncio.timeout(10):
        with pytest.raises(DatabaseDown):
            await move()
        await later[0]

    assert (await clocks(database))[0] == 1


async def test_a_stop_does_not_wait_for_silent_connections(behind_nat, caplog):
    nat, database = behind_nat
    nat.forget()

    async with asyncio.timeout(10):
        await database.aclose()

    assert [record.levelname for record in caplog.records] == ["WARNING"]
