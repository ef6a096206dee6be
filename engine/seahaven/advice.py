"""What the solver answers. Plain values, so reading them does not load the compiler."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.cards import Card
from engine.seahaven.rules import Move

Purpose: TypeAlias = Literal[
    "sends-home",
    "frees-cell",
    "empties-column-for-king",
    "empties-column",
    "king-to-column",
    "digs-out",
    "uncovers",
    "builds",
]


@dataclass(frozen=True, slots=True)
class Verdict:
    winnable: bool | None
    """None when the search ran out of budget."""
    moves: tuple[Move, ...] = ()
    """A line that wins from the settled position. Automatic moves are not listed."""


@dataclass(frozen=True, slots=True)
class Advice:
    winnable: bool | None
    plan: tuple[Move, ...] = ()
    """A winning line, whose first move is the hint."""
    purpose: Purpose | Literal[""] = ""
    """What the hint is for; empty when there is no plan."""
    about: Card | None = None


@dataclass(frozen=True, slots=True)
class Diagnosis:
    winnable: bool | None
    """Of the game's last position."""
    index: int | None
    """The latest position that is proved winnable."""
    exact: bool
    """The position after `index` is proved lost, so the move between them lost the game."""
    lost_from: int | None = None
    """The first position that is proved lost."""


@dataclass(frozen=True, slots=True)
class Mark:
    """What a review says of one move."""

    kind: Literal["best", "costly", "lost", "too-late", "safe", "unknown"]
    """Safe is for rules without par: the move kept a win. One that is too late had none to keep."""
    cost: int = 0
    """How many moves it added to the shortest win."""
    better: Move | None = None

    @property
    def is_mistake(self) -> bool:
        return self.kind in ("costly", "lost")


@dataclass(frozen=True, slots=True)
class Review:
    marks: tuple[Mark, ...]
    diagnosis: Diagnosis
    par_line: tuple[Move, ...] = ()
    """Where par was proved. It follows the game up to its first mistake."""

    @property
    def mistakes(self) -> list[int]:
        return [index for index, mark in enumerate(self.marks) if mark.is_mistake]

    @property
    def costliest(self) -> int | None:
        """The move that lost the game, or else the first of those that added most to it."""
        return max(
            self.mistakes, key=lambda at: (self.marks[at].kind == "lost", self.marks[at].cost), default=None
        )
