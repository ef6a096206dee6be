"""Looking back at a finished Seahaven game."""

import asyncio
import re

from bot.core.presses import Press
from bot.seahaven.service import assistance
from engine.seahaven import review, solver
from engine.seahaven.deals import deal
from engine.seahaven.rules import play
from engine.seahaven.variants import VARIANTS
from tests.engine.seahaven.positions import legal_moves
from tests.engine.seahaven.test_review import lost_game
from tests.support.club import enabled, game_id, labels, opened, shown, told
from tests.support.seahaven_play import give_up, make, win


async def review_of(club, person, board):
    viewer = opened(await person.click(board, label="Review"))
    if "Yes, review" in labels(viewer):
        await person.click(viewer, label="Yes, review")
    return viewer


async def won_over_par(club):
    board = await club.open(club.ann, "seahaven play", deal=2)
    for _ in range(2):
        position = (await club.game(board)).position
        lines = {move: solver.shortest(play(position, move)) or () for move in legal_moves(position)}
        await make(club, club.ann, board, max(lines, key=lambda move: len(lines[move])))
    await win(club, club.ann, board)
    return board


async def test_the_mistakes_of_a_review_explain_the_moves_over_par(club):
    board = await won_over_par(club)
    game, viewer = await club.game(board), await review_of(club, club.ann, board)
    if "First" in enabled(viewer):
        await club.ann.click(viewer, label="First")
    assert f"Move 1 of {game.moves}" in shown(viewer)
    assert not {"First", "Previous"} & {*enabled(viewer)}
    seen = [shown(viewer)]
    while "Next mistake" in enabled(viewer):
        await club.ann.click(viewer, label="Next mistake")
        seen.append(shown(viewer))
    costs = re.findall(r"\*\*Cost (\d+) moves?:\*\* .+ was shorter", "\n".join(seen))
    assert sum(map(int, costs)) == game.moves - (await club.stored_game(board)).par > 0
    assert f"Shortest win: 9 · {len(costs)} mistake" in shown(viewer)
    for name, words in [
        ("Last", "**Won**"),
        ("Previous", f"Move {game.moves} of"),
        ("First", "Move 1 of"),
        ("Next", "Move 2 of"),
        ("Solution", "Solution: 0 of 9"),
        ("Last", "Every card is home"),
        ("My game", "Your costliest move"),
        ("Last", "**Won**"),
        ("First", "Move 1 of"),
    ]:
        await club.ann.click(viewer, label=name)
        assert words in shown(viewer)
    await club.restart()
    await club.ann.click(viewer, label="Next")
    assert "Move 2 of" in shown(viewer)


async def test_a_review_opens_on_the_costliest_move(club):
    board = await club.open(club.ann, "seahaven play", deal=2)
    await make(club, club.ann, board, solver.shortest((await club.game(board)).position)[0])
    position = (await club.game(board)).position
    lines = {move: solver.shortest(play(position, move)) or () for move in legal_moves(position)}
    await make(club, club.ann, board, max(lines, key=lambda move: len(lines[move])))
    await win(club, club.ann, board)
    cost, viewer = (await club.game(board)).moves - 9, await review_of(club, club.ann, board)
    assert re.search(rf"Your costliest move\*\*\nMove 2 of .*\n\*\*Cost {cost} move", shown(viewer))


async def test_on_a_private_board_a_review_and_a_solution_open_in_place_and_lead_back(club):
    board = await club.open(club.ann, "seahaven play", deal=2, private=True)
    await give_up(club.ann, board)
    result = shown(board), labels(board)
    for way in (
        ("Review", "Cancel"),
        ("Review", "Yes, review", "Solution", "Next", "Back"),
        ("Solution", "Back"),
    ):
        for name in way:
            pressed = await club.ann.click(board, label=name)
            assert (pressed.response.id, pressed.followups) == (board.id, [])
            assert ((shown(board), labels(board)) == result) == (name == way[-1])


async def test_a_review_from_the_history_leads_back_to_it(club):
    await give_up(club.ann, await club.open(club.ann, "seahaven play", deal=2))
    page = await club.open(club.ann, "history")
    listed = shown(page)
    for name in ("1", "Yes, review", "Solution", "Your games"):
        await club.ann.click(page, label=name)
        assert (shown(page) == listed) == (name == "Your games")


async def test_a_review_asks_first_then_marks_the_deal_and_leaves_the_result(club):
    running = await club.open(club.ann, "seahaven play", deal=2)
    board = await won_over_par(club)
    before = await club.game(board), shown(board), await club.record(club.ann, "seahaven:standard")
    question = opened(await club.ann.click(board, label="Review"))
    assert "count as assisted" in shown(question)
    await club.ann.click(question, label="Cancel")
    assert not (await club.game(running)).assisted
    await review_of(club, club.ann, board)
    assert (await club.game(running)).assisted
    assert "assisted" in shown(await club.open(club.ann, "seahaven play", deal=2))
    assert (await club.game(board), shown(board), await club.record(club.ann, "seahaven:standard")) == before
    assert "Next" in labels(opened(await club.ann.click(board, label="Review")))


async def test_other_rules_mark_the_move_that_lost(club):
    variant = VARIANTS["classic"]
    positions, moves = lost_game(variant)
    number = next(each for each in range(1, 50) if deal(each, variant).columns[0] == positions[0].columns[0])
    board = await club.open(club.ann, "seahaven play", deal=number, rules="classic")
    lost = next(index for index, each in enumerate(positions) if not solver.solve(each).winnable)
    for move in moves[:lost]:
        await make(club, club.ann, board, move)
    await give_up(club.ann, board)
    viewer = await review_of(club, club.ann, board)
    assert re.search(rf"Move {lost} of .*\n\*\*Lost the game", shown(viewer))
    await club.ann.click(viewer, label="Solution")
    assert "Solution: 0 of" in shown(viewer)


async def test_only_its_player_reviews_a_game_and_only_once_it_is_over(club):
    board = await club.open(club.ann, "seahaven daily")
    other = await club.open(club.bo, "seahaven daily")
    actions = ("review", "review-step", "step", "solution")
    for action in actions:
        assert "give" in told(await club.press_id(club.ann, board, f"sh:{game_id(board)}:0:{action}:"))
    await give_up(club.ann, board)
    for action in actions:
        assert "someone else" in told(await club.press_id(club.bo, other, f"sh:{game_id(board)}:0:{action}:"))
    assert "could still be won" in shown(await review_of(club, club.ann, board))


async def test_a_hint_does_not_wait_for_reviews(club, monkeypatch):
    boards = {person: await club.open(person, "seahaven play", deal=2) for person in (club.ann, club.bo)}
    for person, board in boards.items():
        await give_up(person, board)
    running = await club.open(club.ann, "seahaven play", deal=6)
    workers, started, has_begun, go_on = club.app.workers, [], asyncio.Event(), asyncio.Event()
    search = workers.search

    async def held(job, *args):
        if job is review.review:
            started.append(job)
            has_begun.set()
            await go_on.wait()
        return await search(job, *args)

    monkeypatch.setattr(workers, "search", held)
    games = [await club.stored_game(board) for board in boards.values()]
    waiting = [asyncio.create_task(assistance.review(club.app, game)) for game in games]
    await has_begun.wait()
    game = await club.stored_game(running)
    hinted = await assistance.hint(club.app, Press("sh", game.id, 0, "hint", is_sure=True), game)
    assert hinted.remark.plan
    assert len(started) == 1
    go_on.set()
    await asyncio.gather(*waiting)
