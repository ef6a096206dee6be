import pytest

from bot.pages.service import deletion, exports
from tests.support.club import labels, shown, told
from tests.support.puzzle_play import game_of, press, solve, solve_the_day

pytestmark = pytest.mark.database
HOUR = 60 * 60


@pytest.fixture
async def board(club):
    return await club.open(club.ann, "seahaven puzzle")


async def test_three_puzzles_without_a_miss_lead_to_the_next_level(club, board):
    assert board.ephemeral and "level 1" in shown(board) and "Win in 2 moves" in shown(board)
    seen = set()
    for _ in range(3):
        seen.add((await game_of(club, board)).dealt)
        await solve(club, club.ann, board)
        assert "without a miss!" in shown(board)
        await club.ann.click(board, label="Next puzzle")

    assert len(seen) == 3 and "level 2" in shown(board) and "Win in 3 moves" in shown(board)
    assert "Level 2 · 3 solved" in shown(await club.open(club.ann, "stats"))
    assert await club.sql("SELECT count(*) FROM seahaven_games") == [(1,)]


async def test_a_miss_is_taken_back_with_its_cost(club, board):
    before = (await game_of(club, board)).position

    await press(club, club.ann, board, right=False)

    assert "**Miss:**" in shown(board) and (await game_of(club, board)).position == before
    await solve(club, club.ann, board)
    assert "after a miss" in shown(board)


async def test_show_me_steps_through_a_solution_and_solves_nothing(club, board):
    await club.ann.click(board, label="Show me")
    assert "1 left" in shown(board)
    await club.ann.click(board, label="Show me")

    assert "That is the solution" in shown(board)
    assert (await game_of(club, board)).mode.solved == 0


async def test_a_puzzle_outlives_a_restart_and_cannot_be_dodged(club, board):
    await press(club, club.ann, board, right=False)
    before = await game_of(club, board)
    await club.restart()

    again = await club.open(club.ann, "seahaven puzzle")

    assert await game_of(club, again) == before
    await solve(club, club.ann, again)
    assert "Win in 2 moves" in shown(await club.open(club.ann, "seahaven puzzle"))


async def test_puzzles_are_in_no_list_of_deals_but_in_the_export_and_the_deletion(club, board):
    await solve(club, club.ann, board)

    assert "Puzzle" not in shown(await club.open(club.ann, "history"))
    assert "Continue" not in labels(await club.open(club.ann, "play"))
    assert "Teach me" in labels(await club.open(club.ann, "seahaven play"))
    assert (await exports.export(club.app, club.ann.id))["seahaven_games"][0]["mode"]["solved"] == 1
    await deletion.delete(club.app, club.ann.id)
    assert await club.sql("SELECT * FROM seahaven_games") == []


async def test_everyone_gets_the_days_three_puzzles_once(club):
    first = await game_of(club, await club.open(club.bo, "seahaven puzzle", daily=True))
    await club.restart()
    assert (
        await game_of(club, await club.open(club.ann, "seahaven puzzle", daily=True))
    ).dealt == first.dealt

    await solve_the_day(club, club.bo)
    result = await solve_the_day(club, club.ann, (False, True, False))

    assert "2 of 3 without a miss" in shown(result) and "2nd of 2" in shown(result)
    assert "2 of 3" in shown(await club.open(club.ann, "seahaven puzzle", daily=True))
    assert "Bo · 3 of 3" in shown(await club.open(club.cy, "leaderboard", game="daily-puzzles"))
    await club.as_bot(deletion.delete(club.app, club.ann.id))
    assert "attempt" in told(await club.slash(club.ann, "seahaven puzzle", daily=True))


async def test_the_days_result_is_shared_once_and_without_cards(club):
    result = await solve_the_day(club, club.ann)

    await club.double_tap(club.ann, result, "Share")
    [post] = club.posted_by_the_bot()
    assert "3 of 3" in shown(post) and not set("♣♦♥♠") & set(shown(post))
    assert labels(post) == ["Play today's puzzles"] and "Share" not in labels(result)


async def test_puzzles_that_are_finished_after_their_day_has_closed_are_not_ranked(club):
    board = await solve_the_day(club, club.ann, (False, False))
    await club.ann.click(board, label="Next puzzle")
    await club.env.advance_time(26 * HOUR)

    await solve(club, club.ann, board)

    assert "Not ranked" in shown(board)
    assert await club.sql("SELECT status FROM attempts WHERE game = 'daily-puzzles'") == [("closed",)]


async def test_each_of_the_days_puzzles_earns_its_star_at_once_and_keeps_it(club):
    await solve_the_day(club, club.ann, (False, False))
    assert await club.record(club.ann, "star-sums:all") == {"stars": 2}

    await club.env.advance_time(26 * HOUR)

    assert await club.record(club.ann, "star-sums:all") == {"stars": 2}
