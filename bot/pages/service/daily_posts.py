"""One post a day in a channel that an admin has named: yesterday's best, and the way to today's deal."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import takewhile

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import outbox
from bot.core.app import App, Caller
from bot.core.outbox import Owed
from bot.core.settings import require_manager
from bot.db.shards import Shards
from bot.ledger.kinds import DAILY, DAILY_SEVENS, DailyRecord, SevensDayRecord, Standing
from bot.ledger.store import attempts, standings
from bot.pages.model import Subscription
from bot.pages.service.leaderboards import best_of
from bot.pages.store import daily_posts

KIND = "daily post"


@dataclass(frozen=True)
class Post:
    """What a server's daily post says. It holds nothing of the deal itself."""

    to: Subscription
    day: date
    best: list[Standing[DailyRecord]]
    """The best results of the day before. `players` is of that day too."""
    players: int = 0
    streak: int = 0
    """The days in a row on which someone here has won."""
    best_in_sevens: list[Standing[SevensDayRecord]] = field(default_factory=list)
    is_provisional: bool = False
    """An attempt at yesterday's deals is still open."""


async def current(app: App, caller: Caller) -> Subscription | None:
    require_manager(caller)
    return await app.database.read(daily_posts.load, caller.guild_id)


async def turn_on(app: App, caller: Caller, channel_id: int, hour: int | None = None) -> Subscription:
    require_manager(caller)
    async with app.database.writing() as connection:
        wish = Subscription(caller.guild_id, channel_id, caller.guild_locale, caller.at, hour)
        await daily_posts.turn_on(connection, wish)
        stored = (await daily_posts.load(connection, caller.guild_id) or wish).timed(caller.at)
        await daily_posts.save(connection, stored)
        await outbox.redirect(connection, KIND, caller.guild_id, channel_id, caller.at)
    app.on_deadline("posts", stored.due_at)
    app.on_deadline("outbox", caller.at)
    return stored


async def follow_zone(app: App, connection: AsyncConnection, guild_id: int) -> None:
    if post := await daily_posts.load(connection, guild_id):
        await daily_posts.save(connection, post := post.timed(app.now()))
        app.on_deadline("posts", post.due_at)


async def turn_off(app: App, caller: Caller) -> None:
    require_manager(caller)
    await app.database.write(daily_posts.turn_off, caller.guild_id)


async def owe_next(app: App, shards: Shards) -> float | None:
    """Put one post into the outbox if one is due, and give the time at which there is more to do."""
    now = app.now()
    async with app.database.reading() as connection:
        due = await daily_posts.misdated(connection, shards, now) or await daily_posts.soonest(
            connection, shards
        )
    if due is None or now < due.due_at <= now + daily_posts.LONGEST_WAIT:
        return due and due.due_at
    today = due.day_of(now)
    # One that was missed on an earlier date does not use up today's before its hour.
    is_owed = due.due_at <= now and due.moment_on(today) <= now
    after = due._replace(posted_at=now if is_owed else min(due.posted_at, now)).timed(now)
    async with app.database.writing() as connection:
        if await daily_posts.move_on(connection, due, after) and is_owed:
            midnight = datetime.combine(today + timedelta(1), time(), due.clock).timestamp()
            await outbox.add(
                connection, Owed(KIND, (today.toordinal(),), due.guild_id, due.channel_id, now, midnight)
            )
    app.on_deadline("outbox", now)
    return now


async def post_for(app: App, guild_id: int) -> Post | None:
    async with app.database.reading() as connection:
        to = await daily_posts.load(connection, guild_id)
        return await _post(connection, to, app.today()) if to else None


async def _post(connection: AsyncConnection, to: Subscription, today: date) -> Post:
    guild, yesterday = to.guild_id, today - timedelta(1)
    won = await standings.days_won(connection, guild, DAILY)
    last = today if today in won else yesterday
    # A day on which the bot was never up breaks no streak.
    days = sorted(
        {*won, *await attempts.days_up_between(connection, min(won, default=last), last)}, reverse=True
    )
    streak = len([*takewhile(won.__contains__, days)])
    players = await standings.count(connection, guild, DAILY.on(yesterday))
    return Post(
        to,
        today,
        await best_of(connection, guild, yesterday),
        players,
        streak,
        await best_of(connection, guild, yesterday, DAILY_SEVENS),
        any(
            [await attempts.last_closing(connection, kind.name, yesterday) for kind in (DAILY, DAILY_SEVENS)]
        ),
    )
