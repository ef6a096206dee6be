import sys

import pytest

from bot.cli import main

PLAYERS = """
from engine.sevens.rules import cards_down, playable

def first(hand, history, seat, totals):
    card = playable(hand, cards_down(history))[0]
    hand.clear(), history.clear(), totals.clear()
    return card

def cheat(hand, history, seat, totals):
    return "ZZ"

def crash(hand, history, seat, totals):
    raise KeyError("lost")

number = 3
"""


@pytest.fixture(autouse=True)
def player_files(tmp_path, monkeypatch):
    (tmp_path / "players.py").write_text(PLAYERS)
    (tmp_path / "broken.py").write_text("def first(:")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def output(capsys, arguments):
    assert main(["arena", *arguments.split()]) == 0
    return capsys.readouterr().out


def test_prints_each_figure_with_its_interval(capsys):
    head, columns, medium, easy, ratio = output(capsys, "medium easy --deals 20 --target 50").splitlines()
    assert head.startswith("20 deals, 80 rounds")
    assert " ".join(columns.split()) == "penalty per round round wins match wins"
    assert medium.count(" to ") == easy.count(" to ") == 3
    assert float(ratio.split()[2]) < 1


def test_the_seed_decides_the_result(capsys):
    runs = [output(capsys, f"hard easy --deals 2 --seed {seed}") for seed in "aab"]
    assert runs[0] == runs[1] != runs[2]
    assert "no match ended" in runs[0]


@pytest.mark.parametrize("seats", [5, 6, 7])
def test_a_larger_table_plays_each_deal_from_every_seat(capsys, seats):
    assert output(capsys, f"hard easy --seats {seats} --deals 2").startswith(f"2 deals, {2 * seats} rounds")
    *_, one, others, ratio = output(
        capsys, f"medium medium --seats {seats} --deals 3 --target 999"
    ).splitlines()
    assert one.split()[1:] == others.split()[2:]
    assert f"{1 / seats:.1%}" in one
    assert ratio.startswith("penalty ratio 1.000")


def test_loads_a_player_from_a_file_and_gives_it_copies(capsys):
    assert "penalty ratio 1.000" in output(capsys, "players.py:first players.py:first --deals 3")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("expert", "unknown player 'expert'"),
        ("players.py", "file.py:function"),
        ("missing.py:first", "no such file: missing.py"),
        ("players.py:second", "has no function second"),
        ("players.py:number", "has no function number"),
        ("broken.py:first", "SyntaxError"),
        ("players.py:cheat", "players.py:cheat chose 'ZZ'"),
        ("easy players.py:crash", "players.py:crash raised KeyError('lost')"),
        ("--deals 1", "--deals must be at least 2"),
        ("--seats 2", "--seats must be 3 to 7, not 2"),
        ("--seats 8", "--seats must be 3 to 7, not 8"),
        ("--target 0", "--target must be at least 1"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, cause):
    assert main(["arena", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
