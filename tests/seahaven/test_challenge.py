"""Trying the deal of someone else's finished board."""

import pytest

from bot.pages.service import exports
from engine.seahaven import solver
from engine.seahaven.rules import play
from tests.engine.seahaven.positions import legal_moves
from tests.support.audit import audit
from tests.support.club import button_id, labels, opened, playable, shown, told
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
    return opened(await person.click(result, label="Try this deal"))


def listed(board):
    return (
        shown(board)
        .partition("First tries**\n")[2]
        .split("\n\n")[0]
        .replace("**", "")
        .replace("#", "")
        .splitlines()
    )


async def test_a_friend_plays_the_same_cards_in_private_and_only_first_tries_are_listed(club, result):
    assert "Press **Try this deal**" in told(await club.bo.click(result, label="New deal"))
    board = await tried(club.bo, result)
    assert board.ephemeral and (await club.game(board)).dealt == (await club.game(result)).dealt

    await win_in(club, club.bo, board, PAR)

    assert listed(result) == listed(board) == ["1 Bo · 9 moves", "2 Ann · 10 moves"]
    again = await tried(club.ann, result)
    await win_in(club, club.ann, again, PAR)
    assert "★☆☆" in shown(again) and listed(result) == listed(again) == listed(board)
    await audit(club.app.database)
    assert "first try at 2" in str(await exports.export(club.app, club.ann.id))


async def test_a_shared_win_shows_who_beat_it_also_after_a_restart(club):
    board = await club.open(club.ann, "seahaven play", deal=2, private=True)
    await win_in(club, club.ann, board, PAR + 1)
    await club.ann.click(board, label="Share")
    [post] = club.posted_by_the_bot()
    await club.restart()

    await win_in(club, club.bo, await tried(club.bo, post), PAR)

    assert listed(club.posted_by_the_bot()[0]) == ["1 Bo · 9 moves", "2 Ann · 10 moves"]


async def test_help_ranks_below_every_win_without_it_and_giving_up_last(club, result):
    await give_up(club.cy, await tried(club.cy, result))
    await club.ed.click(board := await tried(club.ed, result), label=playable(board)[0])
    await give_up(club.ed, board)
    board = await tried(club.di, result)
    await take_help(club.di, board, "Check")
    await win_in(club, club.di, board, PAR)

    assert listed(result) == ["1 Ann · 10 moves", "2 Di · 9 moves · assisted", "– Ed · gave up"]


async def test_moves_in_a_game_that_was_left_unfinished_elsewhere_count_as_help(club, result):
    bo, channel = club.elsewhere(club.bo)
    other = (await bo.slash(channel, "seahaven play", deal=2)).response
    await bo.click(other, label=playable(other)[0])

    await win_in(club, club.bo, await tried(club.bo, result), PAR)

    assert listed(result)[1] == "2 Bo · 9 moves · assisted"


@pytest.mark.parametrize("way", ["hides", "deletes", "is reset", "all are reset"])
async def test_someone_who_has_gone_from_the_leaderboard_is_not_listed(club, result, way):
    await win_in(club, club.bo, await tried(club.bo, result), PAR)
    assert "Bo" in shown(result)
    await club.restart()
    if way == "deletes":
        await club.delete_data(club.bo)
    elif way == "hides":
        await club.bo.click(await club.open(club.bo, "settings"), label="Hide me: off")
    else:
        await club.confirm(
            club.manager, "admin reset", **{"player": club.bo} if way == "is reset" else {"game": "seahaven"}
        )

    assert "Bo" not in shown(result)


async def test_a_result_lists_its_player_also_below_the_best(club, result):
    for person in [club.member(f"P{number}") for number in range(5)]:
        await win_in(club, person, await tried(person, result), PAR)
    assert listed(result) == [*(f"1 P{number} · 9 moves" for number in range(5)), "6 Ann · 10 moves"]
    assert "played these cards before" in shown(await tried(club.ann, result))


async def test_many_old_posts_lose_a_name_a_few_at_a_time(club):
    for deal in range(1, 8):
        board = await club.open(club.ann, "seahaven play", deal=deal, private=True)
        await club.ann.click(board, label=playable(board)[0])
        await give_up(club.ann, board)
        await club.ann.click(board, label="Share")
    await club.env.advance_time(2 * 3600)

    await club.delete_data(club.ann)

    assert sum("Ann" in shown(post) for post in club.posted_by_the_bot()) == 4
    await club.env.advance_time(15)
    assert ["Ann" in shown(post) for post in club.posted_by_the_bot()] == [False] * 7


async def test_a_try_that_is_finished_on_another_server_is_listed_where_it_began(club, result):
    await tried(club.bo, result)
    bo, channel = club.elsewhere(club.bo)

    await win_in(club, bo, (await bo.slash(channel, "seahaven resume")).response, PAR)

    assert listed(result) == ["1 Bo · 9 moves", "2 Ann · 10 moves"]


async def test_a_post_keeps_the_servers_language_when_it_is_redrawn_from_elsewhere(club):
    await club.slash(club.manager, "admin defaults", language="da")
    board = await club.open(club.ann, "seahaven play", deal=2, private=True)
    await win_in(club, club.ann, board, PAR)
    await club.ann.click(board, label="Share")
    [post] = club.posted_by_the_bot()
    before = labels(post)
    ann, channel = club.elsewhere(club.ann)

    await ann.click((await ann.slash(channel, "settings")).response, label="Hide me: off")

    assert "Ann" not in shown(post) and labels(post) == before != ["Try this deal"]


async def test_the_rules_come_along_and_a_second_tap_deals_nothing(club):
    result = await club.open(club.ann, "seahaven play", deal=5, rules="freecell")
    await give_up(club.ann, result)
    pressed = button_id(result, "Try this deal")
    for person in (club.bo, club.cy):
        await person.click(result, custom_id=pressed)
        assert not told(await person.click(result, custom_id=pressed))
    await club.env.advance_time(60)
    assert opened(await club.bo.click(result, custom_id=pressed)).embeds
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
