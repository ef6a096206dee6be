"""The kinds of leaderboard. Each is a record, which orders and describes itself, and a line in `KINDS`."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar

from pydantic import BaseModel

from bot.ledger.days import WINS, Attempt
from engine.seahaven.game.modes import PUZZLES_A_DAY
from engine.seahaven.variants import STANDARD
from engine.sevens.ratings import NEW_RATING, Rating, shown

UNRANKED = 10**18
"""The order key of those who are listed last, and given no rank."""
OTHER = "other"
PERIODS = ("week", "month", "all")
_PERIOD_NAMES = {"week": "%G-W%V", "month": "%Y-%m"}

Phrase: TypeAlias = tuple[str, dict[str, str | float | timedelta]]
"""A message of the locale files, and what fills it in."""


class Record(BaseModel):
    """What a leaderboard holds for one player. It is kept as JSON, so a new field needs a default."""

    @property
    def order_key(self) -> int | None:
        """Lower ranks higher, equal keys share a rank, and None is not listed."""
        raise NotImplementedError

    @classmethod
    def of(cls, attempt: Attempt) -> Self:
        """What an attempt at a daily deal puts on this leaderboard."""
        raise NotImplementedError

    def figures(self) -> list[Phrase]:
        """What stands beside the player's name. Stars have none, as `Look.stars` words them."""
        raise NotImplementedError

    def in_full(self) -> list[Phrase]:
        """Give the figures for /stats, which has more room than a leaderboard's line."""
        return self.figures()

    def heading(self) -> str | None:
        """The message above those like it, who are listed after the others whatever their figures."""
        return None


class Tally(Record):
    """A record that results add up to."""

    def counts(self) -> dict[str, int]:
        return {name: value for name, value in self if type(value) is int}

    def plus(self, later: Self) -> Self:
        """Counts are added. Anything else, such as a rating, is replaced."""
        sums = {name: getattr(self, name) + count for name, count in later.counts().items()}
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

    def figures(self) -> list[Phrase]:
        return [("deals-won", {"count": self.won_unassisted})]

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
    ran_out: bool = False
    assisted: bool = False
    moves: int = 0
    seconds: int = 0

    @classmethod
    def of(cls, attempt: Attempt) -> Self:
        return cls(
            won=attempt.status in WINS,
            gave_up=attempt.status == "given-up",
            ran_out=attempt.status == "closed",
            assisted=attempt.status == "helped",
            moves=attempt.score,
            seconds=attempt.seconds,
        )

    @property
    def order_key(self) -> int | None:
        if self.won:
            return (self.assisted * 10**8 + self.moves) * 10**9 + self.seconds
        return UNRANKED if self.gave_up or self.ran_out else None

    def figures(self) -> list[Phrase]:
        if not self.won:
            return [("ran-out" if self.ran_out else "gave-up", {})]
        return [
            ("moves", {"count": self.moves}),
            ("time-taken", {"time": timedelta(seconds=self.seconds)}),
        ]

    def heading(self) -> str | None:
        if not self.won:
            return "leaderboard-not-won"
        return "leaderboard-assisted" if self.assisted else None


class DaysRecord(Tally):
    """The attempts at the daily deal that are over."""

    won: int = 0
    won_unassisted: int = 0
    given_up: int = 0
    over_par: int = 0
    """The moves over par, summed over the wins without help."""

    @classmethod
    def of(cls, attempt: Attempt) -> Self:
        is_won, is_unassisted = attempt.status in WINS, attempt.status == "finished"
        return cls(
            won=int(is_won),
            won_unassisted=int(is_unassisted),
            given_up=int(not is_won),
            over_par=attempt.over_best if is_unassisted else 0,
        )

    @property
    def order_key(self) -> int | None:
        if self.won:
            return (self.over_par - self.won_unassisted * 10**8) * 10**5 - self.won
        return UNRANKED if self.given_up else None

    def figures(self) -> list[Phrase]:
        if self.won_unassisted:
            return [("days-won", {"count": self.won_unassisted}), ("days-over-par", {"count": self.over_par})]
        return [
            ("days-assisted", {"count": self.won})
            if self.won
            else ("days-given-up", {"count": self.given_up})
        ]


