"""What a leaderboard holds for one player, and how it is ordered."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, Self, TypeVar

from pydantic import BaseModel

from engine.sevens.ratings import NEW_RATING, Rating, shown

UNRANKED = 10**18
"""The order key of those who are listed last, and given no rank."""


class Record(BaseModel):
    """Kept as JSON, so a new field needs a default."""

    @property
    def order_key(self) -> int | None:
        """Lower ranks higher, equal keys share a rank, and None is not listed."""
        raise NotImplementedError


class Tally(Record):
    """A record that results add up to."""

    def plus(self, later: Self) -> Self:
        """Counts are added. Anything else, such as a rating, is replaced."""
        sums = {name: getattr(self, name) + value for name, value in later if type(value) is int}
        return later.model_copy(update=sums)


class SeahavenRecord(Tally):
    """Counts of distinct deals. The bests and the runs are of wins without help."""

    played: int = 0
    won: int = 0
    won_unassisted: int = 0
    fewest_moves: int | None = None
    fewest_seconds: int | None = None
    run: int = 0
    best_run: int = 0

    @property
    def order_key(self) -> int | None:
        return -self.won_unassisted or None

    def plus(self, later: Self) -> Self:
        """`later` is one game. If it adds nothing, as a repeat does, it neither extends a run nor ends it."""
        run = self.run + 1 if later.won_unassisted else 0 if later.played or later.won else self.run
        return type(self)(
            played=self.played + later.played,
            won=self.won + later.won,
            won_unassisted=self.won_unassisted + later.won_unassisted,
            fewest_moves=_least(self.fewest_moves, later.fewest_moves),
            fewest_seconds=_least(self.fewest_seconds, later.fewest_seconds),
            run=run,
            best_run=max(self.best_run, run),
        )


class DailyRecord(Record):
    """One day's attempt."""

    won: bool = False
    gave_up: bool = False
    assisted: bool = False
    moves: int = 0
    seconds: int = 0

    @property
    def order_key(self) -> int | None:
        if self.won:
            return (self.assisted * 10**8 + self.moves) * 10**9 + self.seconds
        return UNRANKED if self.gave_up else None


class DaysRecord(Tally):
    """The daily deals that were finished."""

    won: int = 0
    won_unassisted: int = 0
    given_up: int = 0
    over_par: int = 0
    """In the wins without help."""

    @property
    def order_key(self) -> int | None:
        if self.won:
            return (self.over_par - self.won_unassisted * 10**8) * 10**5 - self.won
        return UNRANKED if self.given_up else None


class SevensRecord(Tally):
    rating: Rating = NEW_RATING
    matches: int = 0
    wins: int = 0
    rounds: int = 0
    penalty: int = 0
    is_rated: bool = False
    """Has played a rated match, and so ranks above everyone who has not."""

    @property
    def order_key(self) -> int | None:
        key = (not self.is_rated) * 10**14 - shown(self.rating) * 10**8 - self.wins
        return key if self.matches else None


class NightsRecord(Tally):
    played: int = 0
    won: int = 0

    @property
    def order_key(self) -> int | None:
        return -self.won * 10**8 - self.played if self.played else None


def _least(*numbers: int | None) -> int | None:
    return min((number for number in numbers if number is not None), default=None)


class Rivalry(NamedTuple):
    """Sevens matches with both at the table, by how the first of the two finished."""

    ahead: int
    behind: int
    level: int


R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Standing(Generic[R]):
    rank: int
    user_id: int
    name: str
    record: R
