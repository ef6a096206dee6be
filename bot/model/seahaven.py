"""x"""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import DECK
from engine.seahaven.rules import CELL, FOUNDATION, Move, Place

_PLACES: dict[str, Place] = {"c": CELL, "f": FOUNDATION, **{str(column): column for column in range(10)}}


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


class Win(NamedTuple):
    """A player's best."""

    rank: int
    user_id: int
    name: str
    moves: int
    assisted: bool
    is_repeat: bool


class Subscription(NamedTuple):
    guild_id: int
    channel_id: int
    language: str
    due_at: float


_CARDS = frozenset(DECK)
