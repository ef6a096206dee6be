import gc
import os
import secrets
import shutil
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, nullcontext

import pytest
import pytest_asyncio
import simcord
from hypothesis import settings
from sqlalchemy import Engine, event, make_url, text

import bot.client  # noqa: F401 (it declares every table and button)
from bot.core.app import App
from bot.db.database import Database
from bot.db.migrate import migrate
from bot.delivery.messages import with_text_signs
from tests.playground.measure import phone  # noqa: F401 (a fixture)
from tests.support.club import Club, QuickEnv, bot_with, known_seeds
from tests.support.play import Calendar

POSTGRES = os.environ.get("TEST_POSTGRES_URL")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = set(item.fixturenames)
        if "postgres_url" in fixtures:
            item.add_marker("database")
        if item.path.parent.name == "process" or fixtures & {"launch", "browser", "phone"}:
            item.add_marker("slow")


def pytest_collection_finish():
    """Spares the garbage collector from going through all that is imported, again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@asynccontextmanager
async def new_postgres_database(template="template1"):
    name = f"test_{secrets.token_hex(6)}"
    async with aclosing(Database(POSTGRES)) as server, server.reading() as connection:
        await connection.execute(text(f"CREATE DATABASE {name} TEMPLATE {template}"))
        yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
        await connection.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def template(tmp_path_factory):
    """The name of a database that is migrated once and then only copied."""
    file = tmp_path_factory.mktemp("template") / "test.db"
    async with new_postgres_database() if POSTGRES else nullcontext(f"sqlite:///{file}") as url:
        async with aclosing(Database(url)) as database:
            await migrate(database)
        yield make_url(url).database


@pytest.fixture
async def database_url(template, tmp_path):
    """A database with the newest schema and no games."""
    if POSTGRES:
        async with new_postgres_database(template) as url:
            yield url
    else:
        yield f"sqlite:///{shutil.copy(template, tmp_path)}"


@pytest.fixture
def empty_database_url(request, tmp_path):
    return request.getfixturevalue("postgres_url") if POSTGRES else f"sqlite:///{tmp_path}/test.db"


@pytest.fixture
async def postgres_url():
    """An empty database on the server that `make test-postgres` starts."""
    if not POSTGRES:
        pytest.skip("run by `make test-postgres`")
    async with new_postgres_database() as url:
        yield url


@pytest.fixture
def bare_labels(monkeypatch):
    """Lets a test click a card by its label as it looks."""
    for actor in (simcord.MemberActor, simcord.UserHandle):

        async def click(self, message, *, label=None, real=actor.click, **options):
            return await real(self, message, label=label and with_text_signs(label), **options)

        monkeypatch.setattr(actor, "click", click)


@pytest.fixture
async def club(database_url, caplog, bare_labels):
    seeds = known_seeds()
    env = QuickEnv(bot_with(seeds, database_url), settle_timeout=60)
    await env.start()
    club = Club(env, database_url, seeds)
    yield club
    await env.shutdown()
    await club.app.database.aclose()
    env.raise_errors()
    faults = [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"]
    assert club.expects_faults or not faults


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
