"""The channel where a server gets its post about the daily deal, and when the next one is due."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.seahaven import Subscription
from bot.storage.db.database import upsert
from bot.storage.schema.seahaven import daily_posts as posts
from bot.storage.shards import Shards

_ON = select(posts).where(posts.c.channel_id.is_not(None))


async def load(connection: AsyncConnection, guild_id: int) -> Subscription | None:
    row = (await connection.execute(_ON.filter_by(guild_id=guild_id))).first()
    return Subscription(*row) if row else None


async def soonest(connection: AsyncConnection, shards: Shards) -> Subscription | None:
    query = _ON.where(shards.serve(posts.c.guild_id)).order_by(posts.c.due_at).limit(1)
    row = (await connection.execute(query)).first()
    return Subscription(*row) if row else None


async def turn_on(connection: AsyncConnection, wish: Subscription) -> None:
    """A server that has had today's post keeps its time for the next."""
    changes = {"channel_id": wish.channel_id, "language": wish.language}
    insert = upsert(connection, posts).values(wish._asdict())
    await connection.execute(insert.on_conflict_do_update(index_elements=["guild_id"], set_=changes))


async def turn_off(connection: AsyncConnection, guild_id: int) -> None:
    await connection.execute(posts.update().filter_by(guild_id=guild_id).values(channel_id=None))


async def set_language(connection: AsyncConnection, guild_id: int, language: str) -> None:
    await connection.execute(posts.update().filter_by(guild_id=guild_id).values(language=language))


async def claim(connection: AsyncConnection, due: Subscription, next_at: float) -> bool:
    """Move a due post on to its next time. Of those who try at once, only one gets True."""
    unchanged = posts.update().filter_by(guild_id=due.guild_id, channel_id=due.channel_id, due_at=due.due_at)
    return (await connection.execute(unchanged.values(due_at=next_at))).rowcount == 1
