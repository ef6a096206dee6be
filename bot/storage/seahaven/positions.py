"""The stored form of a Seahaven position."""

from itertools import chain

from engine.cards import DECK, SUITS, suit
from engine.seahaven.rules import Position
from engine.seahaven.variants import Variant

_CARDS = frozenset(DECK)
_SUITS = [[card for card in DECK if suit(card) == each] for each in SUITS]


def dump_position(position: Position) -> str:
    """Columns, cells and foundations: "JD 9S/2D|- 2H 6H -|0 0 0 0"."""
    columns = "/".join(map(" ".join, position.columns))
    cells = " ".join(card or "-" for card in position.cells)
    return f"{columns}|{cells}|{' '.join(map(str, position.foundations))}"


def load_position(text: str, variant: Variant) -> Position:
    """Raises ValueError for one that is damaged."""
    columns, cells, foundations = str(text).split("|")
    position = Position(
        variant,
        tuple(tuple(column.split()) for column in columns.split("/")),
        tuple(None if card == "-" else card for card in cells.split()),
        tuple(map(int, foundations.split())),
    )
    cards = [*chain(*position.columns), *filter(None, position.cells)]
    for in_order, top in zip(_SUITS, position.foundations, strict=True):
        cards += in_order[:top]
    shape = len(position.columns), len(position.cells), len(cards)
    if shape != (variant.columns, variant.cells, len(DECK)) or set(cards) != _CARDS:
        raise ValueError("not a position")
    return position
