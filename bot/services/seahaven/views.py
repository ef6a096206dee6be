"""What the services hand to a board's screen: the game, and what the last press has to say about it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from bot.model.seahaven import StoredGame
from bot.services.refusal import Stale
from engine.seahaven.advice import Advice, Diagnosis
from engine.seahaven.game.commands import Command
from engine.seahaven.game.events import Jumped, Moved
from engine.seahaven.game.state import Game
from engine.seahaven.rules import Move, Position

SURE = "sure"


@dataclass(frozen=True, slots=True)
class Choice:
    """A press that could mean several moves."""

    moves: list[Move]


@dataclass(frozen=True, slots=True)
class Checkup:
    diagnosis: Diagnosis
    position: Position | None = None
    """The last winnable position, if the game has gone on from it."""
    next_move: Move | None = None


@dataclass(frozen=True, slots=True)
class Question:
    """The press costs something that Undo does not give back, so it waits for the argument SURE."""

    action: Literal["give-up", "new-deal", "hint", "check"]


@dataclass(frozen=True, slots=True)
class Menu:
    """The buttons that are rarely used."""


Remark: TypeAlias = Advice | Checkup | Choice | Moved | Jumped | Question | Menu | str


class Decision(NamedTuple):
    """What a press comes to. The gate carries it out."""

    command: Command | None = None
    remark: Remark | None = None
    """In place of what the command's events would say."""
    next_game: Game | None = None
    """A new game, to be stored along with it."""


@dataclass(frozen=True, slots=True)
class Board:
    stored: StoredGame
    remark: Remark | None = None
    stale: Stale | None = None
    following: StoredGame | None = None
    """The game that `New deal` has just begun."""
    may_be_shared: bool = False
    """It is a private result that has not been shared yet, in a place where others would see it."""
    is_unwinnable: bool = False
    """Its deal is. That is looked into only once the game is given up."""

    @property
    def game(self) -> Game:
        return self.stored.game
