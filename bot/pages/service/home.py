"""What Home has to tell one player, and a server's first sight of it."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import outbox
from bot.core.app import App, Caller
from bot.core.outbox import Owed
from bot.core.sharing import Once
from bot.core.store import load_player, lock_player, mark_greeted
from bot.ledger.days import Streak
from bot.ledger.kinds import DAILIES, STARS, Standing, StarsDayRecord, StarsRecord
from bot.ledger.store import attempts, standings
from bot.pages.service.leaderboards import THE_WEEK
from bot.seahaven.model import StoredGame
from bot.seahaven.store import games
from bot.sevens.model import TableView
from bot.sevens.service import finding

GREETING = "greeting"
GREETING_SECONDS = 24 * 60 * 60
_LEADERS = 3


@dataclass(frozen=True)
class Day:
    """A player's day on one server."""

    day: date
    record: StarsDayRecord
    done: Collection[str] = ()
    """The dailies at which their attempt is over, by the name of their kind."""
    has_stars_elsewhere: bool = False
    """One of those earned stars, and has not been opened here."""
    may_be_shared: bool = False

    @property
    def is_done(self) -> bool:
        return len(self.done) == len(DAILIES)


@dataclass(frozen=True)
class Home:
    unfinished: TableView | StoredGame | None
    today: Day
    streak: Streak
    leaders: list[Standing[StarsRecord]]
    own: Standing[StarsRecord]
    """The player's week. Its rank is 0 if they are not listed."""
    is_on_a_server: bool = True


async def of(app: App, caller: Caller) -> Home:
    guild, user_id, today = caller.guild_id, caller.user_id, app.today()
    week = THE_WEEK.on(today)
    async with app.database.reading() as connection:
        day = await day_of(connection, caller, today)
        streak = await attempts.streak(connection, user_id, STARS.name, today)
        leaders = await standings.page(connection, guild, week, 0, _LEADERS) if guild else []
        rank, _ = await standings.place_of(connection, guild, week, user_id)
        own = Standing(
            rank or 0, user_id, caller.name, await standings.load(connection, guild, week, user_id)
        )
    return Home(await unfinished(app, caller), day, streak, leaders, own, bool(guild))


async def day_of(connection: AsyncConnection, caller: Caller, day: date) -> Day:
    guild, user_id = caller.guild_id, caller.user_id
    done, has_stars_elsewhere = [], False
    for kind in DAILIES:
        attempt = await attempts.load(connection, user_id, kind.name, day)
        if attempt and attempt.status != "playing":
            done.append(kind.name)
            if attempt.stars and guild not in await standings.entries(connection, kind.on(day), user_id):
                has_stars_elsewhere = True
    record = await standings.load(connection, guild, STARS.on(day), user_id)
    may_be_shared = bool(guild) and not (await load_player(connection, user_id)).hidden
    return Day(day, record, done, has_stars_elsewhere, may_be_shared)


def sharing_once(caller: Caller, day: date) -> Once:
    """A day is shared once on each server, from whichever message."""
    guild, user_id, board = caller.guild_id, caller.user_id, STARS.on(day)

    async def is_shared(connection: AsyncConnection) -> bool:
        return bool((await standings.load(connection, guild, board, user_id)).is_shared)

    async def mark(connection: AsyncConnection) -> None:
        player = await lock_player(connection, user_id)
        await standings.lock_server(connection, guild)
        record = await standings.load(connection, guild, board, user_id)
        record.is_shared = True
        await standings.save(connection, guild, board, player, record)

    return Once(f"day {guild} {user_id} {day}", is_shared, mark)


async def unfinished(app: App, caller: Caller) -> TableView | StoredGame | None:
    """A turn that others wait for, then any turn of the player's, then any table, then the last board."""

    def urgency(table: TableView) -> tuple[bool, bool, int]:
        match = table.match
        is_their_turn = match.turn is not None and match.turn == match.seat_of(caller.user_id)
        return is_their_turn, match.people > 1, table.id

    if seated := await finding.seated_at(app, caller):
        return max(seated, key=urgency)
    found = await app.database.read(games.unfinished, caller.user_id)
    return max(found, key=lambda each: each.game.changed_at or each.started_at, default=None)


async def owe_greeting(app: App, guild_id: int, channel_id: int) -> None:
    """A server is greeted once, however often it adds the bot."""
    now = app.now()
    async with app.database.writing() as connection:
        if await mark_greeted(connection, guild_id):
            await outbox.add(
                connection, Owed(GREETING, (), guild_id, channel_id, now, now + GREETING_SECONDS)
            )
    app.on_deadline("outbox", now)
