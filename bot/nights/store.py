"""The tables and queries of game nights."""

from dataclasses import replace
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    Row,
    Select,
    Text,
    bindparam,
    select,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import store as core_store
from bot.db import errors
from bot.db.columns import GameId, key, metadata, next_id, required
from bot.db.commits import Statement
from bot.db.errors import Conflict
from bot.db.shards import Shards
from bot.nights.model import StoredNight

nights = sa.Table(
    "nights",
    metadata,
    Column("id", GameId, primary_key=True),
    required("revision", Integer),
    required("guild_id", BigInteger),
    required("is_open", Boolean),
    required("state", Text),
    Column("wake_at", Double, index=True),
    Index(None, "guild_id", "is_open"),
    sqlite_autoincrement=True,
)

night_members = sa.Table(
    "night_members",
    metadata,
    key("user_id", BigInteger),
    key("night_id", BigInteger, "nights.id"),
    Index(None, "night_id"),
)

_LATEST = 20
_JSON = TypeAdapter(StoredNight)
_NUDGE = (
    nights.update()
    .where(nights.c.id == bindparam("night_id"), nights.c.is_open)
    .values(revision=nights.c.revision + 1, wake_at=bindparam("now"))
)


async def load(connection: AsyncConnection, night_id: int) -> StoredNight | None:
    return next(iter(await _readable(connection, select(nights).filter_by(id=night_id))), None)


async def open_in_guild(connection: AsyncConnection, guild_id: int) -> list[StoredNight]:
    return await _readable(connection, select(nights).filter_by(guild_id=guild_id, is_open=True))


async def latest_closed(connection: AsyncConnection, guild_id: int) -> list[StoredNight]:
    """A few, newest first."""
    ids = select(nights.c.id).filter_by(guild_id=guild_id, is_open=False).order_by(nights.c.id.desc())
    return (await _readable(connection, select(nights).where(nights.c.id.in_(ids.limit(_LATEST)))))[::-1]


async def has_sat_at_one(connection: AsyncConnection, guild_id: int, user_id: int) -> bool:
    """Whether one of the player's latest nights seated them on this server."""
    ids = (
        select(night_members.c.night_id).filter_by(user_id=user_id).order_by(night_members.c.night_id.desc())
    )
    theirs = select(nights).where(nights.c.id.in_(ids.limit(_LATEST)), nights.c.guild_id == guild_id)
    return any(each.table_ids and each.night.entrant(user_id) for each in await _readable(connection, theirs))


async def ids_of(connection: AsyncConnection, user_id: int) -> list[int]:
    return sorted(await connection.scalars(select(night_members.c.night_id).filter_by(user_id=user_id)))


async def add(connection: AsyncConnection, stored: StoredNight, wake_at: float) -> StoredNight:
    """Store a new night, and give it with its id."""
    values = _row(stored, wake_at) | {"guild_id": stored.place.guild_id}
    insert = nights.insert().values(id=next_id(nights))
    night_id = (await connection.execute(insert.returning(nights.c.id), values)).scalar_one()
    await _add_members(connection, night_id, stored.night.known)
    return replace(stored, id=night_id)


async def claim(connection: AsyncConnection, before: StoredNight) -> None:
    """The guard of a transaction, which makes any other on this night wait and then fail."""
    same = nights.update().filter_by(id=before.id, revision=before.revision)
    if not (await connection.execute(same.values(revision=before.revision + 1))).rowcount:
        raise Conflict


async def save(
    connection: AsyncConnection, stored: StoredNight, before: StoredNight, wake_at: float | None
) -> None:
    """The transaction must have called `claim` first, which is its guard."""
    await connection.execute(nights.update().filter_by(id=stored.id), _row(stored, wake_at))
    await _add_members(connection, stored.id, stored.night.known - before.night.known)
    for entrant in filter(lambda each: not before.night.entrant(each.player), stored.night.entrants):
        await core_store.add_name(connection, stored.place.guild_id, entrant.player, entrant.name)
    if gone := before.night.known - stored.night.known:
        await connection.execute(
            night_members.delete().filter_by(night_id=stored.id).where(night_members.c.user_id.in_(gone))
        )


def nudging(night_id: int, now: float) -> Statement:
    """The write that makes a night due when one of its tables ends.

    It also fails a write that read the night while the table was open.
    """
    return Statement(_NUDGE, {"night_id": night_id, "now": now})


async def wake_those_of(connection: AsyncConnection, user_id: int, now: float) -> None:
    """Have a player's open nights redrawn."""
    theirs = nights.c.id.in_(select(night_members.c.night_id).filter_by(user_id=user_id))
    await connection.execute(nights.update().where(theirs, nights.c.is_open).values(wake_at=now))


async def wake_those_after(connection: AsyncConnection, shards: Shards, latest: float, now: float) -> None:
    too_late = nights.update().where(nights.c.wake_at > latest, shards.serve(nights.c.guild_id))
    await connection.execute(too_late.values(wake_at=now))


async def next_wakes(connection: AsyncConnection, shards: Shards, most: int) -> list[tuple[int, float]]:
    waiting = select(nights.c.id, nights.c.wake_at).where(
        nights.c.wake_at.is_not(None), shards.serve(nights.c.guild_id)
    )
    return [
        (row.id, row.wake_at)
        for row in await connection.execute(waiting.order_by(nights.c.wake_at).limit(most))
    ]


async def latest_tables(connection: AsyncConnection, shards: Shards, most: int) -> list[int]:
    """The latest tables of the nights that have a wake to come. One that has just ended still has."""
    soonest = [night_id for night_id, _ in await next_wakes(connection, shards, most)]
    found = await _readable(connection, select(nights).where(nights.c.id.in_(soonest)))
    return [table_id for stored in found for table_id in stored.table_ids][:most]


async def postpone(connection: AsyncConnection, night_id: int, until: float) -> None:
    await connection.execute(
        nights.update().filter_by(id=night_id).where(nights.c.wake_at < until).values(wake_at=until)
    )


async def drop_damaged(connection: AsyncConnection, night_id: int) -> None:
    """A name that is to be deleted cannot be picked out of it."""
    await connection.execute(nights.delete().filter_by(id=night_id))


async def _add_members(connection: AsyncConnection, night_id: int, players: set[int]) -> None:
    if players:
        await connection.execute(
            night_members.insert(), [{"night_id": night_id, "user_id": each} for each in players]
        )


async def _readable(connection: AsyncConnection, query: Select[Any]) -> list[StoredNight]:
    rows = (await connection.execute(query.order_by(nights.c.id))).all()
    return [stored for row in rows if (stored := _read(connection, row))]


def _read(connection: AsyncConnection, row: Row[Any]) -> StoredNight | None:
    try:
        return replace(_JSON.validate_json(row.state), id=row.id, revision=row.revision)
    except errors.UNREADABLE:
        errors.report_damage(connection, nights, row)
        return None


def _row(stored: StoredNight, wake_at: float | None) -> dict[str, Any]:
    return {
        "revision": stored.revision,
        "is_open": stored.night.is_open,
        "state": _JSON.dump_json(stored, exclude={"id", "revision"}).decode(),
        "wake_at": wake_at,
    }
