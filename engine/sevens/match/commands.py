"""Everything that can happen to a match."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.cards import Card
from engine.outages import Outage as Outage

Chooser: TypeAlias = Literal["player", "auto", "ai"]


@dataclass(frozen=True, slots=True)
class Join:
    """Where no seat is free, it asks the host for one."""

    player: int
    name: str


@dataclass(frozen=True, slots=True)
class AnswerKnock:
    seat: int
    player: int
    """Who asked."""
    agrees: bool


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Give up a request for a seat, granted or not."""

    player: int


@dataclass(frozen=True, slots=True)
class Remove:
    """The host puts a player out of the lobby, for good."""

    seat: int
    player: int


@dataclass(frozen=True, slots=True)
class Start:
    player: int


@dataclass(frozen=True, slots=True)
class Attend:
    """The player pressed something at this table, which takes their seat back from the AI."""

    seat: int
    name: str


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card | None
    """None passes."""
    by: Chooser = "player"


@dataclass(frozen=True, slots=True)
class Deal:
    """The next round."""


@dataclass(frozen=True, slots=True)
class TakeHint:
    seat: int


@dataclass(frozen=True, slots=True)
class AskUndo:
    seat: int
    skips_forced: bool = False
    """For a player whose Auto would play a forced card again at once."""


@dataclass(frozen=True, slots=True)
class AnswerUndo:
    """The asker's no withdraws the request."""

    seat: int
    agrees: bool


@dataclass(frozen=True, slots=True)
class Leave:
    seat: int


@dataclass(frozen=True, slots=True)
class End:
    player: int
    is_manager: bool = False


@dataclass(frozen=True, slots=True)
class NightOver:
    """The night of this table was ended in the middle of its stage."""


@dataclass(frozen=True, slots=True)
class Forget:
    """Remove every trace of a player, and leave the others' match whole."""

    player: int


@dataclass(frozen=True, slots=True)
class Tick:
    """Do what has fallen due."""


Command: TypeAlias = (
    Join
    | AnswerKnock
    | Withdraw
    | Remove
    | Start
    | Attend
    | Play
    | Deal
    | TakeHint
    | AskUndo
    | AnswerUndo
    | Leave
    | End
    | NightOver
    | Forget
    | Tick
    | Outage
)
