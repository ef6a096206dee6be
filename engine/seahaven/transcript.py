"""A line of moves written out in full, for readers who know only the rules."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.cards import Card
from engine.seahaven.rules import CELL, FOUNDATION, Move, Position, apply, automatic_move


class Step(NamedTuple):
    """Places are "column 3", "cell 1" or "foundation", counted from 1."""

    card: Card
    run: tuple[Card, ...]
    """The cards that lie on `card` and move with it."""
    source: str
    target: str
    automatic: bool


def transcribe(position: Position, moves: Iterable[Move]) -> Iterator[Step]:
    """The moves, with the automatic ones before, between and after them."""
    remaining = iter(moves)
    while move := (automatic := automatic_move(position)) or next(remaining, None):
        card, to = move
        after = apply(position, move)
        index = position.column_of(card)
        if index is None:
            source, run = f"cell {position.cells.index(card) + 1}", None
        else:
            source, run = f"column {index + 1}", position.columns[index][len(after.columns[index]) + 1 :]
        if isinstance(to, int):
            target = f"column {to + 1}"
        else:
            target = f"cell {after.cells.index(card) + 1}" if to == CELL else FOUNDATION
        yield Step(card, run or (), source, target, automatic is not None)
        position = after