class SevensRecord(Tally):
    rating: Rating = NEW_RATING
    matches: int = 0
    wins: int = 0
    rounds: int = 0
    penalty: int = 0
    is_rated: bool = False
    """Has played a rated match, and so ranks above everyone who has not."""
    short_matches: int = 0
    """Of a set number of rounds. They are in no other figure, and on no leaderboard."""
    short_wins: int = 0

    @property
    def order_key(self) -> int | None:
        key = (not self.is_rated) * 10**14 - shown(self.rating) * 10**8 - self.wins
        return key if self.matches else None

    def figures(self) -> list[Phrase]:
        wins: Phrase = ("wins", {"count": self.wins})
        return [("rating", {"rating": str(shown(self.rating))}), wins] if self.is_rated else [wins]

    def heading(self) -> str | None:
        return None if self.is_rated else "leaderboard-unrated"


class NightsRecord(Tally):
    played: int = 0
    won: int = 0
    points: int = 0

    @property
    def order_key(self) -> int | None:
        return -self.won * 10**8 - self.points if self.played else None

    def figures(self) -> list[Phrase]:
        return [("wins", {"count": self.won}), ("seat-total", {"count": self.points})]

    def in_full(self) -> list[Phrase]:
        return [("nights-won", {"won": self.won, "count": self.played}), *self.figures()[1:]]


class SevensDayRecord(Record):
    """One day's attempt at the Sevens deal."""

    total: int | None = None
    """None unless it was finished in time."""
    gave_up: bool = False
    ran_out: bool = False

    @classmethod
    def of(cls, attempt: Attempt) -> Self:
        total = attempt.score if attempt.status in WINS else None
        return cls(total=total, gave_up=attempt.status == "given-up", ran_out=attempt.status == "closed")

    @property
    def order_key(self) -> int | None:
        return UNRANKED if self.gave_up or self.ran_out else self.total

    def figures(self) -> list[Phrase]:
        if self.total is None:
            return [("ran-out" if self.ran_out else "gave-up", {})]
        return [("points", {"count": self.total})]


class SevensDaysRecord(Tally):
    finished: int = 0
    over_best: int = 0

    @classmethod
    def of(cls, attempt: Attempt) -> Self:
        return cls(finished=1, over_best=attempt.over_best) if attempt.status in WINS else cls()

    @property
    def order_key(self) -> int | None:
        return self.over_best - self.finished * 10**8 if self.finished else None

    def figures(self) -> list[Phrase]:
        return [("days-won", {"count": self.finished}), ("days-over-par", {"count": self.over_best})]

    def in_full(self) -> list[Phrase]:
        return [self.figures()[0], ("days-over-best", {"count": self.over_best})]


class PuzzlesRecord(Tally):
    """The day's puzzles, on one day or on several."""

    days: int = 0
    clean: int = 0
    """The puzzles that were solved without a miss."""

    @classmethod
    def of(cls, attempt: Attempt) -> Self:
        return cls(days=1, clean=PUZZLES_A_DAY - attempt.score) if attempt.status in WINS else cls()

    @property
    def order_key(self) -> int | None:
        return -self.clean if self.days else None

    def figures(self) -> list[Phrase]:
        return [("puzzles-clean", {"clean": self.clean, "count": PUZZLES_A_DAY * self.days})]


class StarsRecord(Tally):
    stars: int = 0

    @property
    def order_key(self) -> int | None:
        return -self.stars or None


class StarsDayRecord(Record):
    """A day counts its dailies and the best other game."""

    by_game: dict[str, int] = {}
    """The stars of each daily, by the name of its kind, and those of the best other game as `OTHER`."""
    has_spare: bool = False
    """One of the other games added no star, since an earlier one was as good."""
    is_shared: bool = False

    @property
    def stars(self) -> int:
        return sum(self.by_game.values())

    @property
    def order_key(self) -> int | None:
        return -self.stars or None


