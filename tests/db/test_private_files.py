import os
import stat

import pytest

from bot.db.shards import Shards
from bot.pages.service import retention
from tests.support import play


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


async def test_a_new_database_and_its_log_are_for_their_owner_alone(open_app, tmp_path):
    await play.deal(await open_app(f"sqlite:///{tmp_path}/cards.db"))

    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}
    assert modes == dict.fromkeys(["cards.db", "cards.db-wal", "cards.db-shm"], 0o600)


async def test_a_start_closes_its_own_files_to_others_and_no_other(open_app, tmp_path):
    await play.deal(await open_app(url := f"sqlite:///{tmp_path}/cards.db"))
    for name in (
        "-backup-2026-05-01-120000.db",
        "-schema-0001.db",
        "-replaced-2.db-wal",
        ".db-lock",
        "-mine.db",
    ):
        (tmp_path / f"cards{name}").touch()
    for path in tmp_path.iterdir():
        path.chmod(0o664)

    await open_app(url)

    assert [path.name for path in tmp_path.iterdir() if path.stat().st_mode & 0o077] == ["cards-mine.db"]


async def test_the_copies_that_nobody_asked_for_go_after_thirty_days(open_app, calendar, tmp_path):
    app = await open_app(f"sqlite:///{tmp_path}/cards.db")
    unasked = ["schema-0001.db", "schema-0013-2.db", "replaced.db", "replaced.db-wal", "replaced-2.db"]
    asked = ["backup-2026-05-01-120000.db", "schema-0001-mine.db", "replaced.db.gz"]
    for name in unasked + asked:
        (path := tmp_path / f"cards-{name}").touch()
        os.utime(path, (calendar.time, calendar.time))

    async def left_after(days):
        calendar.time += days * 24 * 60 * 60
        await retention.tidy(app, Shards(), lambda _: None)
        return {path.name.removeprefix("cards-") for path in tmp_path.glob("cards-*")}

    assert await left_after(29.9) == {*unasked, *asked}
    assert await left_after(0.2) == {*asked}
