import json
import random
import textwrap
from itertools import zip_longest
from pathlib import Path

import pytest

from engine.cards import RANKS, SUITS
from engine.errors import Unreadable
from engine.seahaven.deals import deal, pysol_deal
from engine.seahaven.notation import LAYOUTS, interpret, write_board
from engine.seahaven.variants import STANDARD, VARIANTS
from tests.engine.seahaven.positions import board, read_board, wander

FREECELL = VARIANTS["freecell"]
BOARDS = Path(__file__).parents[2] / "data" / "boards"
SAMPLES = {
    "rows.board": (FREECELL, 0, "3D 2S 7S 9C 4H KH JS"),
    "suit-first.board": (FREECELL, 2, "4S QH TS JH JD 3S 6S"),
    "solvitaire.json": (FREECELL, 2, "4S QH TS JH JD 3S 6S"),
    "rows-eight-deep.board": (FREECELL, 6, "KS QH JD QC 2S 4D"),
    "cells-on-last-line.board": (STANDARD, 9, "2D KC AD 3H AC"),
    "blank-empty-columns.board": (STANDARD, 2, "QS KS"),
}
SAVINGS = [
    lambda text: text.lower().encode(),
    lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    lambda text: text.replace("\n", "\r").encode("utf-16"),
    lambda text: text.replace("\n", "\r\r\n").encode("utf-16-be"),
    lambda text: text.replace("\n", "\n\n").encode("utf-32-le"),
    lambda text: text.replace("\n", "  \n  ").encode(),
    lambda text: text.replace(" ", "   ").encode(),
    lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    lambda text: text.replace(" ", "\t").replace("tableau\t", "tableau ").encode(),
    lambda text: f"# Copied from a chat\n```\n{text}```".encode(),
    lambda text: text.rstrip().encode(),
    lambda text: (text + "\n").encode(),
    lambda text: (text + "\n\n\n").encode(),
]


def tops(position):
    return [RANKS[top - 1] + suit for suit, top in zip(SUITS, position.foundations, strict=True) if top]


def labels(position):
    return f"Home: {' '.join(tops(position))}\nCells: {' '.join(card or '-' for card in position.cells)}\n"


def in_rows(position, gap="--", between=" "):
    rows = zip_longest(*position.columns, fillvalue=gap)
    return labels(position) + "\n".join(between.join(row).rstrip(" ") for row in rows)


def with_blank_lines(position):
    return labels(position) + "".join(" ".join(column) + "\n" for column in position.columns)


def as_patsolve(position):
    piles = (*position.columns, filter(None, position.cells), tops(position))
    return "".join(" ".join(pile) + "\n" for pile in piles)


def as_solvitaire(position):
    cells = [card or "" for card in position.cells]
    return json.dumps({"tableau piles": position.columns, "cells": cells, "foundations": tops(position)})


FORMS = [
    (in_rows, "rows"),
    (lambda position: in_rows(position, "  "), "rows"),
    (lambda position: in_rows(position, "", ","), "rows"),
    (with_blank_lines, "columns"),
    (write_board, "columns"),
    (as_patsolve, "cells-last"),
    (as_solvitaire, None),
]


def piles(position):
    return position.columns, set(position.cells), position.foundations


@pytest.mark.parametrize("name", SAMPLES)
def test_each_form_reads_however_it_is_saved(name):
    variant, index, column = SAMPLES[name]
    text = (BOARDS / name).read_text()
    reading = interpret(text.encode(), variant)
    assert (reading.position.columns[index], reading.warning) == (tuple(column.split()), None)
    for save in SAVINGS:
        assert read_board(save(text), variant) == reading.position, save(text)


def test_no_form_of_any_position_is_misread_in_silence(variant):
    positions = [
        deal(3, variant),
        *(each for seed in range(4) for each in wander(seed + 1, variant, 40)[::4]),
    ]
    for position in positions:
        for write, layout in FORMS:
            text = write(position)
            if layout == "cells-last" and len(text.rstrip().split("\n")) <= variant.columns:
                continue
            assert piles(read_board(text.encode(), variant, layout)) == piles(position), text
            try:
                assert piles(read_board(text.encode(), variant)) == piles(position), text
            except Unreadable as error:
                assert f"--layout {layout}" in str(error), text


