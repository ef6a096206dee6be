"""The stored form of Seahaven positions and moves. Databases and posted buttons depend on it."""

from collections.abc import Iterable
from itertools import chain

from engine.cards import DECK, SUITS, suit
from engine.seahaven.rules import CELL, FOUNDATION, Move, Place, Position
from engine.seahaven.variants import Variant

_PLACES: dict[str, Place] = {"c": CELL, "f": FOUNDATION, **{str(column): column for column in range(10)}}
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


def dump_move(move: Move | None) -> str:
    """The card, then a column's digit, c for a cell or f for the foundation: "7Dc"."""
    return move.card + str(move.to)[0] if move else ""


def load_move(text: str) -> Move | None:
    return Move(text[:2], _PLACES[text[2:]]) if text[2:] in _PLACES else None


def dump_line(moves: Iterable[Move]) -> str:
    return " ".join(map(dump_move, moves))


def load_line(text: str) -> tuple[Move, ...]:
    """Without what is no move."""
    return tuple(move for move in map(load_move, text.split()) if move and move.card in _CARDS)
