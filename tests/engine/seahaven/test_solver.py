import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from engine.seahaven import solver
from engine.seahaven.advice import Verdict
from engine.seahaven.deals import deal
from engine.seahaven.rules import settle
from engine.seahaven.search import general, par
from engine.seahaven.variants import STANDARD, VARIANTS
from tests.engine.seahaven.positions import board, cramped, endgame, fewest_moves, replay, wander

TESTS = Path(__file__).parents[2]
PEER_VERDICTS = [json.loads(line) for line in (TESTS / "data/seahaven_deals.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("record", PEER_VERDICTS, ids=lambda record: str(record["deal"]))
def test_cards_and_verdict_agree_with_freecell_solver(record):
    position = deal(record["deal"])
    assert [" ".join(column) for column in position.columns] == record["columns"]
    assert position.cells == (None, *record["cells"].split(), None)
    verdict = solver.solve(position)
    assert verdict.winnable is record["winnable"]
    assert replay(position, verdict.moves).won is record["winnable"]


def test_every_solution_replays_also_from_the_middle_of_a_game(variant):
    verdicts = set()
    for number in range(1, 31):
        for position in wander(number, variant, 12)[::4]:
            verdict = solver.solve(position)
            assert replay(position, verdict.moves).won is verdict.winnable
            verdicts.add(verdict.winnable)
    assert verdicts == {True, False}


def test_verdicts_agree_with_a_plain_search(variant):
    verdicts = []
    for seed in range(150):
        position = endgame(seed, cramped(variant), cards=16 if variant.in_suit else 12)
        verdict = solver.solve(position)
        assert verdict.winnable is (fewest_moves(position) is not None), position
        assert replay(position, verdict.moves).won is verdict.winnable
        verdicts.append(verdict.winnable)
    assert 10 < sum(verdicts) < 140


@pytest.mark.parametrize("rules", ["standard", "classic"])
def test_the_compact_search_agrees_with_the_general_one_on_whole_games(rules):
    for number in range(1, 41):
        position = wander(number, VARIANTS[rules], number % 5)[-1]
        assert solver.solve(position).winnable is general.search(position, 1 << 21, 3).winnable


def test_par_agrees_with_a_plain_search_in_late_positions():
    for seed in range(60):
        position = endgame(seed, STANDARD, cards=15)
        line = solver.shortest(position)
        assert (None if line is None else len(line)) == fewest_moves(position), position
        assert line is None or replay(position, line).won


def test_par_agrees_with_a_plain_search_when_kings_compete_for_columns():
    for seed in range(300):
        position = endgame(seed, cramped(STANDARD), cards=16)
        line = par.shortest_line(position, 1 << 12)
        assert (None if line is None else len(line)) == fewest_moves(position), position


def test_par_counts_down_by_one_along_the_shortest_line():
    line = solver.shortest(deal(84))
    assert replay(deal(84), line).won
    for made in range(len(line) + 1):
        assert len(solver.shortest(replay(deal(84), line[:made]))) == len(line) - made


def test_there_is_no_par_without_a_proof(monkeypatch):
    assert solver.shortest(deal(21)) is None
    assert solver.shortest(deal(1, VARIANTS["classic"])) is None
    monkeypatch.setattr(solver, "PAR_BUDGET", 50)
    assert solver.shortest(deal(1), 50) is None
    assert replay(deal(1), solver.solve_short(deal(1)).moves).won


def test_freecell_11982_is_proved_unwinnable():
    assert solver.solve(deal(11982, VARIANTS["freecell"])) == Verdict(False)


def test_running_out_of_budget_is_not_a_loss(monkeypatch):
    monkeypatch.setattr(solver, "SEARCH_BUDGET", 1000)
    assert solver.solve(deal(11982, VARIANTS["freecell"])) == Verdict(None)


def test_a_position_that_wins_itself_needs_no_moves(variant):
    for position in (board(rules=variant.name), board("KS QS", cells="JS", rules=variant.name)):
        assert solver.solve(position) == solver.solve_short(position) == Verdict(True, ())


def test_answers_cross_to_another_process():
    verdict = solver.solve(settle(deal(1)))
    assert pickle.loads(pickle.dumps(verdict)) == verdict
    assert {type(move.to) for move in verdict.moves} == {int, str}


def test_the_plain_modules_do_not_load_the_compiler():
    modules = "advice, deals, lines, notation, presses, purposes, rules, transcript"
    script = f"import sys; from engine.seahaven import {modules}; sys.exit('numba' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=TESTS.parent)