def test_a_board_that_reads_both_ways_needs_a_mark_or_a_layout():
    home, rows = "Founds: 9C 9D 9H 9S\n", "KS KH KD KC QS QH QD QC\nJS JH\nJD\nJC\nTS\nTH\nTD\nTC\n"

    def second_column(text, layout=None):
        return read_board((home + text).encode(), FREECELL, layout).columns[1]

    for unmarked in rows, rows.replace("JH", "JH -- --"), rows.replace("JS JH", "JS    JH"):
        with pytest.raises(Unreadable, match=r"more than one way\. Say --layout columns or --layout rows"):
            second_column(unmarked)
    assert second_column(rows, "columns") == second_column(textwrap.indent(rows, ": ")) == ("JS", "JH")
    assert second_column(rows, "rows") == ("KH", "JH")
    assert second_column(rows.replace("JS JH", "JS -- JH")) == ("KH",)
    assert second_column(rows.replace(" ", ",").replace("JS,", "JS,,")) == ("KH",)
    as_columns = read_board((home + rows).encode(), FREECELL, "columns")
    assert read_board(write_board(as_columns).encode(), FREECELL) == as_columns


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        ("Freecells:,,2H,6H,", "- 2H 6H -"),
        ("Freecells:,2H,,6H,,,,,,", "2H - 6H -"),
        ("Freecells;;;2H;6H", "- - 2H 6H"),
        ('"Freecells:","","2H","","6H"', "- 2H - 6H"),
        ("FC:\t\t2H\t\t6H", "- 2H - 6H"),
        ("| Cells: |  | 2H | | 6H |", "- 2H - 6H"),
        ("Freecells: ,2H,6H,", "- 2H 6H -"),
        ("Freecells: , , 2H, 6H", "- - 2H 6H"),
        ("Freecells: , - , 2H , 6H , -", "- 2H 6H -"),
        ("Freecells: 2H,,,6H", "2H - - 6H"),
        ("Freecells:      2H      6H", "- 2H - 6H"),
        ("Freecells:  2H  6H        ", "2H 6H - -"),
        (",2H,,6H", "- 2H - 6H"),
    ],
)
def test_an_empty_field_is_an_empty_cell(line, cells):
    columns, rows = write_board(deal(1)).split("\n", 1)[1], in_rows(deal(1)).split("\n", 2)[2]
    for text in f"{line}\n{rows}", f"{columns}{line}":
        position = read_board(text.encode(), STANDARD)
        assert " ".join(card or "-" for card in position.cells) == cells
        assert position.columns == deal(1).columns


def test_rows_may_have_numbers_rules_and_cells_above_or_below():
    rows = in_rows(deal(1)).split("\n", 2)[2]
    for text in (f"```\n2H 6H\n\n1 2 3 4 5 6 7 8 9 10\n---------\n{rows}\n```", f"{rows}\n2H 6H"):
        assert piles(read_board(text.encode(), STANDARD)) == piles(deal(1))


def test_suits_may_come_first_with_signs_and_spaces():
    text = "Founds: ♣ 10 ♦ K ♥ K ♠ Q\nFC: CQ\n♣ J ♣ K\n♠K\n" + ":\n" * 8
    assert read_board(text.encode(), STANDARD) == board("JC KC", "KS", cells="QC")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (write_board(deal(1, FREECELL)) + "\n\n", "the board has 8.*freecell"),
        (in_rows(deal(1, FREECELL)), "as rows.*the board has 8.*freecell"),
        (in_rows(deal(1)).replace("9S", "--"), "a card has none above it"),
        (as_solvitaire(deal(1, FREECELL)), "the board has 8.*freecell"),
        (as_solvitaire(deal(1)).replace("JD", "XD"), "tableau piles\", 'XD' is not a card"),
        (as_solvitaire(deal(1)).replace('"cells"', '"stock"'), "has 'stock'"),
        (as_solvitaire(deal(1))[:-1], "Line 1: this is not JSON"),
        ('{"a":' * 9000, "nested too deeply"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_form_is_refused_with_the_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_board(text.encode(), STANDARD)


def test_any_input_gives_a_whole_position_or_one_line():
    rng = random.Random(14)
    texts = [(BOARDS / name).read_bytes() for name in SAMPLES]
    texts += [write(deal(5)).encode() for write, _ in FORMS]
    scraps = [*(bytes([each]) for each in b'\n\n \t,|:-#"[]{}\0\xff1'), b"-- ", b"FC:", b"null", b"    ", b""]
    read = 0
    for _ in range(3000):
        data = bytearray(rng.choice(texts))
        for _ in range(rng.choice((1, 1, 2, 6))):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice((0, 0, 1, 3, 40, 400))] = rng.choice(
                [*scraps, data[: rng.randrange(30)]]
            )
        variant = rng.choice((STANDARD, FREECELL, VARIANTS["eightoff"]))
        try:
            position = read_board(bytes(data), variant, rng.choice((None, None, None, *LAYOUTS)))
        except Unreadable as error:
            message = str(error)
        else:
            assert read_board(write_board(position).encode(), variant) == position
            read += 1
            continue
        assert message.isprintable()
        assert 10 < len(message) < 400
    assert read > 50


def test_pysols_games_are_ours_only_up_to_32000():
    assert pysol_deal(32000) == deal(32000)
    # As dealt by the pysol-cards package, 0.24.0.
    assert write_board(pysol_deal(32003)).splitlines()[:2] == ["Freecells: - 4D QC -", "4H TC JD TS 7C"]


def test_columns_keep_their_meaning_however_they_are_indented(variant):
    for position in wander(7, variant, 30):
        for margin in ("  ", "    ", "\t", " " * 9):
            text = textwrap.indent(write_board(position), margin)
            assert read_board(text.encode(), variant) == position, text
