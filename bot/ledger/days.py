"""The day of the daily deals, which is UTC's, and a player's one attempt at each of them."""

from collections.abc import Collection, Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal, NamedTuple, TypeAlias

GRACE_SECONDS = 60 * 60

Status: TypeAlias = Literal["playing", "finished", "helped", "given-up", "closed"]
"""`finished` and `helped` are wins, without help and with it. `closed` was still open when its day closed."""
WINS: tuple[Status, ...] = ("finished", "helped")


def day_of(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def end_of(day: date) -> float:
    return datetime.combine(day + timedelta(1), time(), UTC).timestamp()


def ranking_closes(day: date) -> float:
    """An attempt that is under way at midnight has a little longer."""
    return end_of(day) + GRACE_SECONDS


class Attempt(NamedTuple):
    user_id: int
    game: str
    """The name of its kind of leaderboard."""
    day: date
    game_id: int
    guild_id: int
    """Where it was begun. The process that serves that place closes it."""
    closes_at: float | None
    """None once it is over."""
    status: Status = "playing"
    score: int = 0
    """Moves or points. Fewer are better."""
    over_best: int = 0
    seconds: int = 0
    stars: int = 0


class Streak(NamedTuple):
    """A player's days at one daily deal, on all servers."""

    current: int = 0
    best: int = 0
    days_won: int = 0
    days_played: int = 0
    days_won_with_help: int = 0
    current_unassisted: int = 0
    best_unassisted: int = 0

    @staticmethod
    def of(ended: Mapping[date, Status], days_up: Collection[date]) -> "Streak":
        """The streak as it stood on the last of the days played. A day is missed only if the bot was up."""
        last = max(ended)
        days = sorted({*ended, *(day for day in days_up if day < last)})

        def runs(*wins: Status) -> tuple[int, int]:
            run = best = 0
            for day in days:
                run = run + 1 if ended.get(day) in wins else 0
                best = max(best, run)
            return run, best

        alone, helped = map(list(ended.values()).count, WINS)
        return Streak(*runs(*WINS), alone + helped, len(ended), helped, *runs("finished"))


class DayResult(NamedTuple):
    """Where an attempt leaves its player just now, on the server where it is shown."""

    attempt: Attempt
    streak: int = 0
    """The days in a row on which they have earned a star."""
    rank: int | None = None
    """The player's place among `players`, if they have one."""
    players: int = 0
