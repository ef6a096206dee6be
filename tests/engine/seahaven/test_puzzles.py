from random import Random

import pytest

from benchmarks.puzzles import by_breadth, looks_two_ahead
from engine.seahaven import presses, puzzles, solver
from engine.seahaven.game.modes import MOST_MOVES, TOP_LEVEL, Ladder
from engine.seahaven.rules import CELL, play


@pytest.mark.parametrize("moves", range(2, 11))
def test_a_puzzle_has_its_number_a_real_choice_and_a_plain_solution(moves):
    for seed in "abc":
        position = puzzles.make(moves, seed)
        assert position == puzzles.make(moves, seed)
        assert (by_breadth(position) if moves < 5 else len(solver.shortest(position))) == moves

        marks = [puzzles.judge(position, card)[1].kind for card in presses.movable(position)]
        assert len(marks) >= 4 and 0 < 3 * marks.count("best") <= len(marks)
        for _ in range(moves):
            position = play(position, puzzles.best_move(position))
        assert position.won


@pytest.mark.parametrize(("moves", "is_ever_solved"), [(3, True), (MOST_MOVES, False)])
def test_the_top_level_takes_more_than_looking_two_presses_ahead(moves, is_ever_solved):
    solved = (looks_two_ahead(puzzles.make(moves, str(seed)), Random(seed)) for seed in range(15))
    assert any(solved) == is_ever_solved


def test_a_miss_costs_what_it_adds_to_the_shortest_win():
    position = puzzles.make(3, "a")
    missed = [each for card in presses.movable(position) if (each := puzzles.judge(position, card))[1].cost]
    assert missed
    for move, mark in missed:
        assert mark.cost == 1 + by_breadth(play(position, move)) - 3


def test_a_press_whose_card_is_right_in_a_cell_is_no_miss():
    found = 0
    for number in range(1, 12):
        position = solver.settle(solver.deal(number))
        for move in solver.shortest(position) or ():
            if move.to == CELL and presses.choices(position, move.card) != [move] and found < 5:
                assert puzzles.judge(position, move.card)[1].kind == "best"
                found += 1
            position = play(position, move)
    assert found


@pytest.mark.parametrize(
    ("start", "slips", "level"),
    [
        (1, "...", 2),
        (1, "..m..", 1),
        (3, "mm", 2),
        (3, "m.m", 3),
        (3, "sm", 2),
        (1, "mmmm", 1),
        (TOP_LEVEL, "...", TOP_LEVEL),
        (1, "......", 3),
    ],
)
def test_three_in_a_row_go_up_and_two_misses_down(start, slips, level):
    mode = Ladder(level=start)
    for each in slips:
        slip = {".": "", "m": "missed", "s": "shown"}[each]
        mode = Ladder(slip=slip, level=mode.level, run=mode.run, solved=mode.solved).with_result()
    assert (mode.level, mode.solved) == (level, len(slips) - slips.count("s"))
