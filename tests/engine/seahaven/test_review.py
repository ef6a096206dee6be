import random
from itertools import accumulate, pairwise

import pytest

from engine.seahaven import solver
from engine.seahaven.advice import Mark, Verdict
from engine.seahaven.deals import deal
from engine.seahaven.lines import wins
from engine.seahaven.review import review
from engine.seahaven.rules import play, settle
from engine.seahaven.variants import STANDARD
from tests.engine.seahaven.positions import endgame, fewest_moves, legal_moves, wander

QUICK_DEALS = [2, 6, 7, 12, 16, 22, 26, 44]


def positions_of(start, moves):
    return list(accumulate(moves, play, initial=settle(start)))


def sloppy_win(start, seed):
    """Every third move is any that does not lose, and the others follow the solver's first find."""
    rng, position, moves = random.Random(seed), settle(start), []
    while not position.won:
        guess = rng.choice(legal_moves(position))
        is_guessing = len(moves) < 30 and len(moves) % 3 == 0 and solver.solve(play(position, guess)).winnable
        line = [guess] if is_guessing else solver.solve(position).moves[: 1 if len(moves) < 30 else None]
        moves += line
        position = positions_of(position, line)[-1]
    return positions_of(start, moves), moves


def lost_game(variant):
    """The first game of random moves that could be won at its start and not at its end."""
    for number in range(1, 50):
        positions = wander(number, variant, 25)
        if solver.solve(positions[0]).winnable and solver.solve(positions[-1]).winnable is False:
            return positions, moves_between(positions)
    raise AssertionError


def moves_between(positions):
    return [
        next(move for move in legal_moves(before) if play(before, move) == after)
        for before, after in pairwise(positions)
    ]


@pytest.mark.parametrize("number", QUICK_DEALS)
def test_the_costs_of_a_won_game_add_up_to_its_moves_over_par(number):
    positions, moves = sloppy_win(deal(number), number)
    found, fewest = review(positions, moves), [len(solver.shortest(each)) for each in positions]
    assert sum(mark.cost for mark in found.marks) == len(moves) - fewest[0] > 0
    assert len(found.par_line) == fewest[0]
    assert wins(positions[0], found.par_line)
    for index, mark in enumerate(found.marks):
        assert mark.cost == 1 + fewest[index + 1] - fewest[index]
        assert mark.kind == ("costly" if mark.cost else "best")
        if mark.cost:
            assert len(solver.shortest(play(positions[index], mark.better))) == fewest[index] - 1


def test_costs_agree_with_a_search_of_every_move():
    starts = [endgame(seed, STANDARD, 7) for seed in range(12)]
    costs = []
    for seed, start in enumerate(each for each in starts if not each.won and solver.solve(each).winnable):
        positions, moves = sloppy_win(start, seed)
        fewest = list(map(fewest_moves, positions))
        costs += [mark.cost for mark in review(positions, moves).marks]
        assert costs[-len(moves) :] == [1 + b - a for a, b in pairwise(fewest)]
    assert {0, 1} <= set(costs)


def test_a_game_at_par_has_no_mistake_and_is_its_own_par_line():
    line = solver.shortest(deal(2))
    found = review(positions_of(deal(2), line), line)
    assert (set(found.marks), found.par_line) == ({Mark("best")}, line)


def test_a_game_without_moves_still_has_its_par_line():
    assert len(review([settle(deal(2))], []).par_line) == 9


def test_the_move_that_lost_is_marked_and_none_after_it(variant):
    positions, moves = lost_game(variant)
    marks = review(positions, moves).marks
    index = [mark.kind for mark in marks].index("lost")
    assert solver.solve(positions[index]).winnable
    assert solver.solve(positions[index + 1]).winnable is False
    assert marks[index + 1 :] == (Mark("too-late"),) * (len(moves) - index - 1)
    if variant == STANDARD:
        assert solver.solve(play(positions[index], marks[index].better)).winnable
    else:
        assert marks[:index] == (Mark("safe"),) * index


def test_a_deal_that_cannot_be_won_blames_no_move():
    positions = wander(21, STANDARD, 3)
    found = review(positions, moves_between(positions))
    assert (set(found.marks), found.par_line) == ({Mark("too-late")}, ())


@pytest.mark.parametrize("room", [2, 50, 400, 3000])
def test_a_search_that_runs_out_of_budget_blames_nothing(room):
    positions, moves = sloppy_win(deal(7), 7)
    full, cramped = review(positions, moves), review(positions, moves, room)
    for exact, mark in zip(full.marks, cramped.marks, strict=True):
        assert mark == Mark("unknown") or (mark.kind, mark.cost) == (exact.kind, exact.cost)
    assert Mark("unknown") in cramped.marks
    assert len(cramped.par_line) in (0, len(full.par_line))


def test_a_loss_is_not_pinned_on_a_move_whose_position_is_undecided(monkeypatch):
    moves = solver.shortest(deal(2))[:4]
    positions = positions_of(deal(2), moves)
    verdicts = dict(zip(positions, [True, True, None, False, False], strict=True))
    monkeypatch.setattr(solver, "solve", lambda position: Verdict(verdicts[position]))
    marks = review(positions, moves).marks
    assert [mark.kind for mark in marks] == ["best", "unknown", "unknown", "too-late"]
