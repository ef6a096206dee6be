"""Queries on game nights."""

from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Row, Select, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import damage
from bot.storage.database import upsert
from bot.storage.evening import Evening
from bot.storage.groups import Conflict, Statement
from bot.storage.schema.nights import night_members as members
from bot.storage.schema.nights import nights, time_zones
from bot.storage.shards import Shards

_JSON = TypeAdapter(Evening)
_NUDGE = (
    nights.update()
    .where(nights.c.id == bindparam("night_id"), nights.c.is_open)
    .values(revision=nights.c.revision + 1, wake_at=bindparam("now"))
)


async def load(connection: AsyncConnection, night_id: int) -> Evening | None:
    return next(iter(await _evenings(connection, select(nights).filter_by(id=night_id))), None)


async def open_in_guild(connection: AsyncConnection, guild_id: int) -> list[Evening]:
    return await _evenings(connection, select(nights).filter_by(guild_id=guild_id, is_open=True))


async def ids_of(connection: AsyncConnection, user_id: int) -> list[int]:
    return sorted(await connection.scalars(select(members.c.night_id).filter_by(user_id=user_id)))


async def add(connection: AsyncConnection, evening: Evening, wake_at: float) -> Evening:
    """Gives it with its id."""
    values = _row(evening, wake_at) | {"guild_id": evening.place.guild_id}
    night_id = (await connection.execute(nights.insert().returning(nights.c.id), values)).scalar_one()
    await _add_members(connection, night_id, evening.night.known)
    return replace(evening, id=night_id)


async def claim(connection: AsyncConnection, stored: Evening) -> None:
    """The guard of a transaction, which makes any other on this night wait and then fail."""
    same = nights.update().filter_by(id=stored.id, revision=stored.revision)
    if not (await connection.execute(same.values(revision=stored.revision + 1))).rowcount:
        raise Conflict


async def save(connection: AsyncConnection, evening: Evening, stored: Evening, wake_at: float | None) -> None:
    """After `claim`."""
    await connection.execute(nights.update().filter_by(id=evening.id), _row(evening, wake_at))
    now, before = evening.night.known, stored.night.known
    await _add_members(connection, evening.id, now - before)
    if gone := before - now:
        await connection.execute(
            members.delete().filter_by(night_id=evening.id).where(members.c.user_id.in_(gone))
        )


def nudging(night_id: int, now: float) -> Statement:
    """Stored with a table's end. It also fails a write that read the night while the table was open."""
    return Statement(_NUDGE, {"night_id": night_id, "now": now})


async def next_wakes(connection: AsyncConnection, shards: Shards, most: int) -> list[tuple[int, float]]:
    waiting = select(nights.c.id, nights.c.wake_at).where(
        nights.c.wake_at.is_not(None), shards.serve(nights.c.guild_id)
    )
    return [
        (row.id, row.wake_at)
        for row in await connection.execute(waiting.order_by(nights.c.wake_at).limit(most))
    ]


async def latest_tables(connection: AsyncConnection, shards: Shards, most: int) -> list[int]:
    """Of the nights that have yet to wake, which one that has just ended has too."""
    soonest = [night_id for night_id, _ in await next_wakes(connection, shards, most)]
    evenings = await _evenings(connection, select(nights).where(nights.c.id.in_(soonest)))
    return [table_id for evening in evenings for table_id in evening.table_ids][:most]


async def postpone(connection: AsyncConnection, night_id: int, until: float) -> None:
    await connection.execute(
        nights.update().filter_by(id=night_id).where(nights.c.wake_at < until).values(wake_at=until)
    )


async def drop_damaged(connection: AsyncConnection, night_id: int) -> None:
    """A name that is to be deleted cannot be picked out of it."""
    await connection.execute(nights.delete().filter_by(id=night_id))


async def zone_of(connection: AsyncConnection, guild_id: int) -> str | None:
    zone: str | None = await connection.scalar(select(time_zones.c.zone).filter_by(guild_id=guild_id))
    return zone


async def remember_zone(connection: AsyncConnection, guild_id: int, zone: str) -> None:
    insert = upsert(connection, time_zones).values(guild_id=guild_id, zone=zone)
    await connection.execute(insert.on_conflict_do_update(index_elements=["guild_id"], set_={"zone": zone}))


async def _add_members(connection: AsyncConnection, night_id: int, players: set[int]) -> None:
    if players:
        await connection.execute(
            members.insert(), [{"night_id": night_id, "user_id": each} for each in players]
        )


async def _evenings(connection: AsyncConnection, query: Select[Any]) -> list[Evening]:
    rows = (await connection.execute(query.order_by(nights.c.id))).all()
    return [evening for row in rows if (evening := _evening(connection, row))]


def _evening(connection: AsyncConnection, row: Row[Any]) -> Evening | None:
    try:
        return replace(_JSON.validate_json(row.state), id=row.id, revision=row.revision)
    except damage.UNREADABLE:
        closing = nights.update().filter_by(id=row.id).values(is_open=False, wake_at=None)
        damage.found(connection, nights, row, aside=closing)
        return None


def _row(evening: Evening, wake_at: float | None) -> dict[str, Any]:
    return {
        "revision": evening.revision,
        "is_open": evening.night.is_open,
        "state": _JSON.dump_json(evening, exclude={"id", "revision"}).decode(),
        "wake_at": wake_at,
    }
