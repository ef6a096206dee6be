"""Everything that can happen to a Seahaven game. Searches run outside, and their answers come in here."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.seahaven.rules import Move, Position


@dataclass(frozen=True, slots=True)
class Play:
    move: Move


@dataclass(frozen=True, slots=True)
class CellInstead:
    """Swap the last move for the move of its card to a cell."""


@dataclass(frozen=True, slots=True)
class Undo:
    """Take back the last move, restart or rewind."""


@dataclass(frozen=True, slots=True)
class Redo:
    """Take back the last Undo."""


@dataclass(frozen=True, slots=True)
class Restart:
    """Go back to the deal. Undo brings the moves back."""


@dataclass(frozen=True, slots=True)
class Rewind:
    """Go back to where a check has found a win, which is help."""

    moves: int
    """How many to keep."""


@dataclass(frozen=True, slots=True)
class TakeHint:
    plan: tuple[Move, ...]
    """A winning line. It is empty if the search could not tell, which is no help."""


@dataclass(frozen=True, slots=True)
class TakeCheck:
    """The player is told whether the game can be won."""


@dataclass(frozen=True, slots=True)
class ReturnToCards:
    """A menu or a question is closed."""


@dataclass(frozen=True, slots=True)
class GiveUp:
    """End the game as it stands."""


@dataclass(frozen=True, slots=True)
class SwitchCoach:
    """Turn the coach on or off."""


@dataclass(frozen=True, slots=True)
class Miss:
    """A move in a puzzle would have made the win longer, so it is not made."""


@dataclass(frozen=True, slots=True)
class ShowMove:
    """Make a puzzle's next move for the player."""

    move: Move


@dataclass(frozen=True, slots=True)
class NextPuzzle:
    position: Position
    moves: int


Command: TypeAlias = (
    Play
    | CellInstead
    | Undo
    | Redo
    | Restart
    | Rewind
    | TakeHint
    | TakeCheck
    | ReturnToCards
    | GiveUp
    | SwitchCoach
    | Miss
    | ShowMove
    | NextPuzzle
)
