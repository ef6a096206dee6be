from itertools import accumulate

import pytest

from engine.seahaven import solver
from engine.seahaven.advice import Advice, Diagnosis, Verdict
from engine.seahaven.deals import deal
from engine.seahaven.hints import advise, last_winnable
from engine.seahaven.lines import without_detours
from engine.seahaven.presses import pressed_card, useful_moves
from engine.seahaven.purposes import purpose_of
from engine.seahaven.rules import CELL, FOUNDATION, Move, play, settle
from engine.seahaven.variants import STANDARD
from tests.engine.seahaven.positions import board, replay, wander


@pytest.mark.parametrize("number", [1, 3, 5])
def test_following_hints_wins_with_moves_that_the_buttons_offer(variant, number):
    position = settle(deal(number, variant))
    plan = advise(position).plan
    while plan:
        advice = advise(position, plan)
        assert advice.plan == plan
        assert advice.purpose
        assert plan[0] in useful_moves(position, pressed_card(position, plan[0]))
        position, plan = play(position, plan[0]), plan[1:]
    assert position.won


@pytest.mark.parametrize("number", [2, 84])
def test_standard_hints_win_in_par_even_without_a_plan(number):
    position = settle(deal(number))
    for _ in solver.shortest(position):
        position = play(position, advise(position).plan[0])
    assert advise(position) == Advice(True)


def test_a_plan_that_no_longer_wins_is_replaced():
    position = settle(deal(1))
    plan = advise(position).plan
    for stale in (plan[1:], plan[:-1], (Move("KS", 99),)):
        assert replay(position, advise(position, stale).plan).won


def test_a_lost_position_gets_no_hint():
    assert advise(deal(21)) == Advice(False)


def test_detours_are_taken_out():
    position = board("JS KS", "QS", "QH KH")
    line = [Move("QS", CELL), Move("KH", CELL), Move("KS", CELL)]
    assert without_detours(position, line) == (Move("KH", CELL), Move("KS", CELL))


@pytest.mark.parametrize(
    ("position", "plan", "expected"),
    [
        (board("2S 9H", "2H 5C"), [("9H", CELL)], ("sends-home", "2S")),
        (board("5H", "4S 9C", rules="freecell"), [("5H", FOUNDATION)], ("sends-home", "5H")),
        (board("2S 9S", cells="8S"), [("8S", 0)], ("frees-cell", None)),
        (board("8S", "2S 5S KS"), [("8S", CELL), ("KS", 0)], ("empties-column-for-king", "KS")),
        (board("8S", "2S 5S KS"), [("8S", CELL), ("KS", CELL)], ("empties-column", None)),
        (board("", "2S 5S KS"), [("KS", 0)], ("king-to-column", "KS")),
        (board("2S 5S 9S"), [("9S", CELL)], ("digs-out", "2S")),
        (board("5S 9S", "2S TS"), [("9S", CELL)], ("uncovers", "5S")),
        (board("5S 9S", "2S TS"), [("9S", 1), ("5S", CELL)], ("uncovers", "5S")),
        (board("5S 9S", "2S TS"), [("9S", 1)], ("builds", "TS")),
    ],
)
def test_the_purpose_of_a_move(position, plan, expected):
    assert purpose_of(position, [Move(*move) for move in plan]) == expected


def test_check_names_the_move_that_lost_the_game():
    games = [wander(number, STANDARD, 12) for number in range(1, 16)]
    lost_games = [game for game in games if not solver.solve(game[-1]).winnable]
    assert len(lost_games) > 5
    for game in lost_games:
        last = max(index for index, position in enumerate(game) if solver.solve(position).winnable)
        assert last_winnable(game) == Diagnosis(False, last, exact=True, lost_from=last + 1)


def test_check_of_a_game_that_is_on_course_or_never_was():
    game = list(accumulate(solver.solve(deal(1)).moves[:5], play, initial=settle(deal(1))))
    assert last_winnable(game) == Diagnosis(True, 5, exact=False)
    assert last_winnable(wander(21, STANDARD, 3)) == Diagnosis(False, None, exact=False, lost_from=0)


@pytest.mark.parametrize(
    ("verdicts", "expected"),
    [
        ([True, True, None, False, False], Diagnosis(False, 1, exact=False, lost_from=3)),
        ([True, None, None, True, False], Diagnosis(False, 3, exact=True, lost_from=4)),
        ([True, True, None], Diagnosis(None, 1, exact=False)),
        ([True, False, None], Diagnosis(False, 0, exact=True, lost_from=1)),
        ([None, None], Diagnosis(None, None, exact=False)),
    ],
)
def test_check_claims_only_what_is_proved(monkeypatch, verdicts, expected):
    monkeypatch.setattr(solver, "solve", Verdict)
    assert last_winnable(verdicts) == expected
