"""Easy, medium and hard deals."""

from collections.abc import Iterable

from engine.cards import rank, suit
from engine.seahaven.deals import deal
from engine.seahaven.rules import Position
from engine.seahaven.solver import solve
from engine.seahaven.variants import Variant


def blockers(position: Position) -> int:
    return sum(
        any(suit(low) == suit(card) and rank(low) < rank(card) for low in column[:depth])
        for column in position.columns
        for depth, card in enumerate(column)
    )


def difficulty_of(position: Position) -> str:
    easy, medium = (9, 11) if position.variant.columns == 10 else (12, 14)
    score = blockers(position)
    return "easy" if score <= easy else "medium" if score <= medium else "hard"


def pick_deal(candidates: Iterable[int], variant: Variant, difficulty: str | None) -> int | None:
    """The first candidate of that difficulty (None for any) that is proved winnable."""
    for number in candidates:
        position = deal(number, variant)
        if difficulty in (None, difficulty_of(position)) and solve(position).winnable:
            return number
    return None
