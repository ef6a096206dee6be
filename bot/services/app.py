"""What every service is given: the bot's resources, and who is asking."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple, TypeAlias
from weakref import WeakValueDictionary

from bot.model.days import day_of
from bot.model.seahaven import StoredGame
from bot.model.settings import GuildDefaults
from bot.services.limits import PressLimit
from bot.services.outages import Outages
from bot.services.recent import Recent
from bot.services.refusal import Refusal
from bot.services.workers import Workers
from bot.storage.db.database import Database
from bot.storage.sevens.table import LoadedTable
from engine.seahaven.advice import Review

Timed: TypeAlias = Literal["tables", "nights", "posts", "days", "outbox"]

MOST_KEPT_GAMES = 5000
MOST_KEPT_REVIEWS = 1000
MOST_KEPT_SERVERS = 50_000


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
    account_name: str = ""
    """What they are called where they have no nickname."""

    def name_on(self, guild_id: int, known_as: str | None) -> str:
        """A nickname belongs to one server, and a game can be reached from any."""
        return self.name if guild_id == self.guild_id else known_as or self.account_name


class Press(NamedTuple):
    """What a button carries."""

    kind: str
    game_id: int
    seen: int
    """How far the game had come when the button was drawn, or 0 if that does not matter to the button."""
    action: str
    argument: str = ""

    @property
    def number(self) -> int:
        """The argument as a page, a round or a place in a list. It is 0 if there is none."""
        return read_number(self.argument or "0")

    @property
    def user_id(self) -> int:
        return read_number(self.argument, range(1, 2**63))


def read_number(text: str, allowed: range = range(10**6)) -> int:
    """Read a number from a button's id. One that the bot cannot have written is refused."""
    if not (text.isdecimal() and int(text) in allowed):
        raise Refusal("old-button")
    return int(text)


@dataclass
class App:
    database: Database
    now: Callable[[], float]
    new_seed: Callable[[], str] = secrets.token_hex
    """For every shuffle and every random deal."""
    on_deadline: Callable[[Timed, float | None], None] = lambda of, when: None
    """Told when something that has just been stored next needs waking."""
    privacy_url: str | None = None
    """The host's own policy. Safe in a link button and in a Markdown link."""
    workers: Workers = field(default_factory=Workers)
    press_limit: PressLimit = field(default_factory=PressLimit)
    _locks: WeakValueDictionary[Hashable, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def __post_init__(self) -> None:
        self.games: Recent[StoredGame] = Recent(self.now, MOST_KEPT_GAMES)
        """Copies of games in play. Only a write that passes its guard proves one to be current."""
        self.tables: Recent[LoadedTable] = Recent(self.now, MOST_KEPT_GAMES)
        self.reviews: Recent[Review] = Recent(self.now, MOST_KEPT_REVIEWS)
        """Of finished Seahaven games."""
        self.defaults: Recent[GuildDefaults] = Recent(self.now, MOST_KEPT_SERVERS)
        """A server is served by one process, so only that one changes them."""
        self.names: Recent[dict[int, str]] = Recent(self.now, MOST_KEPT_SERVERS)
        """By player and then by server: the names that the database is known to agree with."""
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
        return day_of(self.now())
