"""Seahaven through Discord: commands, presses and results."""

import pytest

from bot.services import limits
from bot.ui.screen import read_button_id
from engine.cards import label
from engine.seahaven import presses, rules, solver
from engine.seahaven.deals import deal
from engine.seahaven.variants import VARIANTS
from tests.club import button_id, buttons, enabled, game_id, labels, playable, shown, told

DEAL_1_BUTTONS = ["6♦", "8♠", "8♦", "Q♠", "6♣", "3♦", "8♣", "10♣", "6♠", "9♣", "––", "2♥", "6♥", "––"]


@pytest.fixture
async def board(club):
    return await club.open(club.ann, "seahaven play", deal=1)


async def test_the_board_shows_the_deal_and_fits_a_phone(board):
    assert not board.ephemeral
    assert labels(board)[:14] == DEAL_1_BUTTONS
    assert "2♥" not in enabled(board)
    assert "deal 1" in shown(board)
    assert "0 moves" in shown(board)
    assert max(map(len, shown(board).split("```")[1].splitlines())) <= 20


async def test_a_win_survives_restarts_and_reaches_the_leaderboard(club, board):
    line = await club.win(club.ann, board, short_of=5)
    await club.restart()
    for move in line[-5:]:
        await club.make(club.ann, board, move)
    assert f"**Won** in {len(line)} moves" in shown(board)
    assert f"Par is {len(line)}" in shown(board)
    await club.restart()
    leaders = shown(await club.open(club.ann, "leaderboard", game="seahaven"))
    assert "**#1** Ann · 1 deal won" in leaders
    assert "Your rank: #1" in leaders


async def test_a_press_costs_one_request_and_moves_no_other_button(club, board):
    before, requests = labels(board), len(club.env.http_requests)
    await club.ann.click(board, label="6♦")
    assert len(club.requests_since(requests)) == 1
    changed = {index: name for index, name in enumerate(labels(board)) if name != before[index]}
    assert changed == {0: "4♦", 10: "6♦"}


async def test_to_cell_replaces_the_move_to_a_column(club, board):
    await club.ann.click(board, label="8♣")
    assert labels(board)[9] == "8♣"
    await club.ann.click(board, label="To cell")
    assert labels(board)[9:11] == ["9♣", "8♣"]
    assert "1 move" in shown(board)
    assert "To cell" not in enabled(board)
    await club.ann.click(board, label="Undo")
    assert labels(board)[:14] == DEAL_1_BUTTONS


async def test_undo_takes_back_each_press_with_its_automatic_moves(club, board):
    screens = []
    for move in solver.shortest(deal(1))[:-1]:
        screens.append(shown(board))
        await club.make(club.ann, board, move)
    assert sum((await club.game(board)).position.foundations) > 0
    while screens:
        await club.ann.click(board, label="Undo")
        assert shown(board) == screens.pop()
    assert "Undo" not in enabled(board)


async def test_a_replay_adds_nothing_and_no_rate_passes_one(club):
    for _ in range(2):
        board = await club.open(club.ann, "seahaven play", deal=1)
        await club.win(club.ann, board, short_of=20)
        await club.ann.click(board, label="Restart")
        await club.win(club.ann, board)
    await club.ann.click(await club.open(club.ann, "seahaven play", deal=1), label="Give up")
    assert await club.record(club.ann, "seahaven:standard") == {"played": 1, "won": 1, "won_unassisted": 1}


async def test_a_stranger_gets_a_private_reason(club, board):
    before = shown(board)
    assert "someone else's game" in told(await club.bo.click(board, label="6♦"))
    assert shown(board) == before


async def test_a_double_tap_is_absorbed(club, board):
    pressed = button_id(board, "6♦")
    await club.ann.click(board, custom_id=pressed)
    second = await club.press_id(club.ann, board, pressed)
    assert second.acknowledged
    assert not told(second)
    assert (await club.game(board)).moves == 1


async def test_a_stale_board_is_redrawn(club, board):
    newer = await club.open(club.ann, "seahaven resume")
    assert club.public_messages()[-1].id == newer.id
    await club.ann.click(newer, label="6♦")
    assert "out of date" in told(await club.ann.click(board, label="8♠"))
    assert shown(board) == shown(newer)
    assert (await club.game(board)).moves == 1


async def test_a_crash_between_commit_and_edit_makes_no_second_move(club, board):
    for route in ("/interactions/*", "/channels/*"):
        club.env.inject_error("*", route, status=403, times=None)
    await club.ann.click(board, label="6♦")
    assert "0 moves" in shown(board)
    club.env.backend.faults.clear()
    await club.restart()
    await club.ann.click(board, label="6♦")
    assert "1 move" in shown(board)


