import os
import re
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import NullPool, create_engine

from bot.cli import backups, main
from bot.db import sqlite
from bot.db.migrate import upgrade
from bot.db.sqlite import sole_use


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
    [
        ("--keep 0", "at least 1"),
        ("new.db --keep 1", "no folder"),
        ("backups/", "no folder backups"),
        ("--keep 1", "not a database"),
    ],
)
def test_a_backup_that_is_not_made_deletes_nothing(live, capsys, arguments, cause):
    (older := live.with_name("cards-backup-2020-01-01-000000.db")).touch()
    live.write_text("a shopping list\n" * 100)

    assert main(["backup", *arguments.split()]) == 2

    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert names(live.parent) == {live.name, older.name}


def dated(live, day):
    return live.with_name(f"cards-backup-2020-01-{day:02}-000000.db")


def test_a_bad_copy_does_not_count_among_those_that_are_kept(live, fresh, caplog):
    for day, content in enumerate([fresh, fresh, fresh[:-4096], b""], 1):
        dated(live, day).write_bytes(content)

    assert main(["backup", "--keep", "2"]) == 0

    assert [dated(live, day).exists() for day in (1, 2)] == [False, True]
    assert sum("does not count" in line for line in caplog.messages) == 2


@pytest.mark.parametrize("change", ["DROP TABLE guilds", "UPDATE alembic_version SET version_num = '9999'"])
def test_a_copy_that_restore_would_refuse_pushes_out_no_other(live, fresh, capsys, change):
    dated(live, 1).write_bytes(fresh)
    run_sql(live, change)

    assert main(["backup", "--keep", "1"]) == 2

    assert "nothing was deleted" in capsys.readouterr().err
    assert servers(dated(live, 1)) == [1]


@pytest.fixture
def disk_events(monkeypatch):
    events = []

    def note(owner, name, describe):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: events.append(describe(*given)) or real(*given))

    def synced(file):
        mode = os.fstat(file if isinstance(file, int) else file.fileno()).st_mode
        return "sync folder" if stat.S_ISDIR(mode) else "sync file"

    note(os, "fsync", synced)
    note(Path, "rename", lambda *_: "rename")
    note(Path, "unlink", lambda *_: "delete")
    return events


def test_a_backup_is_on_the_disk_before_an_older_one_goes(live, fresh, disk_events):
    dated(live, 1).write_bytes(fresh)

    assert main(["backup", "--keep", "1"]) == 0

    assert disk_events == ["sync file", "rename", "sync folder", "delete"]


def test_each_step_of_a_restore_is_on_the_disk_before_the_next(backup, disk_events):
    assert main(["restore", str(backup)]) == 0

    assert disk_events == ["sync file", *["rename", "sync folder"] * 3]


def test_what_a_restore_replaces_never_meets_the_log_of_another(live, backup):
    live.with_name("cards-replaced.db-wal").write_text("of a database that was lost")

    assert main(["restore", str(backup)]) == 0

    assert servers(live.with_name("cards-replaced-2.db")) == [1, 2]


def test_what_a_restore_replaces_is_private_and_gets_all_its_days(live, backup):
    live.chmod(0o644)
    os.utime(live, (0, 0))

    assert main(["restore", str(backup)]) == 0
    sqlite.drop_old_copies(live, backup.stat().st_mtime)

    assert live.with_name("cards-replaced.db").stat().st_mode & 0o077 == 0


def test_copy_db_is_refused_while_the_bot_runs(live, capsys):
    with sole_use(live, [3]):
        assert main(["copy-db", f"postgresql:///cards?host={live.parent}"]) == 2

    assert "The bot is running" in capsys.readouterr().err


@pytest.fixture
def backup(live, capsys):
    """From before the second server came."""
    main(["backup", "copy.db"])
    capsys.readouterr()
    run_sql(live, adding(2))
    return Path("copy.db")


def test_a_restore_keeps_what_it_replaces_with_the_moves_in_its_log(live, backup, capsys):
    with closing(sqlite3.connect(live, isolation_level=None)) as killed:
        killed.execute(adding(3))
        left = {path: path.read_bytes() for path in live.parent.iterdir()}
    for path, content in left.items():
        path.write_bytes(content)

    assert main(["restore", str(backup)]) == 0

    assert servers(live) == servers(backup) == [1]
    assert live.stat().st_mode & 0o077 == 0
    assert str(kept := live.with_name("cards-replaced.db")) in capsys.readouterr().out
    assert main(["restore", str(kept)]) == 0
    assert (servers(live), servers(live.with_name("cards-replaced-2.db"))) == ([1, 2, 3], [1])


def test_it_replaces_a_database_that_is_damaged_or_gone(live, backup):
    live.write_text("damaged")
    for _ in range(2):
        assert main(["restore", str(backup)]) == 0
        assert servers(live) == [1]
        live.unlink()

    assert [path.read_text() for path in live.parent.glob("cards-replaced*")] == ["damaged"]


def test_a_backup_of_an_older_version_is_taken(live, pytestconfig):
    with closing(sqlite3.connect("old.db")) as connection:
        connection.executescript(
            (pytestconfig.rootpath / "tests/data/sample.sql").read_text(encoding="utf-8")
        )

    assert main(["restore", "old.db"]) == 0

    assert run_sql(live, "SELECT * FROM alembic_version") == [("0001",)]


@pytest.mark.parametrize("shard", [0, 12])
def test_it_is_refused_while_any_shard_runs(live, backup, capsys, shard):
    with sole_use(live, [shard]):
        assert main(["restore", str(backup)]) == 2

    assert "The bot is running" in capsys.readouterr().err
    assert servers(live) == [1, 2]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "no file"),
        (lambda file: file.write_bytes(b""), "It is empty"),
        (lambda file: run_sql(file, "DROP TABLE sevens_tables"), "no database of Sevenhaven's"),
        (lambda file: file.write_text("a shopping list\n" * 100), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:-8192]), "malformed"),
        (
            lambda file: file.write_bytes(file.read_bytes()[:8192] + bytes(4096) + file.read_bytes()[12288:]),
            "damaged|malformed",
        ),
        (lambda file: run_sql(file, "UPDATE alembic_version SET version_num = '9999'"), "newer Sevenhaven"),
        (lambda file: run_sql(file, "DROP TABLE guilds"), "add_table guilds"),
        (lambda file: file.unlink() or file.symlink_to("data/cards.db"), "the database itself"),
    ],
)
def test_a_bad_file_gives_one_line_and_changes_nothing(live, backup, capsys, spoil, cause):
    spoil(backup)

    assert main(["restore", str(backup)]) == 2

    [line] = capsys.readouterr().err.splitlines()
    assert re.search(cause, line)
    assert (names(live.parent), servers(live)) == ({live.name}, [1, 2])