class TryRecord(Record):
    """A player's first try at a challenge."""

    game_id: int = 0
    score: int | None = None
    """Moves or points. None if it was not won or not played through."""
    is_helped: bool = False

    @property
    def order_key(self) -> int | None:
        return UNRANKED if self.score is None else self.is_helped * 10**6 + self.score


R = TypeVar("R", bound=Record)
T = TypeVar("T", bound=Tally)


@dataclass(frozen=True)
class Leaderboard(Generic[R]):
    name: str
    """Stored rows hold it."""
    record: type[R]

    def during(self, period: str, day: date) -> Self:
        """This all-time leaderboard for the week or month of that day. Weeks begin on Monday."""
        if period == "all":
            return self
        return replace(self, name=f"{self.name.removesuffix(':all')}:{day:{_PERIOD_NAMES[period]}}")


@dataclass(frozen=True)
class Kind(Generic[T]):
    name: str
    """The value of the option `game`. Its messages are NAME, button-board-NAME, ranked-NAME,
    you-are-unranked-NAME and confirm-reset-NAME, and with a `day_record` ranked-NAME-day."""
    title: str
    """What an export calls it."""
    tally: type[T]
    has_rules: bool = False
    """There is a leaderboard for each solitaire."""
    day_record: type[Record] | None = None
    """There is also a leaderboard for each day."""
    stored_as: str | None = None
    """The name of its tallies, where that is not its own."""
    results_table: str | None = None
    """What it was counted from, which a reset empties too."""

    def all_time(self, rules: str = STANDARD.name) -> Leaderboard[T]:
        return Leaderboard(f"{self.stored_as or self.name}:{rules if self.has_rules else 'all'}", self.tally)

    def challenge(self, cards: int, rules: str = STANDARD.name) -> Leaderboard[TryRecord]:
        """The tries at a deal, or at the cards of a table. A reset of this kind empties it too."""
        return Leaderboard(f"{self.all_time(rules).name.removesuffix(':all')}:try-{cards}", TryRecord)

    def on(self, day: date) -> Leaderboard[Any]:
        assert self.day_record
        return Leaderboard(f"{self.name}:{day}", self.day_record)


SEVENS = Kind("sevens", "Sevens", SevensRecord, results_table="sevens_results")
SEAHAVEN = Kind("seahaven", "Seahaven", SeahavenRecord, has_rules=True, results_table="seahaven_results")
DAILY = Kind("daily", "Daily deal", DaysRecord, day_record=DailyRecord, stored_as="days")
NIGHTS = Kind("nights", "Game nights", NightsRecord)
DAILY_SEVENS = Kind(
    "daily-sevens", "Daily Sevens", SevensDaysRecord, day_record=SevensDayRecord, stored_as="sevens-days"
)
DAILY_PUZZLES = Kind(
    "daily-puzzles", "Daily puzzles", PuzzlesRecord, day_record=PuzzlesRecord, stored_as="puzzle-days"
)
STARS = Kind("stars", "Stars", StarsRecord, day_record=StarsDayRecord, stored_as="star-sums")
DAILIES = (DAILY, DAILY_SEVENS, DAILY_PUZZLES)
KINDS: dict[str, Kind[Any]] = {kind.name: kind for kind in (STARS, SEVENS, SEAHAVEN, *DAILIES, NIGHTS)}


def kind_of(board: str) -> Kind[Any]:
    """The kind that a stored leaderboard's name begins with."""
    prefix = board.partition(":")[0]
    return next(kind for kind in KINDS.values() if prefix in (kind.name, kind.stored_as))


def leaderboard_named(board: str) -> Leaderboard[Any]:
    kind = kind_of(board)
    if ":try-" in board:
        return Leaderboard(board, TryRecord)
    return Leaderboard(board, (board.startswith(f"{kind.name}:") and kind.day_record) or kind.tally)


@dataclass(frozen=True)
class Standing(Generic[R]):
    rank: int
    user_id: int
    name: str
    record: R


class Rivalry(NamedTuple):
    """Sevens matches with both at the table, by how the first of the two finished."""

    ahead: int
    behind: int
    level: int


def _least(*numbers: int | None) -> int | None:
    return min((number for number in numbers if number is not None), default=None)
