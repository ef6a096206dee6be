"""Seahaven through Discord: commands, presses and results."""

import pytest

from bot.core import presses
from bot.core.app import Caller
from bot.core.presses import read_button_id
from bot.pages.service import settings
from bot.seahaven.service import start
from engine.cards import label
from engine.seahaven import presses as seahaven_presses
from engine.seahaven import rules, solver
from engine.seahaven.deals import deal
from engine.seahaven.game import course
from engine.seahaven.variants import VARIANTS
from tests.support.club import button_id, buttons, enabled, game_id, labels, playable, shown, told
from tests.support.seahaven_play import give_up, make, under_more, win

DEAL_1_BUTTONS = ["6♦", "8♠", "8♦", "Q♠", "6♣", "3♦", "8♣", "10♣", "6♠", "9♣", "––", "2♥", "6♥", "––"]


def cards(board):
    return [each["label"] for each in buttons(board) if ":card:" in each["custom_id"]]


@pytest.fixture
async def board(club):
    return await club.open(club.ann, "seahaven play", deal=1)


async def test_the_board_shows_the_deal(board):
    assert not board.ephemeral
    assert cards(board) == DEAL_1_BUTTONS
    assert "2♥" not in enabled(board)
    assert "deal 1" in shown(board)
    assert "0 moves" in shown(board)
    assert max(map(len, shown(board).split("```")[1].splitlines())) <= 26


@pytest.mark.database
async def test_a_win_survives_restarts_and_reaches_the_leaderboard(club, board):
    line = await win(club, club.ann, board, short_of=5)
    await club.restart()
    for move in line[-5:]:
        await make(club, club.ann, board, move)
    assert f"**Won** in {len(line)} moves" in shown(board)
    assert f"Par, the shortest win, is {len(line)}" in shown(board)
    await club.restart()
    leaders = shown(await club.open(club.ann, "leaderboard", game="seahaven"))
    assert "**#1** Ann · 1 deal won" in leaders
    assert "Your rank: #1" in leaders


async def test_a_press_costs_one_request_and_moves_no_other_button(club, board):
    before, requests = cards(board), len(club.env.http_requests)
    await club.ann.click(board, label="6♦")
    assert len(club.requests_since(requests)) == 1
    changed = {index: name for index, name in enumerate(cards(board)) if name != before[index]}
    assert changed == {0: "4♦", 10: "6♦"}


async def test_cell_instead_replaces_the_move_to_a_column(club, board):
    await club.ann.click(board, label="8♣")
    assert cards(board)[9] == "8♣"
    await club.ann.click(board, label="Cell instead")
    assert cards(board)[9:11] == ["9♣", "8♣"]
    assert "1 move" in shown(board)
    assert "Cell instead" not in labels(board)
    await club.ann.click(board, label="Undo")
    assert cards(board) == DEAL_1_BUTTONS


async def test_undo_takes_back_each_press_with_its_automatic_moves(club, board):
    screens = []
    for move in solver.shortest(deal(1))[:-1]:
        screens.append(shown(board).split("```")[1])
        await make(club, club.ann, board, move)
    assert sum((await club.game(board)).position.foundations) > 0
    while screens:
        await club.ann.click(board, label="Undo")
        assert shown(board).split("```")[1] == screens.pop()
    assert "Undo" not in enabled(board)


async def test_a_replay_adds_nothing_and_no_rate_passes_one(club):
    for _ in range(2):
        board = await club.open(club.ann, "seahaven play", deal=1)
        await win(club, club.ann, board, short_of=20)
        await under_more(club.ann, board, "Restart")
        await win(club, club.ann, board)
    await give_up(club.ann, await club.open(club.ann, "seahaven play", deal=1))
    record = await club.record(club.ann, "seahaven:standard")
    assert (record["played"], record["won"], record["won_unassisted"]) == (1, 1, 1)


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


@pytest.mark.parametrize("restarts", [False, True])
async def test_resume_retires_the_old_board(club, board, restarts):
    if restarts:
        await club.restart()
    newer = await club.open(club.ann, "seahaven resume")
    assert club.public_messages()[-1].id == newer.id
    newest = await club.open(club.ann, "seahaven resume")
    for old in (board, newer):
        assert (shown(old), labels(old)) == ("This game goes on in a newer message.", [])
    assert cards(newest) == DEAL_1_BUTTONS


async def test_a_stale_board_is_redrawn(club, board):
    pressed = button_id(board, "8♠")
    newer = await club.open(club.ann, "seahaven resume")
    await club.ann.click(newer, label="6♦")
    assert "out of date" in told(await club.press_id(club.ann, board, pressed))
    assert buttons(board) == buttons(newer)
    assert (await club.game(board)).moves == 1


async def test_a_crash_between_commit_and_edit_makes_no_second_move(club, board):
    for route in ("/interactions/*", "/webhooks/*", "/channels/*"):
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
        ("move:XXc", "no longer does anything"),
        ("card:nonsense", "no longer does anything"),
        ("teleport:", "no longer does anything"),
        ("undo:", "no move to take back"),
        ("solution:", "after you give up"),
    ],
)
async def test_an_illegal_press_names_its_reason(club, board, action, reason):
    assert reason in told(await club.press_id(club.ann, board, f"sh:{game_id(board)}:0:{action}"))
    assert (await club.stored_game(board)).revision == 0


