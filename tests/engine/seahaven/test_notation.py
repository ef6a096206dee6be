import pytest

from engine.errors import Unreadable
from engine.seahaven.deals import deal
from engine.seahaven.notation import LARGEST_BOARD, write_board
from engine.seahaven.variants import STANDARD, VARIANTS
from tests.engine.seahaven.positions import board, read_board, wander

TEXT = write_board(deal(1))
SIGNS = str.maketrans("CDHS", "♣♦♥♠")


def test_every_position_survives_writing_and_reading(variant):
    positions = [*wander(2, variant, 30), board("", "KS JS", cells="- QS", rules=variant.name)]
    for position in positions:
        assert read_board(write_board(position).encode(), variant) == position


def test_freecell_deal_1_is_microsofts():
    assert write_board(deal(1, VARIANTS["freecell"])).startswith(
        "JD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C\n"
    )


@pytest.mark.parametrize(
    "data",
    [
        TEXT.lower().encode(),
        TEXT.replace("T", "10").encode(),
        TEXT.replace("T", "10").translate(SIGNS).encode(),
        TEXT.translate(SIGNS).replace("♥", "♥\ufe0f").replace("♦", " ♢").encode(),
        TEXT.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.translate(SIGNS).encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.replace(" ", "\xa0").encode("cp1252"),
        TEXT.replace(" ", ", ").encode(),
        TEXT.replace(" ", "\t").encode(),
        TEXT.replace("Freecells:", "FC:").replace(" -\n", "\n").encode(),
        ("# Deal 1\nFoundations: H-0 C-0 D-0 S-0\n" + TEXT.strip().replace("\n", "\n: ")).encode(),
    ],
    ids=lambda data: repr(data[:24]),
)
def test_boards_are_read_as_people_save_them(data):
    assert read_board(data, STANDARD) == deal(1)


def test_foundations_and_empty_columns():
    text = "Founds: H-K C-10 D-K QS\nFreecells:\n: KS JC\n: KC QC\n" + ":\n" * 7 + "-\n"
    assert read_board(text.encode(), STANDARD) == board("KS JC", "KC QC")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace("JD ", ""), "Missing: JD."),
        (TEXT.replace("JD", "9S"), "Doubled: 9S. Missing: JD."),
        ("Foundations: S-A\n" + TEXT, "Doubled: AS."),
        (TEXT.replace("JD", "1D"), "Line 2: '1D' is not a card"),
        ("Foundations: X-4\n" + TEXT, "Line 1: 'X-4' is not a foundation"),
        ("Foundations: H-0 H-0\n" + TEXT, "given twice"),
        ("FC: - -\n" + TEXT, "Line 2: there is a Freecells line already"),
        ("Stock: AS\n" + TEXT, "neither Freecells nor Foundations"),
        (TEXT.replace("- 2H", "- - - 2H"), "standard rules have 4"),
        (write_board(deal(1, VARIANTS["freecell"])), "the board has 8.*freecell"),
        ("\n \n", "no columns"),
        (" " * (LARGEST_BOARD + 1), "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_board_is_refused_with_the_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_board(text.encode(), STANDARD)


def test_a_binary_file_is_refused_in_one_short_line():
    with pytest.raises(Unreadable) as caught:
        read_board(b"\x89PNG" + bytes(range(256)) * 9, STANDARD)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 200