async def test_an_answer_that_comes_too_late_still_updates_the_board(club, board):
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=None)
    await club.ann.click(board, label="6♦")
    assert "1 move" in shown(board)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("card:2H", "2♥ has nowhere to go"),
        ("move:6D1", "6♦ cannot be built on that column"),
        ("move:JDc", "J♦ lies under another card"),
        ("move:XXc", "already on its foundation"),
        ("card:nonsense", "no longer does anything"),
        ("teleport:", "no longer does anything"),
        ("undo:", "no move to take back"),
        ("solution:", "after you give up"),
    ],
)
async def test_an_illegal_press_names_its_reason(club, board, action, reason):
    assert reason in told(await club.press_id(club.ann, board, f"sh:{game_id(board)}:0:{action}"))
    assert (await club.game(board)).revision == 0


async def test_a_dead_end_is_announced_with_a_new_deal(club):
    board = await club.open(club.ann, "seahaven play", deal=2)
    for _ in range(20):
        if playable(board):
            await club.ann.click(board, label=playable(board)[0])
    assert "No moves left" in shown(board)
    assert "Undo" in enabled(board)
    first = game_id(board)
    await club.ann.click(board, label="New deal")
    assert await club.sql("SELECT id, status FROM seahaven_games ORDER BY id") == [
        (first, "given-up"),
        (game_id(board), "playing"),
    ]


async def test_a_new_game_keeps_the_old_one_and_resume_asks_which(club, board):
    await club.ann.click(board, label="6♦")
    ann, channel = club.elsewhere(club.ann)
    second = (await ann.slash(channel, "seahaven play", deal=2)).response
    assert "unfinished game is kept" in shown(second)
    question = await club.open(club.ann, "seahaven resume")
    assert question.ephemeral
    resumed = (await club.ann.click(question, label="Seahaven · deal 1 · 1 move")).response
    assert not resumed.ephemeral
    assert labels(resumed) == labels(board)
    await club.ann.click(question, label="Seahaven · deal 1 · 1 move")
    assert club.public_messages()[-1].id == resumed.id


async def test_only_the_first_game_says_what_to_press(club, board):
    assert "Press a blue button" in shown(board)
    await club.ann.click(board, label="Give up")
    await club.ann.click(board, label="New deal")
    assert "Press a blue button" not in shown(board)


async def test_it_works_in_direct_messages(club):
    user = club.ann.user
    board = (await user.slash("seahaven play", deal=1)).response
    await club.win(user, board)
    assert "Deals won: 1 of 1" in shown((await user.slash("stats")).response)
    assert "only on a server" in told(await user.slash("leaderboard", game="seahaven"))
    assert "Nobody is here yet" in shown(await club.open(club.ann, "leaderboard", game="seahaven"))


async def test_the_limits_are_named(club, board, monkeypatch):
    monkeypatch.setattr(limits, "MOVES_PER_GAME", 1)
    await club.ann.click(board, label="6♦")
    assert "1 moves at most" in told(await club.ann.click(board, label="8♠"))
    for _ in range(limits.OPEN_SEAHAVEN_GAMES - 1):
        await club.open(club.ann, "seahaven play", deal=3, rules="freecell")
    assert "25 unfinished games" in told(await club.slash(club.ann, "seahaven play"))
    assert len(buttons(await club.open(club.ann, "seahaven resume"))) == limits.OPEN_SEAHAVEN_GAMES


async def test_a_flood_of_presses_is_refused_until_it_stops(club, board):
    answers = [told(await club.bo.click(board, label="6♦")) for _ in range(limits.PRESS_BURST + 1)]
    assert ["too fast" in answer for answer in answers[-2:]] == [False, True]
    await club.env.advance_time(1)
    assert "too fast" not in told(await club.bo.click(board, label="6♦"))


@pytest.mark.parametrize("name", VARIANTS)
async def test_every_variant_is_won_with_card_presses_and_counted_apart(club, name):
    board = await club.open(club.ann, "seahaven play", deal=1, rules=name)
    position = rules.settle(deal(1, VARIANTS[name]))
    for move in solver.solve_short(position).moves:
        card = presses.pressed_card(position, move)
        options = presses.choices(position, card)
        await club.ann.click(board, label=label(card))
        if len(options) > 1:
            await club.ann.click(board, custom_id=buttons(board)[options.index(move)]["custom_id"])
        elif options != [move] and "To cell" in labels(board):
            await club.ann.click(board, label="To cell")
        position = rules.play(position, move)
        assert (await club.game(board)).position == position
    assert "**Won**" in shown(board)
    for other in VARIANTS:
        leaders = shown(await club.open(club.ann, "leaderboard", game="seahaven", rules=other))
        assert ("Ann" in leaders) == (other == name)


async def test_a_choice_can_be_cancelled(club):
    number, card = next(
        (number, card)
        for number in range(1, 100)
        for position in [rules.settle(deal(number, VARIANTS["freecell"]))]
        for card in position.exposed()
        if len(presses.choices(position, card)) > 1
    )
    board = await club.open(club.ann, "seahaven play", deal=number, rules="freecell")
    before = labels(board)
    await club.ann.click(board, label=label(card))
    assert {read_button_id(each["custom_id"]).action for each in buttons(board)} == {"move", "cancel"}
    await club.ann.click(board, label="Cancel")
    assert labels(board) == before
    assert (await club.game(board)).moves == 0
