import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.db.sqlite import sole_use
from bot.errors import SetupError

SAMPLE = Path(__file__).parents[1] / "data/sample.sql"


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


def copies(file):
    return sorted(path.name for path in file.parent.glob("cards-*"))


@pytest.fixture
def old_file(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "cards.db")) as connection:
        connection.executescript(SAMPLE.read_text(encoding="utf-8"))
    return file


async def test_an_upgrade_first_saves_a_copy_and_says_where(open_app, old_file, caplog):
    before, copy = dump(old_file), old_file.with_name("cards-schema-0001.db")

    for _ in range(2):
        await open_app(f"sqlite:///{old_file}")

    assert dump(copy) == before != dump(old_file)
    assert copies(old_file) == [copy.name]
    assert copy.stat().st_mode & 0o077 == 0
    assert sum(str(copy) in line for line in caplog.messages) == 1


async def test_an_earlier_copy_is_not_overwritten(open_app, old_file):
    (earlier := old_file.with_name("cards-schema-0001.db")).write_text("mine")

    await open_app(f"sqlite:///{old_file}")

    assert earlier.read_text() == "mine"
    assert copies(old_file) == ["cards-schema-0001-2.db", earlier.name]


async def test_a_new_database_needs_no_copy(open_app, tmp_path):
    await open_app(f"sqlite:///{tmp_path}/cards.db")

    assert copies(tmp_path / "cards.db") == []


async def test_an_upgrade_that_fails_leaves_the_file_as_it_was_and_no_copy(open_app, old_file):
    with closing(sqlite3.connect(old_file)) as connection:
        connection.execute("CREATE TABLE seahaven_shelves (in_the_way INTEGER)")
    before = dump(old_file)

    with pytest.raises(SetupError, match="seahaven_shelves"):
        await open_app(f"sqlite:///{old_file}")

    assert (dump(old_file), copies(old_file)) == (before, [])


def test_a_file_is_the_same_by_any_name_and_only_other_shards_may_share_it(old_file):
    (link := old_file.with_name("link.db")).symlink_to(old_file)

    with sole_use(old_file, [0, 1]), sole_use(old_file, [2]):  # noqa: SIM117
        with pytest.raises(SetupError, match="Another Sevenhaven"), sole_use(link, [3, 1]):
            pass
    with sole_use(link, range(4)):
        pass


async def test_damaged_rows_do_not_stop_an_upgrade(open_app, old_file):
    with closing(sqlite3.connect(old_file)) as connection, connection:
        connection.execute("UPDATE standings SET record = substr(record, 1, 9)")
        connection.execute("UPDATE sevens_tables SET state = substr(state, 1, 99)")

    await open_app(f"sqlite:///{old_file}")

    with closing(sqlite3.connect(old_file)) as connection:
        assert connection.execute(
            "SELECT DISTINCT length(record) FROM standings WHERE board NOT LIKE '%try-%'"
        ).fetchall() == [(9,)]
