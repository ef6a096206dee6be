"""What a night is. It holds no card, so all of it may be shown."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

FEWEST_PEOPLE, MOST_PEOPLE = 2, 64
STAGES = range(1, 7)
USUAL_STAGES = 3

Reason: TypeAlias = Literal["finished", "ended", "too-few", "idle", "missed"]
"""`idle` is a sign-up that nobody started, and `missed` a start that an outage has made too late."""


@dataclass(frozen=True, slots=True)
class Weekly:
    """A time on a local clock."""

    zone: str
    weekday: int
    hour: int
    minute: int


@dataclass(frozen=True, slots=True)
class Entrant:
    player: int
    name: str
    is_in: bool = True
    """To be seated at the next stage. At a table, that is earned by playing it through."""


@dataclass(frozen=True, slots=True)
class Score:
    """One player's stage, in whole numbers so that ties are exact."""

    player: int
    is_played: bool
    seats: int
    halves: int
    """Two for each other seat that they beat, and one for a tie."""
    excess: int
    """Their penalty above the table's mean, times the seats."""


@dataclass(frozen=True, slots=True)
class SignUp:
    touched_at: float
    has_reminded: bool = False
    kind: Literal["sign-up"] = "sign-up"


@dataclass(frozen=True, slots=True)
class Stage:
    tables: tuple[tuple[int | None, ...], ...]
    """The people at each, by seat. None has deleted their data."""
    waiting: tuple[int, ...]
    """The tables that are still playing."""
    scores: tuple[Score, ...] = ()
    kind: Literal["stage"] = "stage"


@dataclass(frozen=True, slots=True)
class Break:
    until: float
    kind: Literal["break"] = "break"


@dataclass(frozen=True, slots=True)
class Placing:
    place: int
    player: int | None
    """None has deleted their data."""
    running: tuple[int, ...]
    """Their points after each stage. A stage's share is given out of 100."""
    has_played: bool
    worth: int
    """On the leaderboard: the mean of the stages."""
    has_walked_out: bool = False
    """They ended the night early, and so are last with no points."""

    @property
    def is_champion(self) -> bool:
        return self.place == 1 and self.has_played and not self.has_walked_out


@dataclass(frozen=True, slots=True)
class Result:
    placings: tuple[Placing, ...]
    counts: bool
    """Enough people played for the leaderboard."""
    is_tie_broken: bool

    def of(self, player: int) -> Placing | None:
        return next((each for each in self.placings if each.player == player), None)


@dataclass(frozen=True, slots=True)
class Over:
    reason: Reason
    result: Result
    """It is stored as it stood at the end, so that a later deletion of data moves nobody's place."""
    stops_weeks: bool = False
    kind: Literal["over"] = "over"


@dataclass(frozen=True, slots=True)
class Night:
    seed: str
    """For the seating only."""
    organiser: int | None
    stages: int
    opened_at: float
    starts_at: float | None
    weekly: Weekly | None
    phase: SignUp | Stage | Break | Over
    entrants: tuple[Entrant, ...] = ()
    scores: tuple[tuple[Score, ...], ...] = ()
    """Of each finished stage."""
    empty_weeks: int = 0
    """The nights in a row before this one that nobody came to."""
    forgotten: int = 0
    """People who played and then deleted their data."""
    organiser_name: str = ""
    house_rules: str = "standard"
    zone: str | None = None
    """The one that its time was given in."""

    @property
    def is_open(self) -> bool:
        return not isinstance(self.phase, Over)

    @property
    def known(self) -> set[int]:
        """Everyone whose id it holds."""
        return {each.player for each in self.entrants} | ({self.organiser} if self.organiser else set())

    def entrant(self, player: int | None) -> Entrant | None:
        return next((each for each in self.entrants if each.player == player), None)

    def table_of(self, player: int) -> int | None:
        """The one at which the player was seated, while it is playing."""
        phase = self.phase
        if not isinstance(phase, Stage):
            return None
        return next((number for number in phase.waiting if player in phase.tables[number]), None)
