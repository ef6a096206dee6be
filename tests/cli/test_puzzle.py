import json

import pytest

from bot.cli import main


def test_solve_reads_a_puzzle_and_finds_its_number(capsys, tmp_path):
    printed = []
    for seed in ("7", "7", "søren"):
        assert main(["puzzle", "6", "--seed", seed]) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1] != printed[2]

    (file := tmp_path / "puzzle.txt").write_text(printed[0])
    assert main(["solve", "--par", "--json", str(file)]) == 0
    assert json.loads(capsys.readouterr().out)["par"] == 6


@pytest.mark.parametrize("moves", ["1", "11", "0", "-3", "four", "2.5", ""])
def test_other_numbers_of_moves_are_refused(capsys, moves):
    assert main(["puzzle", moves]) == 2
    assert "MOVES goes from 2 to 10" in capsys.readouterr().err
