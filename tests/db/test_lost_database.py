"""A database that is lost never passes for a new one, and a new one never for a lost one."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import aclosing, closing

import pytest
from sqlalchemy import text

from bot.cli import main
from bot.cli.maintenance import examine
from bot.db.database import Database
from bot.db.migrate import migrate
from bot.errors import SetupError


async def start(file):
    async with aclosing(Database(f"sqlite:///{file}")) as database:
        await migrate(database)


@pytest.fixture
async def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    await start(file := tmp_path / "cards.db")
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{file}")
    return file


def replace_with(file, sql):
    file.unlink()
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(sql)


def leave_log(file):
    file.with_name("cards.db-wal").write_text("the latest moves")


def leave_copy(file, label):
    shutil.copy(file, file.with_stem(f"cards-{label}"))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


LOSSES = {
    "cut to nothing": ("It is empty", lambda file: os.truncate(file, 0)),
    "cut to nothing beside its log": ("It is empty", lambda file: [os.truncate(file, 0), leave_log(file)]),
    "cut to a byte": ("cut short", lambda file: os.truncate(file, 1)),
    "cut to a page": ("malformed", lambda file: os.truncate(file, 4096)),
    "cut by a byte": ("cut short|malformed", lambda file: os.truncate(file, file.stat().st_size - 1)),
    "foreign": ("such as recipes", lambda file: replace_with(file, "CREATE TABLE recipes (id)")),
    "gone but for its log": ("gone, but cards.db-wal", lambda file: [file.unlink(), leave_log(file)]),
    "gone but for a backup": (
        "gone, but cards-backup",
        lambda file: [leave_copy(file, "backup-2026-05-01-120000"), file.unlink()],
    ),
    "gone in mid-restore": (
        "gone, but cards-replaced",
        lambda file: [leave_copy(file, "replaced"), file.unlink()],
    ),
    "blank": (
        "blank, but cards-schema",
        lambda file: [leave_copy(file, "schema-0009"), replace_with(file, "VACUUM")],
    ),
}


@pytest.mark.parametrize("loss", LOSSES)
async def test_every_command_names_the_loss_and_changes_nothing(file, tmp_path, capsys, loss):
    cause, suffer = LOSSES[loss]
    suffer(file)
    before = contents(tmp_path)

    with pytest.raises(SetupError, match=cause) as refusal:
        await start(file)
    postgres = f"postgresql:///cards?host={tmp_path}"
    for command in (["doctor"], ["backup", "a.db"], ["backup", "--keep", "1"], ["copy-db", postgres]):
        assert await asyncio.to_thread(main, command) == 2
        assert capsys.readouterr().err == f"sevenhaven: {refusal.value}\n"

    assert contents(tmp_path) == before


async def test_a_log_does_not_hide_that_the_file_is_cut_short(file, tmp_path):
    with closing(sqlite3.connect(file, isolation_level=None)) as killed:
        killed.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA user_version = 1")
        left = contents(tmp_path)
    left["cards.db"] = left["cards.db"][:-4096]
    for name, content in left.items():
        (tmp_path / name).write_bytes(content)

    with pytest.raises(SetupError, match=r"cut short|malformed"):
        await start(file)


async def test_a_first_start_that_was_killed_leaves_a_file_that_the_next_takes(tmp_path):
    async with aclosing(Database(f"sqlite:///{tmp_path}/first.db")) as database, database.writing() as first:
        await first.execute(text("BEGIN IMMEDIATE"))
        await first.execute(text("CREATE TABLE sevens_tables (id)"))
        for name, content in contents(tmp_path).items():
            (tmp_path / name.replace("first", "cards")).write_bytes(content)

    await start(file := tmp_path / "cards.db")

    assert "up to date" in await examine(f"sqlite:///{file}")


async def test_a_new_file_is_never_seen_empty(tmp_path, monkeypatch):
    file, sizes, connect = tmp_path / "cards.db", [], sqlite3.connect

    def watched(*arguments, **options):
        sizes.append(file.stat().st_size if file.exists() else None)
        return connect(*arguments, **options)

    monkeypatch.setattr(sqlite3, "connect", watched)
    await start(file)

    assert sizes[-1]
    assert 0 not in sizes


async def test_a_commit_waits_for_the_disk(file):
    async with aclosing(Database(f"sqlite:///{file}")) as database, database.writing() as connection:
        assert await connection.scalar(text("PRAGMA synchronous")) == 2
