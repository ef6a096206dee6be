"""One post a day in a channel that an admin has named: yesterday's best, and the way to today's deal."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import count

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.seahaven import Subscription
from bot.model.standings import DAILY, DAILY_SEVENS, DailyRecord, SevensDayRecord, Standing
from bot.services.admin import require_manager
from bot.services.app import App, Caller
from bot.services.standings.leaderboards import best_of
from bot.storage.seahaven import daily_posts
from bot.storage.shards import Shards
from bot.storage.standings import leaderboards


@dataclass(frozen=True)
class Post:
    """What a server's daily post says. It holds nothing of the deal itself."""

    to: Subscription
    day: date
    best: list[Standing[DailyRecord]]
    """Of the day before, as are `players`."""
    players: int = 0
    streak: int = 0
    """The days in a row on which someone here has won."""
    best_in_sevens: list[Standing[SevensDayRecord]] = field(default_factory=list)


async def current(app: App, caller: Caller) -> Subscription | None:
    require_manager(caller)
    async with app.database.reading() as connection:
        return await daily_posts.load(connection, caller.guild_id)


async def turn_on(app: App, caller: Caller, channel_id: int, hour: int | None = None) -> Subscription:
    require_manager(caller)
    async with app.database.writing() as connection:
        wish = Subscription(caller.guild_id, channel_id, caller.guild_locale, caller.at, hour)
        await daily_posts.turn_on(connection, wish)
        stored = (await daily_posts.load(connection, caller.guild_id) or wish).timed(caller.at)
        await daily_posts.save(connection, stored)
    app.on_deadline("posts", stored.due_at)
    return stored


async def turn_off(app: App, caller: Caller) -> None:
    require_manager(caller)
    async with app.database.writing() as connection:
        await daily_posts.turn_off(connection, caller.guild_id)


async def next_time(app: App, shards: Shards) -> float | None:
    async with app.database.reading() as connection:
        soonest = await daily_posts.soonest(connection, shards)
    return soonest.due_at if soonest else None


async def take_due(app: App, shards: Shards) -> Post | None:
    """A post that is due, marked as made before it is sent: a kill can lose one but never double it."""
    while True:
        now = app.now()
        async with app.database.reading() as connection:
            due = await daily_posts.soonest(connection, shards)
            if due is None or due.due_at > now:
                return None
            post = await _post(connection, due, app.today())
        # One that was missed on an earlier date does not use up today's before its hour.
        is_made = due.moment_on(due.day_of(now)) <= now
        after = (due._replace(posted_at=now) if is_made else due).timed(now)
        async with app.database.writing() as connection:
            if await daily_posts.claim(connection, due, after) and is_made:
                return post


async def _post(connection: AsyncConnection, to: Subscription, today: date) -> Post:
    guild, yesterday = to.guild_id, today - timedelta(1)
    won = await leaderboards.days_won(connection, guild, DAILY)
    last = today if today in won else yesterday
    streak = next(days for days in count() if last - timedelta(days) not in won)
    players = await leaderboards.count(connection, guild, DAILY.on(yesterday))
    return Post(
        to,
        today,
        await best_of(connection, guild, yesterday),
        players,
        streak,
        await best_of(connection, guild, yesterday, DAILY_SEVENS),
    )
