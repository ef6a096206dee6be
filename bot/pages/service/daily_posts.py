"""One post a day in a channel that an admin has named: the week so far, and the way to the dailies."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import outbox, sharing
from bot.core.app import App, Caller
from bot.core.outbox import Owed
from bot.core.settings import require_manager
from bot.db.shards import Shards
from bot.ledger import stars
from bot.ledger.kinds import STARS, Standing, StarsDayRecord, StarsRecord
from bot.ledger.store import standings
from bot.pages.model import Subscription
from bot.pages.store import daily_posts

KIND = "daily post"
_LEADERS = 5


@dataclass(frozen=True)
class Post:
    """What a server's daily post says. It holds nothing of the deal itself."""

    to: Subscription
    day: date
    week: list[Standing[StarsRecord]]
    best: list[Standing[StarsDayRecord]]
    """Those who earned most yesterday."""
    winners: list[Standing[StarsRecord]]
    """Those of last week, if this post is the one to name them."""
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
            about = (today.toordinal(),)
            await outbox.add(connection, Owed(KIND, about, due.guild_id, due.channel_id, now, midnight))
    app.on_deadline("outbox", now)
    return now


async def post_for(app: App, guild_id: int) -> Post | None:
    today, yesterday = app.today(), app.today() - timedelta(1)
    async with app.database.reading() as connection:
        if (to := await daily_posts.load(connection, guild_id)) is None:
            return None
        is_named = await _naming(app, guild_id, today).is_shared(connection)
        return Post(
            to,
            today,
            await standings.page(connection, guild_id, stars.week_of(today), 0, _LEADERS),
            await stars.leaders(connection, guild_id, STARS.on(yesterday)),
            [] if is_named else await stars.last_weeks_winners(connection, guild_id, app.now()),
            await stars.is_being_played(connection, yesterday),
        )


async def note_arrival(app: App, post: Post) -> None:
    if post.winners:
        await app.database.write(_naming(app, post.to.guild_id, post.day).mark)


def _naming(app: App, guild_id: int, today: date) -> sharing.Once:
    """One post names last week's winners. Its mark is kept for seven days, and by then there are new ones."""
    return sharing.page_once(app, guild_id, stars.last_sunday(today).toordinal())
