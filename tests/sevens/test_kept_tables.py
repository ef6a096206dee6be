"""The copy of a Sevens table in memory saves a read, and never outvotes the database."""

import pytest

from bot.core.presses import Stale
from bot.pages.service import deletion, settings
from bot.sevens.service.gate import KEPT_TABLES
from tests.support import play
from tests.support.audit import audit
from tests.support.play import ANN, BO, PEOPLE

pytestmark = pytest.mark.database


async def test_a_press_and_the_ai_turns_after_it_are_one_write_and_no_read(app, statements):
    await settings.choose(app, ANN, "auto", "off")
    table = await play.sit(app, [ANN])
    statements.clear()

    update = await play.press_seat(app, *play.next_press(table))

    assert len(update.table.match.history) == len(table.match.round.history) + 4
    assert statements == ["UPDATE", "COMMIT"]


async def test_two_processes_can_take_turns_to_the_end(open_app, database_url):
    apps = [await open_app(database_url) for _ in range(2)]
    table = await play.sit(apps[0], PEOPLE[:4])
    while table.match.is_open:
        press = play.next_press(table)
        table = await play.stored(apps[0], await play.press_seat(apps[0], *press))
        apps.reverse()
    assert isinstance((await play.press_seat(apps[0], *press)).refusal, Stale)
    await audit(apps[0].database)


async def test_a_setting_changed_in_another_process_holds_at_the_next_press(open_app, database_url):
    here, there = await open_app(database_url), await open_app(database_url)
    table = await play.sit(here, [ANN, BO])

    await settings.choose(there, BO, "style", "words")
    update = await play.press_seat(here, *play.next_press(table))

    assert update.refusal is None
    assert update.panels[BO.user_id].player.style == "words"


async def test_an_old_copy_does_not_bring_a_deleted_player_back(apps):
    table = await play.sit(apps[0], [ANN, BO])

    await deletion.delete(apps[-1], BO.user_id)
    await play.wake(apps[0], table.id)

    for app in apps:
        kept = KEPT_TABLES.of(app).get(table.id)
        assert str(BO.user_id) not in repr(kept)
        assert str(ANN.user_id) in repr(kept)
