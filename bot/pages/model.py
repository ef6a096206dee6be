"""A server's wish for a daily post, and when that falls due."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from bot.core import zones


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
