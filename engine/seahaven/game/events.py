"""What a command did to a Seahaven game."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.seahaven.rules import Move, Position


@dataclass(frozen=True, slots=True)
class Moved:
    before: Position
    """The position that the move is made in, also when it is undone."""
    move: Move
    how: Literal["made", "instead", "undone", "forgiven", "redone"] = "made"


@dataclass(frozen=True, slots=True)
class Jumped:
    """Several moves were taken off the game, or put back."""

    how: Literal["restart", "rewind", "restored"]


@dataclass(frozen=True, slots=True)
class Helped:
    """The game has had its first help."""


@dataclass(frozen=True, slots=True)
class Ended:
    """The game is won or given up."""


Events: TypeAlias = tuple[Moved | Jumped | Helped | Ended, ...]
