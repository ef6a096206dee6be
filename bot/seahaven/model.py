"""A Seahaven game as it is stored, and as the service hands it to a screen."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from typing import Literal, NamedTuple, TypeAlias

from bot.core.app import Memory
from bot.core.model import Posted, Style
from bot.core.presses import Buttons, Stale
from bot.ledger.challenges import Challenge, Tries
from bot.ledger.days import DayResult, end_of
from bot.ledger.kinds import SEAHAVEN
from bot.ledger.stars import Outlook
from engine import stars
from engine.cards import DECK
from engine.seahaven.advice import Advice, Diagnosis, Mark, Review
from engine.seahaven.game.commands import Command
from engine.seahaven.game.events import Jumped, Moved
from engine.seahaven.game.modes import Daily, DayPuzzles, Practice
from engine.seahaven.game.state import Game
from engine.seahaven.rules import CELL, FOUNDATION, Move, Place, Position
from engine.stars import Earned

NO_PAR = 0
"""Par was looked for and not proved."""

_PLACES: dict[str, Place] = {"c": CELL, "f": FOUNDATION, **{str(column): column for column in range(10)}}
_MOVES = {card + sign: Move(card, place) for card in DECK for sign, place in _PLACES.items()}

BUTTONS = Buttons("sh", "Seahaven game")


@dataclass(frozen=True, slots=True)
class StoredGame:
    """A game, with whose it is and what only its board needs."""

    game: Game
    guild_id: int
    user_id: int
    id: int = 0
    revision: int = 0
    par: int | None = None
    first_game: bool = False
    is_repeat: bool = False
    """When it ended, its player had made moves in another game of the same cards."""
    stars: int | None = None
    """What it earned. None while it runs, and for a game that ended before there were stars."""
    has_next_deal: bool = False
    """Its `New deal` has been used."""
    is_shared: bool = False
    """It is a day's result, and its `Share` has been used."""
    message: Posted | None = None
    """Where its board was last posted."""
    style: Style = "cards"
    """The owner's setting, read along with the game."""

    @property
    def started_at(self) -> float:
        return self.game.started_at

    @property
    def is_private(self) -> bool:
        """A game comes back as it was last shown."""
        return self.game.mode.is_private or (self.message is not None and self.message.channel_id is None)

    @property
    def challenge(self) -> Challenge | None:
        game = self.game
        return (
            SEAHAVEN.challenge(game.deal, game.variant.name)
            if game.deal and game.mode.counts_for == "deal"
            else None
        )

    @property
    def earned(self) -> Earned:
        if isinstance(self.game.mode, DayPuzzles):
            return stars.of_puzzles(self.game.mode.clean)
        return stars.of_seahaven(self.game, self.par, is_repeat=self.is_repeat)

    @property
    def was_an_attempt(self) -> bool:
        """It is practice, but it was begun on its own day."""
        mode = self.game.mode
        return isinstance(mode, Practice) and self.started_at < end_of(date.fromisoformat(mode.day))

    @property
    def day(self) -> date | None:
        """The day that it is ranked for."""
        return date.fromisoformat(self.game.mode.day) if isinstance(self.game.mode, Daily) else None


class Outcome(IntEnum):
    """How a deal went, from worst to best. Stored results hold these numbers."""

    UNPLAYED = 0
    GIVEN_UP = 1
    WON_ASSISTED = 2
    WON = 3

    @staticmethod
    def of(status: str, *, assisted: bool) -> "Outcome":
        if status != "won":
            return Outcome.GIVEN_UP
        return Outcome.WON_ASSISTED if assisted else Outcome.WON


def dump_move(move: Move | None) -> str:
    """The card, then a column's digit, c for a cell or f for the foundation: "7Dc".

    Databases and posted buttons hold this form.
    """
    return move.card + str(move.to)[0] if move else ""


def load_move(text: str) -> Move | None:
    return _MOVES.get(text)


def dump_line(moves: Iterable[Move]) -> str:
    return " ".join(map(dump_move, moves))


def load_line(text: str) -> tuple[Move, ...]:
    """The moves of a stored line, without any word that is no move."""
    return tuple(filter(None, map(load_move, text.split())))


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
    """The press costs something that Undo does not give back, so it asks first."""

    action: Literal["give-up", "new-deal", "hint", "check"]


@dataclass(frozen=True, slots=True)
class Menu:
    """The buttons that are rarely used."""


@dataclass(frozen=True, slots=True)
class Judged:
    """A move that was tried and not made, with what it would have cost."""

    move: Move
    mark: Mark


@dataclass(frozen=True, slots=True)
class Lost:
    """The coach's warning that the game can no longer be won."""

    by: Moved | None
    """The move that lost it, if that is the one just made."""


Remark: TypeAlias = Judged | Lost | Advice | Checkup | Choice | Moved | Jumped | Question | Menu | str


class Decision(NamedTuple):
    """What a press comes to. The gate carries it out."""

    command: Command | None = None
    remark: Remark | None = None
    """This is shown in place of what the command's events would say."""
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
    daily: DayResult | None = None
    outlook: Outlook | None = None
    tries: Tries = ()
    is_unwinnable: bool = False
    """No line wins its deal. That is looked into only once the game is given up."""

    @property
    def game(self) -> Game:
        return self.stored.game


KEPT_GAMES = Memory[StoredGame](5000)
"""Copies of games in play. Only a write that passes its guard proves one to be current."""


KEPT_REVIEWS = Memory[Review](1000)
