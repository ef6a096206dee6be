"""The day of the daily deals, which is UTC's, and how an attempt at the Sevens one went."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal, NamedTuple, TypeAlias

GRACE_SECONDS = 60 * 60

Status: TypeAlias = Literal["playing", "finished", "late", "given-up"]


def end_of(day: date) -> float:
    return datetime.combine(day + timedelta(1), time(), UTC).timestamp()


def ranking_closes(day: date) -> float:
    """A Sevens attempt that is under way at midnight has a little longer."""
    return end_of(day) + GRACE_SECONDS


class Attempt(NamedTuple):
    user_id: int
    day: date
    table_id: int
    status: Status = "playing"
    total: int = 0
    streak: int = 0


@dataclass(frozen=True, slots=True)
class DayResult:
    """What the end of an attempt shows. It is kept with the table."""

    status: Status
    hard: int
    best: int
    streak: int
    rank: int | None = None
    """Among `players`, on the server where it was last opened."""
    players: int = 0
