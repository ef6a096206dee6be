"""The copy of a Seahaven game in memory saves a read, and never outvotes the database."""

import pytest

from bot.core.presses import Refusal
from bot.pages.service import deletion, settings
from bot.seahaven.model import KEPT_GAMES
from tests.support import play
from tests.support.audit import audit
from tests.support.play import ANN

pytestmark = pytest.mark.database


async def test_a_move_reads_nothing(app, statements):
    game, line = await play.deal(app)
    game = await play.follow(app, game, line[:1])
    statements.clear()

    await play.move(app, game, line[1])

    assert statements == ["UPDATE", "INSERT", "COMMIT"]


async def test_two_processes_can_take_turns_and_an_old_copy_moves_nothing(open_app, database_url):
    here, there = await open_app(database_url), await open_app(database_url)
    game, line = await play.deal(here)
    old = await play.follow(here, game, line[:1])
    game = await play.follow(there, old, line[1:2])

    assert (await play.move(here, old, line[1])).stale
    assert (await play.follow(here, game, line[2:])).game.status == "won"
    await audit(here.database)


async def test_a_style_chosen_in_another_process_shows_at_the_next_move(open_app, database_url):
    here, there = await open_app(database_url), await open_app(database_url)
    game, line = await play.deal(here)
    game = await play.follow(here, game, line[:1])

    await settings.choose(there, ANN, "style", "words")
    board = await play.move(here, game, line[1])

    assert (board.stale, board.stored.style, board.game.moves) == (None, "words", 2)


async def test_a_deleted_game_is_gone_from_memory_too(apps):
    game, line = await play.deal(apps[0])
    game = await play.follow(apps[0], game, line[:1])

    await deletion.delete(apps[-1], ANN.user_id)

    assert KEPT_GAMES.of(apps[-1]).get(game.id) is None
    with pytest.raises(Refusal, match="game-gone"):
        await play.move(apps[0], game, line[1])
    assert KEPT_GAMES.of(apps[0]).get(game.id) is None