async def test_a_dead_end_names_the_ways_out(club):
    board = await club.open(club.ann, "seahaven play", deal=2)
    await under_more(club.ann, board, "Stop coach")
    for _ in range(20):
        if playable(board):
            await club.ann.click(board, label=playable(board)[0])
    assert "**No moves left.** Undo, or Check." in shown(board)
    assert enabled(board) == ["Start coach", "Undo", "Check", "More"]


@pytest.mark.database
async def test_a_new_game_keeps_the_old_one_and_resume_asks_which(club, board):
    await club.ann.click(board, label="6♦")
    before = labels(board)
    ann, channel = club.elsewhere(club.ann)
    second = (await ann.slash(channel, "seahaven play", deal=1)).response
    assert "Last game kept" in shown(second)
    question = await club.open(club.ann, "seahaven resume")
    assert question.ephemeral
    assert "**2** · Seahaven · deal 1\n-# 1 move · <t:" in shown(question)
    pressed = button_id(question, "2")
    await club.ann.click(question, custom_id=pressed)
    (resumed,) = club.posted_by_the_bot()
    assert (labels(resumed), labels(board)) == (before, [])
    assert not buttons(question)
    await club.press_id(club.ann, question, pressed)
    assert club.public_messages()[-1].id == resumed.id


async def test_a_game_that_has_ended_leaves_the_list(club, board):
    await club.open(club.ann, "seahaven play", deal=2)
    question = await club.open(club.ann, "seahaven resume")
    await give_up(club.ann, board)
    assert not (await club.ann.click(question, label="2")).followups
    assert "Seahaven · deal 1 has ended" in shown(question)
    assert labels(question) == ["1", "Cancel"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"deal": 1, "difficulty": "easy"}, "A difficulty picks"),
        ({"unchecked": True, "difficulty": "easy"}, "A difficulty picks"),
        ({"deal": 1, "unchecked": True}, "Unchecked is about random deals"),
        ({"deal": 1, "unchecked": False}, "Unchecked is about random deals"),
    ],
)
async def test_no_option_is_ignored_without_a_word(club, options, reason):
    assert reason in told(await club.slash(club.ann, "seahaven play", **options))


async def test_it_works_in_direct_messages(club):
    user = club.ann.user
    board = (await user.slash("seahaven play", deal=1)).response
    await win(club, user, board)
    assert "This week: 3 ★\n" in shown(board)
    assert "Deals won: 1 of 1" in shown((await user.slash("stats")).response)
    assert "only on a server" in told(await user.slash("leaderboard", game="seahaven"))
    assert "Nobody is here yet" in shown(await club.open(club.ann, "leaderboard", game="seahaven"))


async def test_the_limits_are_named(club, board, monkeypatch):
    monkeypatch.setattr(course, "MOST_MOVES", 1)
    await club.ann.click(board, label="6♦")
    assert "1 moves at most" in told(await club.ann.click(board, label="8♠"))
    for _ in range(start.OPEN_SEAHAVEN_GAMES - 1):
        await club.open(club.ann, "seahaven play", deal=3, rules="freecell")
    assert "25 unfinished games" in told(await club.slash(club.ann, "seahaven play"))
    question = await club.open(club.ann, "seahaven resume")
    offered = [button_id(question, name) for name in labels(question) if name.isdigit()]
    while "Next" in enabled(question):
        await club.ann.click(question, label="Next")
        offered += [button_id(question, name) for name in labels(question) if name.isdigit()]
    assert len(set(offered)) == start.OPEN_SEAHAVEN_GAMES


async def test_a_flood_of_presses_is_refused_until_it_stops(club, board):
    answers = [told(await club.bo.click(board, label="6♦")) for _ in range(presses.PRESS_BURST + 1)]
    assert ["too fast" in answer for answer in answers[-2:]] == [False, True]
    await club.env.advance_time(1)
    assert "too fast" not in told(await club.bo.click(board, label="6♦"))


@pytest.mark.slow
@pytest.mark.parametrize("name", VARIANTS)
async def test_every_variant_is_won_with_card_presses_and_counted_apart(club, name):
    board = await club.open(club.ann, "seahaven play", deal=1, rules=name)
    position = rules.settle(deal(1, VARIANTS[name]))
    for move in solver.solve_short(position).moves:
        await make(club, club.ann, board, move)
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
        if len(seahaven_presses.choices(position, card)) > 1
    )
    board = await club.open(club.ann, "seahaven play", deal=number, rules="freecell")
    before = labels(board)
    await club.ann.click(board, label=label(card))
    assert {read_button_id(each["custom_id"]).action for each in buttons(board) if not each["disabled"]} == {
        "move",
        "cancel",
    }
    await club.ann.click(board, label="Cancel")
    assert labels(board) == before
    assert (await club.game(board)).moves == 0


async def test_a_result_leads_with_its_stars_and_the_week(club, board):
    async def result(person):
        board = await club.open(person, "seahaven play", deal=1)
        await win(club, person, board)
        return shown(board)

    assert "★★★\nThis week: 3 ★ · #1 of 1" in await result(club.ann)
    assert "for a repeat\nOnly your best other game counts today: 3 ★\nThis week: 3 ★" in await result(
        club.ann
    )
    await settings.choose(club.app, Caller(club.bo.id, "Bo", 0, 0, 0), "hidden", "on")
    assert "★★★\n\n**Won**" in await result(club.bo)
