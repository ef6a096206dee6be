import os
import stat

import pytest

from bot.storage.db.maintenance import examine
from tests.storage import play


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


async def test_a_new_database_and_its_log_are_for_their_owner_alone(open_app, tmp_path):
    await play.deal(await open_app(url := f"sqlite:///{tmp_path}/cards.db"))

    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}
    assert modes == dict.fromkeys(["cards.db", "cards.db-wal", "cards.db-shm"], 0o600)
    assert "chmod" not in await examine(url)


async def test_a_mode_that_the_host_chose_stays_and_doctor_points_it_out(open_app, tmp_path):
    (file := tmp_path / "cards.db").touch(0o644)

    await open_app(url := f"sqlite:///{file}")

    assert stat.S_IMODE(file.stat().st_mode) == 0o644
    assert f"chmod 600 {file}" in await examine(url)
