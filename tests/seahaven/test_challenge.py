"""Trying the deal of someone else's finished board."""

import pytest

from bot.pages.service import deletion, exports
from engine.seahaven import solver
from engine.seahaven.rules import play
from tests.engine.seahaven.positions import legal_moves
from tests.support.audit import audit
from tests.support.club import button_id, labels, playable, shown, told
from tests.support.seahaven_play import give_up, make, take_help, win

pytestmark = pytest.mark.database

PAR = 9


@pytest.fixture
async def result(club):
    board = await club.open(club.ann, "seahaven play", deal=2)
    await win_in(club, club.ann, board, PAR + 1)
    return board


async def win_in(club, person, board, count):
    position = (await club.game(board)).position
    if count > PAR:
        lengths = {len(solver.shortest(play(position, move)) or ()): move for move in legal_moves(position)}
        await make(club, person, board, lengths[count - 1])
    await win(club, person, board)


async def tried(person, result):
    return (await person.click(result, label="Try this deal")).response


def listed(board):
    return shown(board).partition("on this deal**\n")[2].split("\n\n")[0].replace("**", "").splitlines()


async def test_a_friend_plays_the_same_cards_and_is_compared(club, result):
    assert listed(result) == ["1 Ann · 10 moves · first try"]
    assert "Press **Try this deal**" in told(await club.bo.click(result, label="New deal"))
    board = await tried(club.bo, result)
    stored = await club.stored_game(board)
    assert (stored.user_id, stored.game.dealt, board.ephemeral) == (
        club.bo.id,
        (await club.game(result)).dealt,
        False,
    )
    await win_in(club, club.bo, board, PAR)
    assert "1 move fewer than Ann." in shown(board)
    assert listed(board) == ["1 Bo · 9 moves · first try", "2 Ann · 10 moves · first try"]
    assert "1 move more than Bo." in shown(result)
    assert listed(result) == listed(board)

    again = await tried(club.ann, board)
    await win_in(club, club.ann, again, PAR)
    assert "Level with Bo." in shown(again)
    assert listed(again) == ["1 Bo · 9 moves · first try", "1 Ann · 9 moves · repeat"]
    worse = await tried(club.bo, again)
    await win_in(club, club.bo, worse, PAR + 1)
    assert "**Bo** · repeat" in shown(worse)
    assert "1 move more than Ann." in shown(worse)
    assert listed(worse) == listed(again)
    await audit(club.app.database)
    (exported,) = (await exports.export(club.app, club.ann.id))["seahaven_results"]
    assert (exported["moves"], exported["repeat"]) == (PAR, True)


async def test_help_ranks_last_and_a_players_own_line_is_always_there(club, result):
    for person in (club.bo, club.cy):
        await win_in(club, person, await tried(person, result), PAR + 1)
    board = await tried(club.di, result)
    await take_help(club.di, board, "Check")
    await win_in(club, club.di, board, PAR)
    assert "Behind Ann, who had no help." in shown(board)
    assert listed(board)[3:] == ["4 Di · 9 moves · first try · assisted"]
    board = await tried(club.ed, result)
    await give_up(club.ed, board)
    assert len(listed(board)) == 3


async def test_a_game_that_was_left_unfinished_elsewhere_makes_a_repeat(club, result):
    bo, channel = club.elsewhere(club.bo)
    other = (await bo.slash(channel, "seahaven play", deal=2)).response
    await bo.click(other, label=playable(other)[0])
    board = await tried(club.bo, result)
    await win_in(club, club.bo, board, PAR)
    assert listed(board)[0] == "1 Bo · 9 moves · repeat"
    await give_up(bo, other)
    assert listed(other) == []


@pytest.mark.parametrize("way", ["hides", "deletes"])
async def test_someone_who_has_gone_from_the_leaderboard_is_not_named(club, result, way):
    if way == "deletes":
        await deletion.delete(club.app, club.ann.id)
    else:
        await club.ann.click(await club.open(club.ann, "settings"), label="Hide me: off")
    board = await tried(club.bo, result)
    await win_in(club, club.bo, board, PAR)
    assert "Ann" not in shown(board)
    assert len(listed(board)) == 1


async def test_the_rules_come_along_and_a_second_tap_deals_nothing(club):
    result = await club.open(club.ann, "seahaven play", deal=5, rules="freecell")
    await give_up(club.ann, result)
    pressed = button_id(result, "Try this deal")
    for person in (club.bo, club.cy):
        await person.click(result, custom_id=pressed)
        assert not told(await person.click(result, custom_id=pressed))
    await club.env.advance_time(60)
    assert "already" in told(await club.bo.click(result, custom_id=pressed))
    assert await club.sql("SELECT variant, deal FROM seahaven_games") == [("freecell", 5)] * 3


async def test_the_daily_deal_is_never_offered(club):
    board = await club.open(club.ann, "seahaven daily")
    await give_up(club.ann, board)
    assert "Try this deal" not in labels(board)
    await club.ann.click(board, label="Share")
    (shared,) = club.posted_by_the_bot() or club.public_messages()
    assert labels(shared) == ["Play today's Seahaven"]
    for argument in ("standard.None", "standard.0", "standard.2147483648", "daily.1", ""):
        assert "no longer" in told(await club.press_id(club.bo, shared, f"sh:0:0:try:{argument}"))
