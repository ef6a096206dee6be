"""What every service is given: the bot's resources, its short memory, and who is asking."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.outages import Outages
from bot.core.presses import PressLimit, Refusal
from bot.core.workers import Workers
from bot.db.database import Database

V = TypeVar("V")

KEPT_SECONDS = 14.5 * 60
"""Things are kept for as long as an interaction token is used."""


class Recent(Generic[V]):
    """At most `most` values by id, each kept for a while after it was last put or used."""

    def __init__(self, now: Callable[[], float], most: int) -> None:
        self._values: TTLCache[int, V] = TTLCache(most, KEPT_SECONDS, now)
        self._sweep: asyncio.TimerHandle | None = None

    def get(self, key: int) -> V | None:
        return self._values.get(key)

    def put(self, key: int, value: V) -> V:
        self._values[key] = value
        if self._sweep is None:
            self._plan_sweep()
        return value

    def use(self, key: int, make: Callable[[], V]) -> V:
        return self.put(key, self.get(key) or make())

    def drop(self, key: int) -> None:
        self._values.pop(key, None)

    def drop_where(self, matches: Callable[[V], bool]) -> list[V]:
        """Drop the values that match, and give them."""
        return [self._values.pop(key) for key, value in list(self._values.items()) if matches(value)]

    def _plan_sweep(self) -> None:
        """The cache drops old values only when it is used, and a quiet bot does not use it."""
        self._values.expire()
        loop = asyncio.get_running_loop()
        self._sweep = loop.call_later(KEPT_SECONDS, self._plan_sweep) if self._values else None


@dataclass(frozen=True, slots=True)
class Caller:
    user_id: int
    name: str
    guild_id: int
    """0 in a DM with the bot. A chat between people has one of its own, from `model.group_of`."""
    channel_id: int
    at: float
    guild_locale: str = "en"
    is_manager: bool = False
    has_bot: bool = True
    """False where only a user has installed the app."""
    account_name: str = ""
    """What they are called where they have no nickname."""

    def name_on(self, guild_id: int, known_as: str | None) -> str:
        """A nickname belongs to one server, and a game can be reached from any."""
        return self.name if guild_id == self.guild_id else known_as or self.account_name


@dataclass
class App:
    database: Database
    now: Callable[[], float]
    new_seed: Callable[[], str] = secrets.token_hex
    """Every shuffle and every random deal gets its seed from here."""
    on_deadline: Callable[[str, float | None], None] = lambda of, when: None
    """Is told the name of a clock, and when something that has just been stored next needs it."""
    privacy_url: str | None = None
    """The host's own policy. Safe in a link button and in a Markdown link."""
    workers: Workers = field(default_factory=Workers)
    press_limit: PressLimit = field(default_factory=PressLimit)
    _locks: WeakValueDictionary[Hashable, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def __post_init__(self) -> None:
        self.outages = Outages(self.now)
        self.memories: dict[object, Recent[Any]] = {}
        self.on_new_zone: list[Callable[[AsyncConnection, int], Awaitable[None]]] = []
        """Each is called with a server's id, in the transaction that changes its time zone."""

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


class Memory(Generic[V]):
    """A feature's short memory. Each app has its own, so that two bots in one process share nothing."""

    def __init__(self, most: int) -> None:
        self._most = most

    def of(self, app: App) -> Recent[V]:
        if self not in app.memories:
            app.memories[self] = Recent(app.now, self._most)
        return app.memories[self]
