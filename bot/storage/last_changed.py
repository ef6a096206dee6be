"""The tables whose last edit a crash may have cut off, and which no clock will redraw."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import nights
from bot.storage.schema.sevens import sevens_results as results
from bot.storage.schema.sevens import sevens_tables as tables
from bot.storage.shards import Shards
from engine.sevens.match.clock import DAY, LAPSE_DAYS


async def tables_since(connection: AsyncConnection, shards: Shards, since: float, most: int) -> set[int]:
    """The newest `most` of those that wait for days, as many results, and as many of game nights."""
    waiting = select(tables.c.id).where(
        tables.c.wake_at > since + LAPSE_DAYS * DAY / 2, shards.serve(tables.c.guild_id)
    )
    ended = select(results.c.table_id).where(results.c.finished_at > since, shards.serve(results.c.guild_id))
    newest = (waiting.order_by(tables.c.wake_at.desc()), ended.order_by(results.c.finished_at.desc()))
    found = {table_id for query in newest for table_id in await connection.scalars(query.limit(most))}
    return found.union(await nights.latest_tables(connection, shards, most))
