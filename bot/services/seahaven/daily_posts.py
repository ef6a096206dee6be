"""One post a day in a channel that an admin has named: yesterday's best, and the way to today's deal."""

from dataclasses import dataclass
from datetime import date, timedelta

from bot.model.seahaven import Subscription
from bot.model.standings import DailyRecord, Standing
from bot.services.admin import require_manager
from bot.services.app import App, Caller
from bot.services.seahaven.daily import end_of
from bot.services.standings.leaderboards import best_of
from bot.storage.seahaven import daily_posts
from bot.storage.shards import Shards


@dataclass(frozen=True)
class Post:
    """What a server's daily post says. It holds nothing of the deal itself."""

    to: Subscription
    day: date
    best: list[Standing[DailyRecord]]


async def current(app: App, caller: Caller) -> Subscription | None:
    require_manager(caller)
    async with app.database.reading() as connection:
        return await daily_posts.load(connection, caller.guild_id)


async def turn_on(app: App, caller: Caller, channel_id: int) -> Subscription | None:
    require_manager(caller)
    async with app.database.writing() as connection:
        await daily_posts.turn_on(
            connection, Subscription(caller.guild_id, channel_id, caller.guild_locale, caller.at)
        )
        stored = await daily_posts.load(connection, caller.guild_id)
    app.on_deadline("posts", stored.due_at if stored else None)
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
        today = app.today()
        async with app.database.reading() as connection:
            due = await daily_posts.soonest(connection, shards)
            if due is None or due.due_at >= end_of(today):
                return None
            best = await best_of(connection, due.guild_id, today - timedelta(1))
        async with app.database.writing() as connection:
            if await daily_posts.claim(connection, due, end_of(today)):
                return Post(due, today, best)
