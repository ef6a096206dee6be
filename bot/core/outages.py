"""The times in which nobody could play here. They count against nobody."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Literal, TypeAlias

from bot.db.errors import DatabaseDown
from engine.outages import Outage

Cause: TypeAlias = Literal["start", "gateway", "ban", "database"]

_MOST_REMEMBERED = 100
_LONGEST_USUAL_WRITE = 3


class Outages:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._began: dict[Cause, float] = {}
        self._past: deque[Outage] = deque(maxlen=_MOST_REMEMBERED)
        self._last_end = 0.0
        self.cut_off: dict[int, float] = {}
        """The servers that have removed the bot, or that Discord has lost, and since when."""
        self.on_end: Callable[[Outage], None] = lambda outage: None

    def begin(self, cause: Cause, at: float) -> None:
        self._began.setdefault(cause, at)

    def end(self, cause: Cause) -> None:
        if cause in self._began:
            outage = self._so_far(cause)
            del self._began[cause]
            self._remember(outage)

    def note_write(self, began: float) -> None:
        """The database works. But if it kept this write waiting, nobody could play meanwhile."""
        self.end("database")
        waited = Outage(max(began, self._last_end), self._now())
        if waited.ended - waited.began > _LONGEST_USUAL_WRITE:
            self._remember(waited)

    def is_open(self, cause: Cause) -> bool:
        return cause in self._began

    @property
    def holds_the_clocks(self) -> bool:
        """Whether players are cut off from the bot just now."""
        return self.is_open("gateway") or self.is_open("ban")

    def is_cut_off(self, guild_id: int | None) -> bool:
        return guild_id in self.cut_off

    def note_jump(self, began: float) -> None:
        """The host's clock has jumped forward, over time that nobody had."""
        self._remember(Outage(began, self._now()))

    def after(self, time: float, guild_id: int | None = None) -> list[Outage]:
        """The outages that reach past `time`, earliest first. One that goes on is given up to now."""
        if not self._began and self._last_end <= time and guild_id not in self.cut_off:
            return []
        outages = [*self._past, *map(self._so_far, self._began)]
        if guild_id in self.cut_off:
            outages.append(Outage(self.cut_off[guild_id], self._now(), afresh=True))
        now = self._now()
        return sorted((each for each in outages if time < each.ended <= now), key=lambda each: each.began)

    def set_right(self) -> None:
        """Move past outages out of the future, after the host's clock has been set back."""
        now = self._now()
        past = (replace(each, began=min(each.began, now), ended=min(each.ended, now)) for each in self._past)
        self._past = deque(past, _MOST_REMEMBERED)

    @contextmanager
    def watching_database(self) -> Iterator[None]:
        began = self._now()
        try:
            yield
        except DatabaseDown:
            self.begin("database", began)
            raise

    def _remember(self, outage: Outage) -> None:
        self._past.append(outage)
        self._last_end = outage.ended
        self.on_end(outage)

    def _so_far(self, cause: Cause) -> Outage:
        # Only the gateway says when it goes. The rest is found out later.
        now = self._now()
        return Outage(min(self._began[cause], now), now, afresh=cause != "gateway")
