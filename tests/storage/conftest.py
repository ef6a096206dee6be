from contextlib import AsyncExitStack, aclosing

import pytest
from sqlalchemy import Engine, event

from bot.core.app import App
from bot.db.database import Database
from bot.db.migrate import migrate
from tests.club import known_seeds
from tests.storage.play import Calendar


@pytest.fixture
def calendar():
    return Calendar()


@pytest.fixture
async def open_app(calendar):
    """Each app has its own connections and locks, as a process of its own would."""
    seeds = known_seeds()
    async with AsyncExitStack() as stack:

        async def open_app(url):
            database = await stack.enter_async_context(aclosing(Database(url)))
            await migrate(database)
            return App(database, calendar, new_seed=seeds.__next__)

        yield open_app


@pytest.fixture
async def app(open_app, database_url):
    return await open_app(database_url)


@pytest.fixture(params=[1, 2], ids=["one process", "two processes"])
async def apps(request, open_app, database_url):
    return [await open_app(database_url) for _ in range(request.param)]


@pytest.fixture
def statements():
    """The first word of every statement that any database is sent."""
    seen = []
    listeners = {
        "before_cursor_execute": lambda connection, cursor, sql, *rest: seen.append(sql.split()[0]),
        "commit": lambda connection: seen.append("COMMIT"),
    }
    for name, listener in listeners.items():
        event.listen(Engine, name, listener)
    yield seen
    for name, listener in listeners.items():
        event.remove(Engine, name, listener)
