import io
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import main
from bot.cli.deal import deal_number
from engine.seahaven import solver
from engine.seahaven.deals import deal
from engine.seahaven.notation import write_board
from engine.seahaven.rules import Move, apply
from engine.seahaven.variants import VARIANTS
from tests.engine.seahaven.positions import replay


@pytest.fixture
def output(capsys):
    def run(*args):
        assert main(list(args)) == 0
        out, err = capsys.readouterr()
        assert not err
        return out

    return run


def test_deal_prints_the_board(output):
    assert output("deal", "1").splitlines()[:2] == ["Freecells: - 2H 6H -", "JD 9S JS 4D 6D"]


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="Freecell Solver is not installed")
@pytest.mark.parametrize(
    ("rules", "game"), [("standard", "seahaven"), ("eightoff", "eight_off"), ("freecell", "freecell")]
)
def test_freecell_solver_reads_our_boards_and_we_read_its(output, tmp_path, rules, game):
    start = deal(1, VARIANTS[rules])
    late = replay(start, solver.solve_short(start).moves[:-3])
    for text in (output("deal", "1", "--rules", rules), write_board(late)):
        command = ["fc-solve", "--game", game, "-p", "-t", "-"]
        answer = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
        assert "This game is solveable" in answer
        states = ["Foundations" + state.split("\n\n")[0] for state in answer.split("Foundations")[1:]]
        (tmp_path / "board").write_text(states[len(states) // 2])
        assert json.loads(output("solve", str(tmp_path / "board"), "--rules", rules, "--json"))["winnable"]


def test_ranges_give_a_line_each_and_a_total(output):
    assert output("solve", "20-21", "84").splitlines() == [
        "Deal 20: winnable",
        "Deal 21: unwinnable",
        "Deal 84: winnable",
        "Of 3: 2 winnable, 1 unwinnable.",
    ]


def test_a_single_deal_lists_its_moves(output):
    headline, *lines = output("solve", "1", "--par").splitlines()
    moves = [line for line in lines if " from " in line]
    sent_home = [card for line in lines if "home:" in line for card in line.split()[1:]]
    assert headline == f"Deal 1: winnable, par {len(moves)}"
    assert len(set(sent_home)) == 52


@pytest.mark.parametrize("rules", VARIANTS)
def test_json_moves_win_without_any_automatic_move(output, rules):
    for line in output("solve", "1-6", "--json", "--rules", rules).splitlines():
        record = json.loads(line)
        position = deal(record["deal"], VARIANTS[rules])
        for move in record["moves"]:
            cards = (move["card"], *move.get("run", ()))
            assert top_of(position, move["from"], len(cards)) == cards
            kind, _, number = move["to"].partition(" ")
            position = apply(position, Move(move["card"], int(number) - 1 if kind == "column" else kind))
            assert kind == "foundation" or top_of(position, move["to"], len(cards)) == cards
        assert position.won is record["winnable"]


def top_of(position, place, count):
    kind, number = place.split()
    index = int(number) - 1
    return position.columns[index][-count:] if kind == "column" else (position.cells[index],)


def test_json_par_counts_the_moves_that_are_not_automatic(output):
    won, lost = map(json.loads, output("solve", "20-21", "--json", "--par").splitlines())
    assert (
        won["par"]
        == sum(move["to"] != "foundation" for move in won["moves"])
        == len(solver.shortest(deal(20)))
    )
    assert lost == {"deal": 21, "winnable": False, "par": None, "moves": []}


def test_a_board_from_standard_input_is_solved_as_its_deal_is(output, monkeypatch):
    data = output("deal", "7").replace("T", "10").encode("utf-16")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    by_number = json.loads(output("solve", "7", "--json"))
    assert json.loads(output("solve", "-", "--json")) == by_number | {"deal": None, "board": "-"}


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["deal", "0"], "no deal '0'"),
        (["deal", "seven"], "no deal 'seven'"),
        (["solve", "-5"], "no deal '-5'"),
        (["solve", "1", "1-2147483648"], "no deal '2147483648'"),
        (["solve", "9" * 5000], "no deal"),
        (["solve", "9-3"], "backwards"),
        (["solve", "absent.txt"], "'absent.txt' is no deal number, range or readable file"),
        (["solve", "."], "readable file"),
        (["solve", "short.txt"], "short.txt: Missing: JD."),
        (["solve", "1", "--par", "--rules", "freecell"], "standard rules only"),
    ],
)
def test_bad_input_ends_with_one_line_and_no_output(args, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "short.txt").write_text(write_board(deal(1)).replace("JD ", ""))
    assert main(args) == 2
    out, err = capsys.readouterr()
    assert not out
    assert cause in err
    assert err.count("\n") == 1


def test_a_terminal_gets_a_progress_bar_beside_clean_output(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["solve", "1-3", "--json"]) == 0
    out, err = capsys.readouterr()
    assert "0/3" in err
    assert [json.loads(line)["deal"] for line in out.splitlines()] == [1, 2, 3]


@pytest.mark.parametrize("text", ["ms146692", "MS 146692", "146,692", "146.692", "146 692", "#146,692"])
def test_deal_numbers_are_read_as_people_write_them(text):
    assert deal_number(text) == 146692


def test_ranges_and_files_keep_apart_from_written_numbers(output, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ms20").write_text(write_board(deal(21)))
    lines = output("solve", "ms20", "ms21", "1,000-1,001").splitlines()
    assert [line.split(":")[0] for line in lines] == ["ms20", "Deal 21", "Deal 1000", "Deal 1001", "Of 4"]


@pytest.mark.parametrize("command", ["deal", "solve"])
def test_a_number_that_pysol_deals_otherwise_says_so(command, capsys, output):
    assert main([command, "32003"]) == 0
    ours, warning = capsys.readouterr()
    assert "pysol32003" in warning
    assert output(command, "ms32003") == ours != output(command, "pysol32003")


def test_a_board_in_rows_is_winnable(output):
    path = str(Path(__file__).parents[1] / "data" / "boards" / "rows-eight-deep.board")
    command = ("solve", path, "--rules", "freecell", "--json")
    assert json.loads(output(*command))["winnable"] is True
    assert json.loads(output(*command, "--layout", "columns"))["winnable"] is False
