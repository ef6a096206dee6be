"""Hints, checks, solutions, random deals and the daily deal."""

import pytest

from bot.ledger.days import Streak
from engine.cards import label
from engine.seahaven import rules, solver
from engine.seahaven.deals import deal
from engine.seahaven.difficulty import difficulty_of
from engine.seahaven.variants import VARIANTS
from tests.support.club import CARD_LABELS, button_id, enabled, game_id, labels, playable, shown, told
from tests.support.seahaven_play import ask_for, follow_hint, give_up, take_help, under_more, win

DAY = 24 * 60 * 60
UNWINNABLE = 21


@pytest.mark.parametrize("name", VARIANTS)
async def test_following_hints_wins_but_is_not_ranked(club, name):
    board = await club.open(club.ann, "seahaven play", deal=3, rules=name)
    seen = set()
    while "Hint" in labels(board):
        await take_help(club.ann, board, "Hint")
        assert "**Hint:**" in shown(board)
        await follow_hint(club.ann, board)
        position = (await club.game(board)).position
        assert position not in seen
        seen.add(position)
    assert "**Won**" in shown(board)
    assert "★☆☆" in shown(board)
    record = await club.record(club.ann, f"seahaven:{name}")
    assert (record["played"], record["won"], record["won_unassisted"]) == (1, 1, 0)
    assert "Ann" not in shown(await club.open(club.ann, "leaderboard", game="seahaven", rules=name))


async def test_a_double_tap_on_hint_or_its_yes_keeps_the_hint(club):
    board = await club.open(club.ann, "seahaven play", deal=1)
    await club.ann.click(board, label="Hint")
    for name in ("Yes, give a hint", "Hint"):
        pressed = button_id(board, name)
        await club.ann.click(board, custom_id=pressed)
        assert not told(await club.press_id(club.ann, board, pressed))
        assert "**Hint:**" in shown(board)
        await follow_hint(club.ann, board)


@pytest.mark.parametrize("asked_with", ["Check", "Hint"])
async def test_check_names_the_losing_move_and_rewind_returns_to_before_it(club, asked_with):
    board = await club.open(club.ann, "seahaven play", deal=2)
    await take_help(club.ann, board, "Check")
    assert "can still be won" in shown(board)
    positions, pressed = [(await club.game(board)).position], []
    while playable(board) and len(pressed) < 20:
        pressed.append(playable(board)[0])
        await club.ann.click(board, label=pressed[-1])
        positions.append((await club.game(board)).position)
    lost_at = [solver.solve(position).winnable for position in positions].index(False)
    # A stuck board has Check where Hint was, and an older message of it still has Hint.
    await club.press_id(club.ann, board, button_id(board, "Check").replace("check", asked_with.lower()))
    assert f"move {lost_at} lost it, which was `{pressed[lost_at - 1]}`" in shown(board)
    await club.ann.click(board, label="Rewind")
    game = await club.game(board)
    assert (game.position, game.moves, game.assisted) == (positions[lost_at - 1], lost_at - 1, True)
    assert "Rewound to " in shown(board)
    await club.ann.click(board, label="Undo")
    assert (await club.game(board)).position == positions[-1]


async def test_a_deal_that_cannot_be_won_has_no_rewind_and_no_solution(club):
    board = await club.open(club.ann, "seahaven play", deal=UNWINNABLE)
    await take_help(club.ann, board, "Check")
    assert "no win, even from the start" in shown(board)
    assert "Rewind" not in labels(board)

    board = await club.open(club.bo, "seahaven play", deal=UNWINNABLE)
    await give_up(club.bo, board)
    assert "nobody could have won it" in shown(board)
    assert "Solution" not in shown(board) + str(labels(board))
    posted = button_id(board, "Review").replace("review", "solution")
    assert "no solution" in told(await club.press_id(club.bo, board, posted))


