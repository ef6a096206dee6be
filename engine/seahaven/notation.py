"""Boards as text, in Freecell Solver's format: a line per column, buried card first."""

import codecs
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from engine.cards import DECK, RANKS, SUITS, Card, card_of, rank, suit
from engine.errors import Unreadable
from engine.seahaven.rules import Position
from engine.seahaven.variants import VARIANTS, Variant

LARGEST_BOARD = 64 * 1024
"""In bytes. A real board takes about 200."""

_CELL_LABELS = {"FC", "FREECELLS", "FREECELL", "CELLS"}
_FOUNDATION_LABELS = {"FOUNDATIONS", "FOUNDATION", "FOUNDS"}
_GAPS = {"-", "--"}
# Suit signs, the separators and quotes of spreadsheets, dashes, and marks that editors add unseen.
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤,;|\"'–—−", "CDHSCDHS     ---", "\ufeff\ufe0e\ufe0f\u200b\u200e\u200f\x1a")


def write_board(position: Position) -> str:
    lines = []
    if any(position.foundations):
        tops = zip(SUITS, position.foundations, strict=True)
        lines.append("Foundations: " + " ".join(f"{suit}-{('0' + RANKS)[top]}" for suit, top in tops))
    if any(position.cells):
        lines.append("Freecells: " + " ".join(card or "-" for card in position.cells))
    lines += [" ".join(column) or ":" for column in position.columns]
    return "\n".join(lines) + "\n"


def read_board(data: bytes, variant: Variant) -> Position:
    """Read a board as people type and save it, or name what is wrong with it."""
    columns: list[tuple[Card, ...]] = []
    cells: list[Card | None] | None = None
    foundations: tuple[int, ...] | None = None
    for number, line in enumerate(_decode(data).splitlines(), 1):
        line = unicodedata.normalize("NFKC", line).translate(_PLAIN).upper().partition("#")[0].strip()
        label, colon, rest = line.rpartition(":")
        name, words = (
            label.replace(" ", ""),
            re.sub(r"\b(10|[2-9ATJQK]) ([CDHS])\b(?!-)", r"\1\2", rest).split(),
        )
        try:
            if name in _CELL_LABELS and cells is None:
                cells = [None if word in _GAPS else _card(word) for word in words]
            elif name in _FOUNDATION_LABELS and foundations is None:
                foundations = _foundations(words)
            elif name in _CELL_LABELS | _FOUNDATION_LABELS:
                raise Unreadable(f"there is a {label.title()} line already")
            elif not re.fullmatch(r"(COL|COLUMN)?\d*", name):
                raise Unreadable(f"{_quote(label)} is neither Freecells nor Foundations")
            elif colon or words:
                columns.append(tuple(_card(word) for word in words if word not in _GAPS))
        except Unreadable as fault:
            raise Unreadable(f"Line {number}: {fault}.") from None

    _check_columns(len(columns), variant)
    position = Position(
        variant, tuple(columns), _fit_cells(cells or [], variant), foundations or (0, 0, 0, 0)
    )
    _check_deck(position)
    return position


def _decode(data: bytes) -> str:
    if len(data) > LARGEST_BOARD:
        raise Unreadable(f"This is too large for a board: over {LARGEST_BOARD // 1024} KB.")
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        encoding = "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        # An old Windows code page. Cards are ASCII, so whatever this gets wrong is refused by name.
        return data.decode("cp1252", errors="replace")


def _card(word: str) -> Card:
    card = word.replace("10", "T")
    if card not in DECK:
        raise Unreadable(f"{_quote(word)} is not a card; write rank then suit, as in AS, 10H or TH")
    return card


def _foundations(words: Sequence[str]) -> tuple[int, ...]:
    """Each word is a suit and its top rank (H-5, S-0), or the top card (5H)."""
    tops: dict[str, int] = {}
    for word in words:
        if word in _GAPS:
            continue
        if match := re.fullmatch(r"([CDHS])-(10|[0-9ATJQK])", word):
            pile, top = match[1], ("0" + RANKS).index(match[2].replace("10", "T").replace("1", "A"))
        elif (card := word.replace("10", "T")) in DECK:
            pile, top = suit(card), rank(card)
        else:
            raise Unreadable(f"{_quote(word)} is not a foundation; write suit and top rank, as in H-5")
        if pile in tops:
            raise Unreadable(f"the foundation of {pile} is given twice")
        tops[pile] = top
    return tuple(tops.get(pile, 0) for pile in SUITS)


def _fit_cells(cells: list[Card | None], variant: Variant) -> tuple[Card | None, ...]:
    if any(cells[variant.cells :]):
        raise Unreadable(f"The board has {len(cells)} cells, but {variant.name} rules have {variant.cells}.")
    return (*cells, *[None] * variant.cells)[: variant.cells]


def _check_columns(count: int, variant: Variant) -> None:
    if not count:
        raise Unreadable("The board has no columns.")
    if count != variant.columns:
        fitting = ", ".join(other.name for other in VARIANTS.values() if other.columns == count)
        raise Unreadable(
            f"{variant.name.title()} rules have {variant.columns} columns, but the board has {count}. "
            "Write a line per column, with ':' for an empty one"
            + (f", or choose rules that fit: {fitting}." if fitting else ".")
        )


def _check_deck(position: Position) -> None:
    seen = Counter(card for pile in (*position.columns, position.cells) for card in pile if card)
    for pile, top in zip(SUITS, position.foundations, strict=True):
        seen.update(card_of(rank, pile) for rank in range(1, top + 1))
    faults = {
        "Doubled": [card for card in DECK if seen[card] > 1],
        "Missing": [card for card in DECK if not seen[card]],
    }
    if message := " ".join(f"{fault}: {' '.join(cards)}." for fault, cards in faults.items() if cards):
        raise Unreadable(message)


def _quote(text: str) -> str:
    return repr(text if len(text) <= 20 else text[:20] + "…")
