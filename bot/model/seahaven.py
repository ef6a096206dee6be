"""A Seahaven game as it is stored, and what is kept about deals and days."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import IntEnum
from typing import Literal, NamedTuple

from bot.model import zones
from bot.model.days import end_of
from bot.model.places import Posted
from bot.model.settings import Style
from engine.cards import DECK
from engine.seahaven.game.state import Daily, Game, Practice
from engine.seahaven.rules import CELL, FOUNDATION, Move, Place

NO_PAR = 0
"""Par was looked for and not proved."""

_PLACES: dict[str, Place] = {"c": CELL, "f": FOUNDATION, **{str(column): column for column in range(10)}}
_MOVES = {card + sign: Move(card, place) for card in DECK for sign, place in _PLACES.items()}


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
    unlisted: Literal["", "repeat", "hidden"] = ""
    """Why a win showed on no leaderboard, where the game itself does not tell."""
    is_repeat: bool = False
    """When it ended, its player had made moves in another game of the same cards."""
    followed_up: bool = False
    """The result's `New deal` or `Share` has been used."""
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
        return self.game.is_private or (self.message is not None and self.message.channel_id is None)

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


class Win(NamedTuple):
    """A player's best on one deal."""

    rank: int
    user_id: int
    name: str
    moves: int
    assisted: bool
    is_repeat: bool


class Subscription(NamedTuple):
    """Where and when a server gets its daily post."""

    guild_id: int
    channel_id: int
    language: str
    due_at: float
    hour: int | None = None
    """On the server's clock. Without one it is midnight UTC, and the first post comes at once."""
    posted_at: float = 0
    zone: str = "UTC"
    """The server's, read along with it."""

    @property
    def clock(self) -> tzinfo:
        return UTC if self.hour is None else zones.clock_of(self.zone)

    def day_of(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, self.clock).date()

    def moment_on(self, day: date) -> float:
        return datetime.combine(day, time(self.hour or 0), self.clock).timestamp()

    def timed(self, now: float) -> "Subscription":
        """Due at its next hour, on a date that has had no post."""
        first = max(self.day_of(now), self.day_of(self.posted_at) + timedelta(1))
        has_passed = self.hour is not None and self.moment_on(first) < now
        return self._replace(due_at=self.moment_on(first + timedelta(has_passed)))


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
