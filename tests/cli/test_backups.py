import re
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import NullPool, create_engine

from bot.cli import main
from bot.storage.db import backups
from bot.storage.db.migrate import upgrade


def run_sql(file, sql):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(sql).fetchall()


def servers(file):
    return [id for (id,) in run_sql(file, "SELECT guild_id FROM guilds")]


def adding(id):
    return f"INSERT INTO guilds (guild_id, clock, target) VALUES ({id}, 0, 25)"


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    file = tmp_path_factory.mktemp("fresh") / "cards.db"
    with create_engine(f"sqlite:///{file}", poolclass=NullPool).begin() as connection:
        upgrade(connection)
    run_sql(file, "PRAGMA journal_mode = WAL")
    run_sql(file, adding(1))
    return file.read_bytes()


@pytest.fixture(autouse=True)
def live(fresh, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "data/cards.db").parent.mkdir()
    file.write_bytes(fresh)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{file}")
    return file


def names(folder):
    return {path.name for path in folder.iterdir()}


def test_without_a_name_it_is_dated_and_lies_beside_the_database(live, capsys):
    assert main(["backup"]) == 0

    [copy] = live.parent.glob("cards-*")
    assert re.fullmatch(r"cards-backup-20\d\d-\d\d-\d\d-\d{6}\.db", copy.name)
    assert capsys.readouterr().out == f"Backed up to {copy}.\n"
    assert servers(copy) == [1]


def test_keep_deletes_only_its_own_older_backups_and_never_the_new_one(tmp_path, monkeypatch):
    foreign = {"cards-schema-0001.db", "cards-backup-mine.db", "other-backup-2020-01-01-000000.db"}
    for name in foreign:
        (tmp_path / name).touch()

    for day in ("02", "03", "03", "01"):
        monkeypatch.setattr(backups, "_now", lambda day=day: f"2026-05-{day}-120000")
        assert main(["backup", ".", "--keep", "2"]) == 0

    kept = {"cards-backup-2026-05-03-120000-2.db", "cards-backup-2026-05-01-120000.db"}
    assert names(tmp_path) == {"data", *foreign, *kept}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--keep 0", "at least 1"), ("new.db --keep 1", "no folder"), ("--keep 1", "not a database")],
)
def test_a_backup_that_is_not_made_deletes_nothing(live, capsys, arguments, cause):
    (older := live.with_name("cards-backup-2020-01-01-000000.db")).touch()
    live.write_text("a shopping list\n" * 100)

    assert main(["backup", *arguments.split()]) == 2

    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert names(live.parent) == {live.name, older.name}
