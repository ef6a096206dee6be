"""A deal is as hard as its low cards are deep."""

from collections.abc import Iterable

from engine.cards import DECK, rank
from engine.seahaven.deals import deal
from engine.seahaven.rules import Position
from engine.seahaven.solver import solve
from engine.seahaven.variants import Variant

_LOW_CARDS = frozenset(card for card in DECK if rank(card) <= 3)
_MEDIUM_SPREAD = 2.5
"""Medium is this close to the average burial, which leaves three deals in ten easy, and as many hard."""


def burial(position: Position) -> int:
    """The number of cards that lie on each ace, two and three, added up."""
    return sum(
        depth
        for column in position.columns
        for depth, card in enumerate(reversed(column))
        if card in _LOW_CARDS
    )


def difficulty_of(position: Position) -> str:
    """Of a deal as it is laid out: "easy", "medium" or "hard"."""
    depths = sum(depth for column in position.columns for depth in range(len(column)))
    excess = burial(position) - depths * len(_LOW_CARDS) / len(DECK)
    return "easy" if excess < -_MEDIUM_SPREAD else "hard" if excess > _MEDIUM_SPREAD else "medium"


def pick_deal(candidates: Iterable[int], variant: Variant, difficulty: str | None) -> int | None:
    """The first candidate of that difficulty (None for any) that is proved winnable."""
    for number in candidates:
        position = deal(number, variant)
        if difficulty in (None, difficulty_of(position)) and solve(position).winnable:
            return number
    return None