@pytest.mark.database
async def test_the_solution_is_private_and_marks_other_games_of_the_deal(club):
    running = await club.open(club.ann, "seahaven play", deal=1)
    board = await club.open(club.ann, "seahaven play", deal=1)
    await give_up(club.ann, board)
    par = len(solver.shortest(deal(1)))
    assert f"Par, the shortest win, is {par}" in shown(board)
    assert not (await club.game(running)).assisted
    steps = (await club.ann.click(board, label="Solution")).response
    assert steps.ephemeral
    while "Next" in enabled(steps):
        await club.ann.click(steps, label="Next")
    assert f"Solution: {par} of {par}" in shown(steps)
    assert "Every card is home" in shown(steps)
    assert (await club.game(running)).assisted
    ann, channel = club.elsewhere(club.ann)
    assert "assisted" in shown((await ann.slash(channel, "seahaven play", deal=1)).response)
    assert "assisted" not in shown(await club.open(club.bo, "seahaven play", deal=1))


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
async def test_a_random_deal_is_winnable_and_as_hard_as_asked(club, difficulty):
    board = await club.open(club.ann, "seahaven play", difficulty=difficulty)
    for _ in range(2):
        game = await club.game(board)
        assert game.dealt == deal(game.deal)
        assert solver.solve(game.dealt).winnable
        assert difficulty_of(game.dealt) == difficulty
        await give_up(club.ann, board)
        (board,) = (await club.ann.click(board, label="New deal")).followups


async def test_an_unchecked_deal_is_taken_as_it_comes(club):
    dealt = []
    for _ in range(20):
        dealt.append((await club.game(await club.open(club.ann, "seahaven play", unchecked=True))).dealt)
    assert {solver.solve(each).winnable for each in dealt} == {True, False}


async def test_the_daily_is_private_shared_and_one_attempt_everywhere(club):
    board = await club.open(club.ann, "seahaven daily")
    game = await club.game(board)
    assert board.ephemeral
    assert game.deal is None
    assert (await club.game(await club.open(club.bo, "seahaven daily"))).dealt == game.dealt
    await club.ann.click(board, label=playable(board)[0])
    await club.ann.click(board, label="Undo")
    await club.ann.click(board, label=playable(board)[0])
    await under_more(club.ann, board, "Restart")
    await club.restart()
    ann, channel = club.elsewhere(club.ann)
    again = (await ann.slash(channel, "seahaven daily")).response
    assert game_id(again) == game_id(board)
    assert "2 moves" in shown(again)
    resumed = await club.open(club.ann, "seahaven resume")
    assert resumed.ephemeral
    line = await win(club, club.ann, resumed)
    for person, where in ((club.ann, club.channel), (ann, channel)):
        leaders = (await person.slash(where, "leaderboard", game="daily")).response
        assert f"**#1** Ann · {len(line) + 2} moves" in shown(leaders)
    assert not club.public_messages()
    assert "**Won**" in shown(await club.open(club.ann, "seahaven daily"))


@pytest.mark.database
async def test_the_daily_ranks_unassisted_then_moves_then_time(club):
    boards = {person: await club.open(person, "seahaven daily") for person in club.people[:4]}
    await under_more(club.ann, boards[club.ann], "Check")
    await club.ann.click(boards[club.ann], label="Yes, check")
    await club.bo.click(boards[club.bo], label=playable(boards[club.bo])[0])
    await club.bo.click(boards[club.bo], label="Undo")
    for person in (club.ann, club.bo, club.di, club.cy):
        await club.env.advance_time(30)
        await win(club, person, boards[person])
    leaders = shown(await club.open(club.ann, "leaderboard", game="daily"))
    ranks = [line.split(" · ")[0] for line in leaders.splitlines() if line.startswith("**#")]
    assert ranks == ["**#1** Di", "**#2** Cy", "**#3** Bo", "**#4** Ann"]


async def test_streaks_and_a_shared_result_without_spoilers(club):
    deals = set()
    for wait, streak in ((0, 1), (DAY, 2), (2 * DAY, 1)):
        await club.env.advance_time(wait)
        board = await club.open(club.ann, "seahaven daily")
        deals.add((await club.game(board)).dealt)
        await win(club, club.ann, board)
        assert f"· {streak} day" in shown(board)
    assert len(deals) == 3
    pressed = button_id(board, "Share")
    await club.ann.click(board, custom_id=pressed)
    await club.press_id(club.ann, board, pressed)
    await club.env.advance_time(60)
    again = await club.open(club.ann, "seahaven daily")
    assert labels(again) == ["Review", "Home", "Next: Sevens"]
    assert "shared this result already" in told(await club.press_id(club.ann, again, pressed))
    (shared,) = club.public_messages()
    assert "**Won**" in shown(shared)
    assert not any(card in shown(shared) for card in CARD_LABELS)
    assert "Days won: 3 of 3 · 100%\nBest streak 2" in shown(await club.open(club.ann, "stats"))


