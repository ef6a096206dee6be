"""A Sevens table as it is stored. It holds every hand and the seed, so it never reaches a screen."""

from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from engine.cards import Card
from engine.sevens.ratings import Rating
from engine.sevens.rules import SEATS, Round, Turn

Phase: TypeAlias = Literal["lobby", "playing", "scored", "finished", "ended", "closed"]
"""A match is finished at its target, ended before it, and closed if it never began."""
Wait: TypeAlias = Literal["lobby", "turn", "undo", "deal", "anyone"]
OPEN_PHASES = ("lobby", "playing", "scored")
LOWEST_RATED_TARGET = 100


class Stored(BaseModel):
    """Kept as JSON. A new field needs a default, so that older rows still open."""

    model_config = ConfigDict(hide_input_in_errors=True)

    def __repr_args__(self) -> list[tuple[str, object]]:
        return []


class Seat(Stored):
    user_id: int | None = None
    name: str = ""
    level: str | None = None
    """The AI that has the seat for good: from the start, or since its player left."""
    missed: int = 0
    away: bool = False
    """An AI plays the seat until its player presses something."""
    assisted: bool = False
    walked_out: bool = False
    """Is rated as last."""
    ended_it: bool = False
    first_match: bool = False
    own_cards: int = 0
    stand_in_cards: int = 0
    last_press: str = ""
    pressed_at: float = 0
    rating: tuple[int, int] | None = None
    """Before and after the match."""
    strength: Rating | None = None
    """Of a player who deleted their data, kept until the others have been rated against it."""

    @property
    def present(self) -> bool:
        return self.level is None

    @property
    def active(self) -> bool:
        return self.present and not self.away


class RoundRecord(Stored):
    dealt: tuple[tuple[Card, ...], ...] = ()
    history: tuple[Turn, ...] = ()
    by_ai: tuple[int, ...] = ()
    """The places in the history of the turns that an AI took."""

    @property
    def round(self) -> Round:
        return Round(self.dealt, self.history)


class UndoRequest(Stored):
    seat: int
    turn: int
    step: int
    agreed: list[int] = []


class Ping(Stored):
    channel_id: int
    message_id: int
    step: int


class Clock(Stored):
    waiting: tuple[Wait, int] | None = None
    """What the table waits for, and since which step."""
    held: tuple[int, float] | None = None
    """The step and the seconds left of a turn that an undo request interrupted."""
    reminded_at_step: int | None = None
    ran_out: bool = Field(default=False, exclude=True)
    """An AI is to take the present turn. It does so within the same change."""
    deadline: float | None = Field(default=None, exclude=True)
    wake_at: float | None = Field(default=None, exclude=True)
    grace: float = Field(default=0, exclude=True)
    """The seconds that the wait is given again after the bot has been down."""


class Table(Stored):
    id: int = Field(default=0, exclude=True)
    revision: int = Field(default=0, exclude=True)
    step: int = 0
    """Counts the changes of position. Buttons carry it, so a hint or a ping makes nobody's panel stale."""
    guild_id: int
    channel_id: int
    message_id: int | None = None
    locale: str
    opened_at: float
    host: int | None
    level: str
    target: int
    turn_seconds: int
    seed: str
    phase: Phase = "lobby"
    seats: list[Seat]
    current: RoundRecord = RoundRecord()
    penalties: list[tuple[int, ...]] = []
    news_from: int = 0
    event: str = ""
    """What else the last change did, as the name of a message."""
    undo: UndoRequest | None = None
    undo_asked_for: int | None = None
    clock: Clock = Clock()
    ping: Ping | None = None
    rematch_id: int | None = None

    @property
    def is_open(self) -> bool:
        return self.phase in OPEN_PHASES

    @property
    def rated(self) -> bool:
        return self.target >= LOWEST_RATED_TARGET

    @property
    def paused(self) -> bool:
        return self.is_open and not any(seat.active for seat in self.seats)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(row[seat] for row in self.penalties) for seat in range(SEATS))

    @property
    def members(self) -> set[int]:
        """Everyone with a stake in the match, also those who have left it."""
        return {seat.user_id for seat in self.seats if seat.user_id}

    def seat_of(self, user_id: int) -> int | None:
        return next(
            (i for i, seat in enumerate(self.seats) if seat.user_id == user_id and seat.present), None
        )
