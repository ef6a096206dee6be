"""The shards that a process serves, and when each was last known to be up."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy import BigInteger, ColumnElement, Double, Integer, case, literal, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.columns import key, metadata, required
from bot.db.database import upsert

heartbeats = sa.Table(
    "heartbeats",
    metadata,
    key("shard", Integer),
    required("alive_at", Double),
)


@dataclass(frozen=True)
class Shards:
    count: int = 1
    ids: Sequence[int] = (0,)

    @property
    def share(self) -> float:
        return len(self.ids) / self.count

    def serve(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        """The condition that a row's server is on these shards. Every kind of DM goes to shard 0."""
        shard = case((guild_id > 0, (guild_id // literal(1 << 22, BigInteger)) % self.count), else_=0)
        return true() if self.share == 1 else shard.in_(self.ids)

    def has(self, guild_id: int) -> bool:
        return (max(guild_id, 0) >> 22) % self.count in self.ids


async def last_alive(connection: AsyncConnection, shards: Shards) -> float:
    """The oldest of these shards' last heartbeats, or 0 if one of them has never been up."""
    times = list(
        await connection.scalars(select(heartbeats.c.alive_at).where(heartbeats.c.shard.in_(shards.ids)))
    )
    return min(times) if len(times) == len(shards.ids) else 0


async def mark_alive(connection: AsyncConnection, shards: Shards, now: float) -> None:
    insert = upsert(connection, heartbeats).values([{"shard": id, "alive_at": now} for id in shards.ids])
    await connection.execute(insert.on_conflict_do_update(index_elements=["shard"], set_={"alive_at": now}))