async def test_giving_up_the_daily_is_confirmed_and_final(club):
    board = await club.open(club.ann, "seahaven daily")
    await under_more(club.ann, board, "Give up")
    assert "one attempt" in shown(board)
    await club.ann.click(board, label="Cancel")
    game = await club.game(board)
    assert label(rules.settle(game.dealt).exposed()[0]) in labels(board)
    await give_up(club.ann, board)
    again = shown(await club.open(club.ann, "seahaven daily"))
    assert "You have used today's attempt.\n**Ann**\n☆☆☆" in again
    assert "used today's attempt" not in shown(board)
    assert await club.streak(club.ann) == Streak(0, 0, days_won=0, days_played=1)


async def test_the_daily_says_its_terms_and_when_the_next_comes(club):
    board = await club.open(club.ann, "seahaven daily")
    next_deal = f"Next deal <t:{(int(club.env.now().timestamp()) // DAY + 1) * DAY}:R>"
    assert "**One attempt.** The clock is running, and undone moves count." in shown(board)
    await club.ann.click(board, label=playable(board)[0])
    await club.ann.click(board, label="Undo")
    assert "It stays in your count" in shown(board)
    await win(club, club.ann, board)
    assert next_deal in shown(await club.open(club.ann, "seahaven daily"))


@pytest.mark.parametrize(("button", "yes"), [("Hint", "Yes, give a hint"), ("Check", "Yes, check")])
@pytest.mark.parametrize(
    ("command", "warning", "result"),
    [
        ("daily", "rank below everyone", "★☆☆"),
        ("play", "not be ranked", "★☆☆"),
    ],
    ids=["daily", "numbered"],
)
async def test_the_first_help_asks_first(club, button, yes, command, warning, result):
    board = await club.open(club.ann, f"seahaven {command}")
    await ask_for(club.ann, board, button)
    assert warning in shown(board)
    await club.ann.click(board, label="Cancel")
    assert not (await club.game(board)).assisted
    await ask_for(club.ann, board, button)
    await club.ann.click(board, label=yes)
    assert f"**{button}:**" in shown(board)
    await ask_for(club.ann, board, button)
    assert f"**{button}:**" in shown(board)
    await win(club, club.ann, board)
    assert result in shown(board)


async def test_help_that_costs_no_ranking_does_not_ask(club):
    await win(club, club.ann, await club.open(club.ann, "seahaven play", deal=2))
    won_before = await club.open(club.ann, "seahaven play", deal=2)
    await club.ann.click(won_before, label="Hint")
    assert "**Hint:**" in shown(won_before)


async def test_a_daily_that_is_won_after_its_day_counts_for_that_day(club):
    board = await club.open(club.ann, "seahaven daily")
    await club.env.advance_time(DAY)
    await win(club, club.ann, board)
    assert (await club.record(club.ann, "stars:2026-01-01"))["by_game"] == {"daily": 3}
    assert "Next deal" not in shown(board)


@pytest.mark.database
async def test_help_stays_with_its_deal(club):
    board = await club.open(club.ann, "seahaven play", deal=1)
    await take_help(club.ann, board, "Hint")
    await give_up(club.ann, board)
    assert (await club.game(await club.open(club.ann, "seahaven play", deal=1))).assisted


@pytest.mark.parametrize("help_button", ["Hint", "Check"])
async def test_help_cannot_be_copied_to_a_second_board(club, help_button):
    first, twin, other = [await club.open(club.ann, "seahaven play", deal=number) for number in (1, 1, 2)]
    await take_help(club.ann, first, help_button)
    assert [(await club.game(each)).assisted for each in (first, twin, other)] == [True, True, False]


@pytest.mark.database
async def test_a_reset_of_the_daily_drops_finished_attempts_and_keeps_running_ones(club):
    finished, running = [await club.open(person, "seahaven daily") for person in (club.ann, club.bo)]
    await win(club, club.ann, finished)
    await club.manager.click(await club.open(club.manager, "admin reset", game="daily"), label="Yes, reset")
    await win(club, club.bo, running)
    await club.open(club.ann, "seahaven daily")
    leaders = shown(await club.open(club.cy, "leaderboard", game="daily"))
    assert ("Ann" in leaders, "Bo" in leaders) == (False, True)
