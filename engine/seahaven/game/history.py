"""The steps of a game, along which Undo and Redo go back and forth."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.seahaven.rules import Move, Position


class Step(NamedTuple):
    """A move, a restart or a rewind, with the position and the count of moves that it left."""

    move: Move | None
    """None for a restart or a rewind."""
    position: Position
    moves: int


@dataclass(frozen=True, slots=True)
class History:
    done: int = 0
    """The steps after this one have been undone."""
    length: int = 0
    steps: Mapping[int, Step] = field(default_factory=dict)
    """By number, from 1. Only those that the next command reads have to be here."""

    @property
    def can_undo(self) -> bool:
        return self.done > 0

    @property
    def can_redo(self) -> bool:
        return self.done < self.length

    def moved(self, by: int) -> "History":
        return replace(self, done=self.done + by)

    def without_redo(self) -> "History":
        steps = {number: step for number, step in self.steps.items() if number <= self.done}
        return History(self.done, self.done, steps)

    def then(self, step: Step) -> "History":
        number = self.done + 1
        return History(number, number, {**self.without_redo().steps, number: step})

    def latest_moves(self) -> dict[int, Step]:
        """By the count that they left: the latest move, of those that are not undone, to leave each."""
        done = (self.steps[number] for number in sorted(self.steps) if number <= self.done)
        return {step.moves: step for step in done if step.move}
