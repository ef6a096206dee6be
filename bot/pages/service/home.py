"""What Home has to tell one player, and a server's first sight of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import outbox
from bot.core.app import App, Caller
from bot.core.outbox import Owed
from bot.core.sharing import Once
from bot.core.store import lock_player, mark_greeted
from bot.ledger import service as ledger_service
from bot.ledger import stars
from bot.ledger.days import Streak
from bot.ledger.kinds import DAILIES, STARS, Standing, StarsRecord
from bot.ledger.store import attempts, standings
from bot.seahaven.model import StoredGame
from bot.seahaven.store import games
from bot.sevens.model import TableView
from bot.sevens.service import finding

GREETING = "greeting"
GREETING_SECONDS = 24 * 60 * 60
_LEADERS = 3


@dataclass(frozen=True)
class Home:
    unfinished: TableView | StoredGame | None
    today: stars.Day
    streak: Streak
    leaders: list[Standing[StarsRecord]]
    own: Standing[StarsRecord]
    """The player's week. Its rank is 0 if they are not listed."""
    is_on_a_server: bool = True
    winners: Sequence[Standing[StarsRecord]] = ()
    """Those of last week, until the player has a star in this one."""


async def of(app: App, caller: Caller) -> Home:
    guild, user_id, today = caller.guild_id, caller.user_id, app.today()
    async with app.database.reading() as connection:
        day = await stars.own_day(connection, guild, user_id, today)
        streak = await attempts.streak(connection, user_id, STARS.name, today)
        leaders = await standings.page(connection, guild, stars.week_of(today), 0, _LEADERS) if guild else []
        week = await stars.own_week(connection, guild, user_id, today)
        winners = (
            await stars.last_weeks_winners(connection, guild, app.now()) if guild and not week.stars else []
        )
    own = Standing(week.rank or 0, user_id, caller.name, StarsRecord(stars=week.stars))
    return Home(await unfinished(app, caller), day, streak, leaders, own, bool(guild), winners[:_LEADERS])


async def day_of(app: App, caller: Caller, day: date) -> stars.Day:
    return await app.database.read(stars.own_day, caller.guild_id, caller.user_id, day)


async def enter_dailies(app: App, caller: Caller, day: date) -> None:
    """Sharing a day on a server counts its dailies there, as opening each would."""
    for kind in DAILIES:
        await ledger_service.enter_attempt(app, caller, kind, day)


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
