"""What a leaderboard holds for one player, and how it is ordered."""

from typing import Self

from pydantic import BaseModel

from engine.sevens.ratings import NEW_RATING, Rating, shown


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
    """Counts of distinct deals."""

    played: int = 0
    won: int = 0
    won_unassisted: int = 0

    @property
    def order_key(self) -> int | None:
        return -self.won_unassisted or None


class DailyRecord(Record):
    """One day's attempt."""

    won: bool = False
    assisted: bool = False
    moves: int = 0
    seconds: int = 0

    @property
    def order_key(self) -> int | None:
        return (self.assisted * 10**8 + self.moves) * 10**9 + self.seconds if self.won else None


class DaysRecord(Tally):
    """The daily deals that were won, and the moves that they took."""

    won: int = 0
    won_unassisted: int = 0
    moves: int = 0

    @property
    def order_key(self) -> int | None:
        return self.moves - (self.won_unassisted * 10**5 + self.won) * 10**9 if self.won else None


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
