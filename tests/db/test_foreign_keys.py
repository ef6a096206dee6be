"""A later migration that changes a parent table on SQLite."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from sqlalchemy import text

from bot.db import migrate
from bot.errors import SetupError
from tests.support import play

SCRIPT = """
from alembic import op
revision, down_revision = "later", "{head}"
def upgrade():
    {change}
"""
REBUILD = 'with op.batch_alter_table("sevens_tables", recreate="always"): pass'


@pytest.fixture
async def app(open_app, tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", url := f"sqlite:///{tmp_path}/cards.db")
    app = await open_app(url)
    await play.sit(app, [play.ANN, play.BO])
    return app


@pytest.fixture(params=["the bot", "alembic"])
def upgrade(request, app, tmp_path, monkeypatch):
    async def upgrade(change):
        scripts = shutil.copytree(migrate._SCRIPTS, tmp_path / "migrations")
        known = migrate._known_revisions()
        (scripts / "versions/later.py").write_text(SCRIPT.format(head=known[0], change=change))
        monkeypatch.setattr(migrate, "_SCRIPTS", scripts)
        monkeypatch.setattr(migrate, "_known_revisions", lambda: ["later", *known])
        if request.param == "alembic":
            await asyncio.to_thread(command.upgrade, migrate._config(), "head")
        else:
            await migrate.migrate(app.database)

    return upgrade


async def ask(app, sql):
    async with app.database.writing() as connection:
        return await connection.scalar(text(sql))


async def test_its_children_stay_and_the_keys_are_on_again(app, upgrade):
    await upgrade(REBUILD)

    assert await ask(app, "SELECT version_num FROM alembic_version") == "later"
    assert await ask(app, "SELECT count(*) FROM sevens_members") == 2
    assert await ask(app, "PRAGMA foreign_keys") == 1


async def test_one_that_leaves_orphans_is_taken_back(app, upgrade):
    with pytest.raises(SetupError, match="sevens_members without their parent"):
        await upgrade('op.execute("DELETE FROM sevens_tables")')

    assert await ask(app, "SELECT count(*) FROM sevens_tables") == 1
    assert await ask(app, "PRAGMA foreign_keys") == 1


async def test_orphans_from_before_do_not_stop_it(app, upgrade, tmp_path):
    with closing(sqlite3.connect(tmp_path / "cards.db")) as connection, connection:
        connection.execute("DELETE FROM sevens_tables")

    await upgrade(REBUILD)

    assert await ask(app, "SELECT version_num FROM alembic_version") == "later"
