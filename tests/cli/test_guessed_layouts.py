from pathlib import Path

import pytest

from bot.cli import main

CELLS_ABOVE_ROWS = str(Path(__file__).parents[1] / "data/boards/cells-above-rows.board")
WON_EITHER_WAY = "Founds: 9C 9D 9H 9S\nKS KH KD KC QS QH QD QC\nJS JH\nJD\nJC\nTS\nTH\nTD\nTC\n"


def test_a_board_that_reads_in_two_ways_is_refused(capsys):
    assert main(["solve", "--rules", "freecell", CELLS_ABOVE_ROWS]) == 2

    said = capsys.readouterr()
    [line] = said.err.splitlines()
    assert line.endswith("Say --layout columns or --layout rows.")
    assert said.out == ""


@pytest.mark.parametrize(("layout", "verdict"), [("rows", "false"), ("columns", "true")])
def test_a_named_layout_gets_its_verdict(capsys, layout, verdict):
    assert main(["solve", "--json", "--rules", "freecell", "--layout", layout, CELLS_ABOVE_ROWS]) == 0

    assert f'"winnable": {verdict}' in capsys.readouterr().out


def test_no_moves_are_given_for_a_guess_even_if_both_readings_win(tmp_path, capsys):
    (board := tmp_path / "board").write_text(WON_EITHER_WAY)

    assert main(["solve", "--json", "--rules", "freecell", str(board)]) == 2

    assert capsys.readouterr().out == ""
