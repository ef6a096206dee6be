"""What a match is. It holds every hand and the seed, so only its views may reach a screen."""

import sys
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from engine.sevens.match.outcome import Outcome
from engine.sevens.rules import Round, Rules

STAND_IN = "medium"
"""The level that plays for a person."""

Wait: TypeAlias = Literal["lobby", "turn", "ai", "undo", "deal", "anyone"]


@dataclass(frozen=True, slots=True)
class Seat:
    player: int | None = None
    name: str = ""
    level: str | None = None
    """The AI that has the seat for good: from the start, or since its player left."""
    missed: int = 0
    """Turns in a row that ran out."""
    away: bool = False
    """An AI plays the seat until its player is back."""
    assisted: bool = False
    own_cards: int = 0
    ai_cards: int = 0
    taken_from: str | None = None
    """The AI from which a latecomer took the seat. It is still rated as that AI."""
    first_round: int = 1
    """The first that its player was there for."""
    left_in: int = 0
    """The first round that its player, who has left, did not play to the end."""
    once_left: bool = False
    """Its player left and came back."""
    pressed_at: float | None = None
    """Kept up only at a slow table, which does not ping someone who is there."""

    @property
    def present(self) -> bool:
        return self.level is None

    @property
    def active(self) -> bool:
        return self.level is None and not self.away

    @property
    def ai_level(self) -> str:
        """The AI that plays the seat when no person does, which is also the one that it is rated as."""
        return self.taken_from or self.level or STAND_IN

    @property
    def has_left(self) -> bool:
        return self.player is not None and self.level is not None


@dataclass(frozen=True, slots=True)
class Knock:
    """Someone who has asked for a seat, and the host's answer. It is carried out at the next deal."""

    player: int
    name: str
    answer: bool | None = None
    is_too_late: bool = False
    """The match began, with no seat to spare, before the host had answered."""


@dataclass(frozen=True, slots=True)
class Vote:
    """A seat's request to take back the card at `turn` in the history, and who has agreed."""

    seat: int
    turn: int
    agreed: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Lobby:
    kind: Literal["lobby"] = "lobby"


@dataclass(frozen=True, slots=True)
class Playing:
    round: Round
    vote: Vote | None = None
    undo_asked_for: int | None = None
    timed_out: bool = False
    """An AI is to take the present turn."""
    kind: Literal["playing"] = "playing"


@dataclass(frozen=True, slots=True)
class Scored:
    round: Round
    kind: Literal["scored"] = "scored"


@dataclass(frozen=True, slots=True)
class Ended:
    outcome: Outcome
    round: Round | None
    """The last one dealt, finished or not. A lobby that closed has none."""
    kind: Literal["ended"] = "ended"


Phase: TypeAlias = Lobby | Playing | Scored | Ended


@dataclass(frozen=True, slots=True)
class Clock:
    """How much of the present wait has been used: `spent` seconds, and all since `runs_from`."""

    wait: Wait
    step: int
    runs_from: float
    spent: float = 0
    has_reminded: bool = False
    owes_ping: bool = False
    """The turn's first ping is put off, as its player has only just pressed."""
    held: "Clock | None" = None
    """The wait that an undo vote has interrupted."""


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules
    seed: str = field(repr=False)
    level: str
    """Of the AI that fills the empty seats."""
    turn_seconds: int
    """0 when turns have no clock."""
    opened_at: float
    seats: tuple[Seat, ...]
    host: int | None
    """A player."""
    phase: Phase = Lobby()
    penalties: tuple[tuple[int, ...], ...] = ()
    """A row for each scored round."""
    step: int = 0
    """Counts the changes of position. Buttons carry it, so a hint or a ping makes nobody's panel stale."""
    clock: Clock | None = None
    knocks: tuple[Knock, ...] = ()
    displaced: tuple[tuple[int, Seat], ...] = ()
    """Seats as their leavers had them, before a latecomer took them. The match still counts for those."""
    removed: tuple[int, ...] = ()
    """The players whom the host has put out of the lobby."""
    deals: tuple[int, ...] = ()
    """Which of the seed's rounds are dealt, if not the first, the second and so on."""
    went_out: int | None = None
    """In the last scored round."""

    @property
    def is_open(self) -> bool:
        return not isinstance(self.phase, Ended)

    @property
    def paused(self) -> bool:
        return self.is_open and self.rules.pauses and not any(seat.active for seat in self.seats)

    @property
    def round(self) -> Round | None:
        return None if isinstance(self.phase, Lobby) else self.phase.round

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.penalties, strict=True))) or (0,) * len(self.seats)

    @property
    def stakes(self) -> dict[int, tuple[int, Seat]]:
        """Each player's seat and its index: the one by which the match counts for them."""
        return {
            seat.player: (index, seat)
            for index, seat in (*enumerate(self.seats), *self.displaced)
            if seat.player is not None
        }

    @property
    def members(self) -> set[int]:
        """Everyone with a stake in the match, also those who have left it."""
        return set(self.stakes)

    @property
    def known(self) -> set[int]:
        """Everyone whose id it holds."""
        return self.members | {each.player for each in self.knocks} | set(self.removed)

    @property
    def company(self) -> list[int]:
        """Those who still sit at the table, and those who are admitted to it."""
        seated = [seat.player for seat in self.seats if seat.player is not None and seat.present]
        return seated + [each.player for each in self.knocks if each.answer]

    @property
    def people(self) -> int:
        return sum(seat.present for seat in self.seats)

    def seat_of(self, player: int | None) -> int | None:
        """The seat that the player still has."""
        for index, seat in enumerate(self.seats):
            if seat.player == player and seat.present:
                return index
        return None

    def is_waiting(self, player: int) -> bool:
        """Whether the player has asked for a seat, and has not been turned away."""
        return any(each.player == player and each.answer is not False for each in self.knocks)

    def rounds_of(self, player: int) -> range:
        """The numbers of the rounds, dealt or to come, in which a seat was theirs."""
        index, seat = self.stakes[player]
        is_displaced = seat is not self.seats[index]
        return range(seat.first_round, self.seats[index].first_round if is_displaced else sys.maxsize)

    def with_seat(self, index: int, **changes: Any) -> "Match":
        seat = replace(self.seats[index], **changes)
        if seat == self.seats[index]:
            return self
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def moved_on(self, **changes: Any) -> "Match":
        """The match with these changes and its next step, which makes the buttons drawn so far stale."""
        return replace(self, step=self.step + 1, **changes)
