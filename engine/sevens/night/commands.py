"""Everything that can happen to a night."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Join:
    player: int
    name: str


@dataclass(frozen=True, slots=True)
class Leave:
    player: int


@dataclass(frozen=True, slots=True)
class Start:
    player: int
    is_manager: bool = False


@dataclass(frozen=True, slots=True)
class TableDone:
    number: int
    totals: tuple[int, ...]
    """Of every seat, also the AI's. Empty for a table that was lost."""
    played_through: tuple[int, ...]
    """Seats."""


@dataclass(frozen=True, slots=True)
class End:
    player: int
    is_manager: bool = False


@dataclass(frozen=True, slots=True)
class CallOff:
    """Its channel is gone, which ends it and its weeks."""


@dataclass(frozen=True, slots=True)
class Outage:
    """Nobody could press until then, so a sign-up without a time begins its wait again."""

    ended: float


@dataclass(frozen=True, slots=True)
class Forget:
    player: int


@dataclass(frozen=True, slots=True)
class Tick:
    """Do what has fallen due."""


Command: TypeAlias = Join | Leave | Start | TableDone | End | CallOff | Outage | Forget | Tick
