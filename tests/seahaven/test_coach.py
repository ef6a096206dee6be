import asyncio
import threading

from bot.core.workers import SEARCH_THREADS
from bot.seahaven.service import puzzles
from engine.cards import label
from engine.seahaven import presses, solver
from engine.seahaven.rules import play
from tests.support import play as services
from tests.support.club import enabled, labels, opened, shown
from tests.support.seahaven_play import give_up, make, under_more, win

WARNS = "A coach warns"


async def lose(club, board):
    """Make harmless moves until one that loses is at hand, and then that one."""
    while True:
        position = (await club.game(board)).position
        moves = [each[0] for each in presses.movable(position).values()]
        losing = [move for move in moves if not solver.solve(play(position, move)).winnable]
        await make(club, club.ann, board, (losing or moves)[0])
        if losing:
            return
        assert "Coach:" not in shown(board) and not (await club.game(board)).assisted


async def test_the_losing_move_is_named_at_once_and_only_then_is_it_help(club):
    board = await club.open(club.ann, "seahaven play", deal=1)
    assert WARNS in shown(board)

    await lose(club, board)

    assert "loses the game" in shown(board) and (await club.game(board)).assisted
    await club.ann.click(board, label="Undo")
    assert "Coach:" not in shown(board)


async def test_it_is_on_until_the_first_win_and_home_deals_easy_until_then(club):
    async def from_home():
        await club.ann.click(await club.open(club.ann, "play"), label="Seahaven")
        return (await club.sql("SELECT mode FROM seahaven_games ORDER BY id DESC"))[0][0]

    assert '"difficulty":"easy","coach":"on"' in await from_home()
    await win(club, club.ann, await club.open(club.ann, "seahaven play", deal=2))
    assert '"difficulty":"","coach":"off"' in await from_home()


async def test_switched_off_it_stays_off_and_says_nothing(club):
    await under_more(club.ann, await club.open(club.ann, "seahaven play", deal=2), "Stop coach")
    board = await club.open(club.ann, "seahaven play", deal=1)

    await lose(club, board)
    await under_more(club.ann, board, "Start coach")

    assert "Coach:" not in shown(board) and not (await club.game(board)).assisted


async def test_it_is_never_on_at_the_daily_deal_or_a_challenge(club):
    finished = await club.open(club.bo, "seahaven play", deal=2)
    await give_up(club.bo, finished)
    challenge = opened(await club.ann.click(finished, label="Try this deal"))

    for board in (challenge, await club.open(club.ann, "seahaven daily")):
        assert WARNS not in shown(board)
        await club.ann.click(board, label="More")
        assert not any("coach" in each for each in labels(board))


async def test_it_blames_no_move_in_a_deal_that_cannot_be_won(club):
    number = next(each for each in range(1, 50) if not solver.solve(solver.deal(each)).winnable)
    board = await club.open(club.ann, "seahaven play", deal=number)

    await club.ann.click(board, label=label(next(iter(presses.movable((await club.game(board)).position)))))

    assert "Coach:" not in shown(board) and not (await club.game(board)).assisted


async def test_a_mistake_can_be_tried_again_in_the_review_and_changes_no_result(club):
    board = await club.open(club.ann, "seahaven play", deal=1)
    await lose(club, board)
    await give_up(club.ann, board)
    review = (await club.ann.click(board, label="Review")).response
    before = await club.sql("SELECT * FROM standings"), await club.sql("SELECT moves FROM seahaven_games")

    await club.ann.click(review, label="Try again")
    verdicts = set()
    for card in [each for each in labels(review) if each[-1] in "♣♦♥♠"]:
        if card in enabled(review):
            await club.ann.click(review, label=card)
            verdicts |= {each for each in ("**Yes:**", "**No:**") if each in shown(review)}

    assert len(verdicts) == 2
    assert before == (
        await club.sql("SELECT * FROM standings"),
        await club.sql("SELECT moves FROM seahaven_games"),
    )


async def test_a_coached_move_and_a_puzzle_wait_for_nobodys_search(app):
    stored, line = await services.deal(app)
    puzzle = (await puzzles.open_ladder(app, services.ANN)).stored
    assert stored.game.coach == "on"
    release = threading.Event()
    held = [asyncio.ensure_future(app.workers.search(release.wait)) for _ in range(SEARCH_THREADS)]
    try:
        async with asyncio.timeout(30):
            moved = await services.move(app, stored, line[0])
            shown_move = await puzzles.show_move(app, None, puzzle)
    finally:
        release.set()
        await asyncio.gather(*held)
    assert moved.game.moves == 1 and shown_move.command
