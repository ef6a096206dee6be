import pytest

from tests.support import play
from tests.support.play import ANN, BO, CY, DI

pytestmark = pytest.mark.database

CLOCK = 15


@pytest.mark.parametrize("wait", [5, CLOCK + 1])
async def test_a_wait_for_the_database_comes_off_no_tables_clock(app, calendar, monkeypatch, wait):
    tables = [await play.sit(app, people, clock=CLOCK) for people in ([ANN, BO], [CY, DI])]

    async def commit_late(write, commit=app.database.commit):
        calendar.time += wait
        await commit(write)

    with monkeypatch.context() as patch:
        patch.setattr(app.database, "commit", commit_late)
        await play.press_seat(app, *play.next_press(tables[0]))

    for table in tables:
        update = await play.wake(app, table.id)
        assert (update.events, update.table.match.deadline) == ((), calendar.time + CLOCK)
