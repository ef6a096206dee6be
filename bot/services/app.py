"""What every service is given: the bot's resources, and who is asking."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.services.limits import PressLimit
from bot.services.outages import Outages
from bot.services.recent import Recent
from bot.services.refusal import Refusal
from bot.services.workers import Workers
from bot.storage.db.database import Database
from bot.storage.seahaven.games import Game
from bot.storage.sevens.table import LoadedTable
from engine.seahaven.advice import Review

DOUBLE_TAP_SECONDS = 10
MOST_KEPT_GAMES = 5000
MOST_KEPT_REVIEWS = 1000


@dataclass(frozen=True, slots=True)
class Caller:
    user_id: int
    name: str
    guild_id: int
    """0 in a DM with the bot. A chat between people has one of its own, from `place.group_of`."""
    channel_id: int
    at: float
    guild_locale: str = "en"
    is_manager: bool = False
    has_bot: bool = True
    """False where only a user has installed the app."""

    def repeats(self, press: "Press", last_press: str, pressed_at: float) -> bool:
        return last_press == press.signature and self.is_soon_after(pressed_at)

    def is_soon_after(self, pressed_at: float) -> bool:
        return abs(self.at - pressed_at) < DOUBLE_TAP_SECONDS


class Press(NamedTuple):
    """What a button carries."""

    kind: str
    game_id: int
    seen: int
    """How far the game had come when the button was drawn."""
    action: str
    argument: str = ""

    @property
    def signature(self) -> str:
        return f"{self.seen}:{self.action}:{self.argument}"

    @property
    def number(self) -> int:
        return int(self.argument) if self.argument.isdecimal() else 0


@dataclass
class App:
    database: Database
    now: Callable[[], float]
    on_deadline: Callable[[float | None], None] = lambda when: None
    """Told when a stored table next needs waking."""
    privacy_url: str | None = None
    """The host's own policy. Safe in a link button and in a Markdown link."""
    workers: Workers = field(default_factory=Workers)
    press_limit: PressLimit = field(default_factory=PressLimit)
    _locks: WeakValueDictionary[Hashable, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def __post_init__(self) -> None:
        self.games: Recent[Game] = Recent(self.now, MOST_KEPT_GAMES)
        """Copies of games in play. Only a write that passes its guard proves one to be current."""
        self.tables: Recent[LoadedTable] = Recent(self.now, MOST_KEPT_GAMES)
        self.reviews: Recent[Review] = Recent(self.now, MOST_KEPT_REVIEWS)
        """Of finished Seahaven games."""
        self.outages = Outages(self.now)

    def one_at_a_time(self, *key: Hashable) -> asyncio.Lock:
        """Saves repeated work in this process. The revision in the database is what keeps games right."""
        return self._locks.setdefault(key, asyncio.Lock())

    @asynccontextmanager
    async def long_job_turn(self) -> AsyncIterator[None]:
        """All exports and deletions together get one batch at a time, and presses come in between."""
        async with self.one_at_a_time("long job"):
            await asyncio.sleep(0)
            yield

    def refuse_while_deleting(self, user_id: int) -> None:
        if (job := self._locks.get(("delete", user_id))) and job.locked():
            raise Refusal("being-deleted")

    def today(self) -> date:
        return datetime.fromtimestamp(self.now(), UTC).date()
