"""Where and when each server gets its daily post."""

import sqlalchemy as sa
from sqlalchemy import BigInteger, Column, Double, Integer, Text, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.store import time_zones
from bot.db.columns import key, metadata, required
from bot.db.database import upsert
from bot.db.shards import Shards
from bot.pages.model import Subscription

daily_posts = sa.Table(
    "daily_posts",
    metadata,
    key("guild_id", BigInteger),
    Column("channel_id", BigInteger),
    required("language", Text),
    required("due_at", Double, index=True),
    Column("hour", Integer),
    required("posted_at", Double, server_default="0"),
)

LONGEST_WAIT = 49 * 60 * 60
"""A post that is due later than this was timed before the host's clock was set back."""

_ALL = select(daily_posts, func.coalesce(time_zones.c.zone, "UTC")).outerjoin(
    time_zones, time_zones.c.guild_id == daily_posts.c.guild_id
)
_ON = _ALL.where(daily_posts.c.channel_id.is_not(None))


async def load(connection: AsyncConnection, guild_id: int) -> Subscription | None:
    row = (await connection.execute(_ON.where(daily_posts.c.guild_id == guild_id))).first()
    return Subscription(*row) if row else None


async def soonest(connection: AsyncConnection, shards: Shards) -> Subscription | None:
    query = _ON.where(shards.serve(daily_posts.c.guild_id)).order_by(daily_posts.c.due_at).limit(1)
    row = (await connection.execute(query)).first()
    return Subscription(*row) if row else None


async def misdated(connection: AsyncConnection, shards: Shards, now: float) -> Subscription | None:
    query = _ON.where(shards.serve(daily_posts.c.guild_id), daily_posts.c.due_at > now + LONGEST_WAIT)
    row = (await connection.execute(query.limit(1))).first()
    return Subscription(*row) if row else None


async def turn_on(connection: AsyncConnection, wish: Subscription) -> None:
    """A server keeps its hour unless it names another, and the time of its last post."""
    changes = {"channel_id": wish.channel_id, "language": wish.language}
    changes |= {} if wish.hour is None else {"hour": wish.hour}
    insert = upsert(connection, daily_posts).values(guild_id=wish.guild_id, due_at=wish.due_at, **changes)
    await connection.execute(insert.on_conflict_do_update(index_elements=["guild_id"], set_=changes))


async def save(connection: AsyncConnection, timed: Subscription) -> None:
    await connection.execute(
        daily_posts.update().filter_by(guild_id=timed.guild_id).values(due_at=timed.due_at)
    )


async def turn_off(connection: AsyncConnection, guild_id: int) -> None:
    await connection.execute(daily_posts.update().filter_by(guild_id=guild_id).values(channel_id=None))


async def set_language(connection: AsyncConnection, guild_id: int, language: str) -> None:
    await connection.execute(daily_posts.update().filter_by(guild_id=guild_id).values(language=language))


async def move_on(connection: AsyncConnection, due: Subscription, after: Subscription) -> bool:
    """Move a due post on to its next time. Of those who try at once, only one gets True."""
    unchanged = daily_posts.update().filter_by(
        guild_id=due.guild_id, channel_id=due.channel_id, due_at=due.due_at
    )
    return (
        await connection.execute(unchanged.values(due_at=after.due_at, posted_at=after.posted_at))
    ).rowcount == 1
