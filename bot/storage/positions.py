"""The stored form of Seahaven positions and moves. Databases and posted buttons depend on it."""

from collections.abc import Iterable

from engine.seahaven.rules import CELL, FOUNDATION, Move, Place, Position
from engine.seahaven.variants import Variant

_PLACES: dict[str, Place] = {"c": CELL, "f": FOUNDATION, **{str(column): column for column in range(10)}}


def dump_position(position: Position) -> str:
    """Columns, cells and foundations: "JD 9S/2D|- 2H 6H -|0 0 0 0"."""
    columns = "/".join(map(" ".join, position.columns))
    cells = " ".join(card or "-" for card in position.cells)
    return f"{columns}|{cells}|{' '.join(map(str, position.foundations))}"


def load_position(text: str, variant: Variant) -> Position:
    columns, cells, foundations = text.split("|")
    return Position(
        variant,
        tuple(tuple(column.split()) for column in columns.split("/")),
        tuple(None if card == "-" else card for card in cells.split()),
        tuple(map(int, foundations.split())),
    )


def dump_move(move: Move | None) -> str:
    """The card, then a column's digit, c for a cell or f for the foundation: "7Dc"."""
    return move.card + str(move.to)[0] if move else ""


def load_move(text: str) -> Move | None:
    return Move(text[:2], _PLACES[text[2:]]) if text[2:] in _PLACES else None


def dump_line(moves: Iterable[Move]) -> str:
    return " ".join(map(dump_move, moves))


def load_line(text: str) -> tuple[Move, ...]:
    return tuple(filter(None, map(load_move, text.split())))
