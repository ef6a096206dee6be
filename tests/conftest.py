import os
import secrets
from contextlib import aclosing

import pytest
import simcord
from hypothesis import settings
from sqlalchemy import make_url, text

from bot.storage.db.database import Database
from bot.ui.markup import with_text_signs
from tests.club import Club, bot_with, known_seeds

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if {"database_url", "postgres_url"} & set(item.fixturenames):
            item.add_marker("database")


@pytest.fixture
async def postgres_url():
    """An empty database on the server that `make test-postgres` starts."""
    server_url = os.environ.get("TEST_POSTGRES_URL") or pytest.skip("run by `make test-postgres`")
    name = f"test_{secrets.token_hex(6)}"
    async with aclosing(Database(server_url)) as server:
        async with server.reading() as connection:
            await connection.execute(text(f"CREATE DATABASE {name}"))
        yield make_url(server_url).set(database=name).render_as_string(hide_password=False)
        async with server.reading() as connection:
            await connection.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))


@pytest.fixture
def database_url(request, tmp_path):
    if os.environ.get("TEST_POSTGRES_URL"):
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path}/test.db"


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
    env = simcord.Env(bot_with(seeds, database_url), settle_timeout=60)
    await env.start()
    club = Club(env, database_url, seeds)
    yield club
    await env.shutdown()
    await club.app.database.aclose()
    env.raise_errors()
    faults = [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"]
    assert club.expects_faults or not faults
