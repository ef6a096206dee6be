import pytest

from bot.services import settings
from tests.storage import play
from tests.storage.play import ANN, BO

pytestmark = pytest.mark.database


async def test_noting_the_offer_is_one_write_and_costs_the_next_press_no_read(app, statements):
    table = await play.sit(app, [ANN, BO])
    statements.clear()

    await settings.note_auto_was_offered(app, ANN, table.id)
    update = await play.press_seat(app, *play.next_press(table))

    assert statements == ["INSERT", "COMMIT", "UPDATE", "COMMIT"]
    assert update.panels[ANN.user_id].player == await settings.current(app, ANN)
    assert update.panels[ANN.user_id].player.auto == "off"


@pytest.mark.parametrize(("name", "value", "auto"), [("auto", "all", "all"), ("style", "words", "off")])
async def test_it_overrules_no_choice(app, name, value, auto):
    table = await play.sit(app, [ANN, BO])
    await settings.choose(app, ANN, name, value)

    await settings.note_auto_was_offered(app, ANN, table.id)

    player = await settings.current(app, ANN)
    assert (getattr(player, name), player.auto) == (value, auto)
