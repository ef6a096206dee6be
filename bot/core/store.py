"""The tables and queries for what players and servers have chosen, and for players' names."""

from collections.abc import Collection, Mapping
from dataclasses import asdict

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Text, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.model import GuildDefaults, Player
from bot.db.columns import key, metadata, required
from bot.db.database import upsert

players = sa.Table(
    "players",
    metadata,
    key("user_id", BigInteger),
    required("style", Text),
    Column("auto", Text),
    required("pings", Boolean),
    required("hidden", Boolean),
)

guilds = sa.Table(
    "guilds",
    metadata,
    key("guild_id", BigInteger),
    required("clock", Integer),
    required("target", Integer),
    Column("language", Text),
    required("private_boards", Boolean, server_default=sa.false()),
    required("is_greeted", Boolean, server_default=sa.false()),
    required("house_rules", Text, server_default="standard"),
)

names = sa.Table(
    "names",
    metadata,
    key("guild_id", BigInteger),
    key("user_id", BigInteger),
    required("name", Text),
    Index(None, "user_id"),
)

time_zones = sa.Table(
    "time_zones",
    metadata,
    key("guild_id", BigInteger),
    required("zone", Text),
)

_PLAYERS = select(players).where(players.c.user_id.in_(bindparam("ids", expanding=True)))


async def load_players(connection: AsyncConnection, ids: Collection[int]) -> dict[int, Player]:
    stored = {row.user_id: Player(*row) for row in await connection.execute(_PLAYERS, {"ids": list(ids)})}
    return {user_id: stored.get(user_id) or Player(user_id) for user_id in ids}


async def load_player(connection: AsyncConnection, user_id: int) -> Player:
    return (await load_players(connection, [user_id]))[user_id]


async def lock_player(connection: AsyncConnection, user_id: int) -> Player:
    """Make other transactions on this player's records wait. Lock players first, lowest id first."""
    insert = upsert(connection, players).values(asdict(Player(user_id)))
    touch = insert.on_conflict_do_update(index_elements=["user_id"], set_={"style": players.c.style})
    return Player(*(await connection.execute(touch.returning(*players.c))).one())


async def save_player(connection: AsyncConnection, player: Player) -> None:
    await connection.execute(players.update().where(players.c.user_id == player.user_id), asdict(player))


async def load_defaults(connection: AsyncConnection, guild_id: int) -> GuildDefaults:
    row = (await connection.execute(select(guilds).where(guilds.c.guild_id == guild_id))).first()
    return GuildDefaults(*row) if row else GuildDefaults(guild_id)


async def save_defaults(connection: AsyncConnection, guild_id: int, changes: Mapping[str, object]) -> None:
    insert = upsert(connection, guilds).values(asdict(GuildDefaults(guild_id)) | dict(changes))
    await connection.execute(insert.on_conflict_do_update(index_elements=["guild_id"], set_=changes))


async def mark_greeted(connection: AsyncConnection, guild_id: int) -> bool:
    """Mark a server as greeted. Only the first to do so gets True."""
    insert = upsert(connection, guilds).values(asdict(GuildDefaults(guild_id, is_greeted=True)))
    claiming = insert.on_conflict_do_update(
        index_elements=["guild_id"], set_={"is_greeted": True}, where=~guilds.c.is_greeted
    )
    return (await connection.execute(claiming.returning(guilds.c.guild_id))).first() is not None


async def name_of(connection: AsyncConnection, guild_id: int, user_id: int) -> str | None:
    return (await names_of(connection, guild_id, [user_id])).get(user_id)


async def names_of(connection: AsyncConnection, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
    query = sa.select(names).filter_by(guild_id=guild_id).where(names.c.user_id.in_(user_ids))
    return {row.user_id: row.name for row in await connection.execute(query)}


def name_in_row(table: sa.Table) -> sa.Label[str]:
    """The name of a row's player on the row's server, as a column to select with it."""
    theirs = sa.select(names.c.name).filter_by(guild_id=table.c.guild_id, user_id=table.c.user_id)
    return sa.func.coalesce(theirs.scalar_subquery(), "").label("name")


async def add_name(connection: AsyncConnection, guild_id: int, user_id: int, name: str) -> None:
    """A name that is there already stays, since `change_name` keeps it current."""
    insert = upsert(connection, names).values(guild_id=guild_id, user_id=user_id, name=name)
    await connection.execute(insert.on_conflict_do_nothing())


async def change_name(connection: AsyncConnection, guild_id: int, user_id: int, name: str) -> None:
    """Nothing is stored of someone who has not played there, or who has deleted their data."""
    await connection.execute(names.update().filter_by(guild_id=guild_id, user_id=user_id).values(name=name))


async def zone_of(connection: AsyncConnection, guild_id: int) -> str | None:
    zone: str | None = await connection.scalar(select(time_zones.c.zone).filter_by(guild_id=guild_id))
    return zone


async def remember_zone(connection: AsyncConnection, guild_id: int, zone: str) -> None:
    insert = upsert(connection, time_zones).values(guild_id=guild_id, zone=zone)
    await connection.execute(insert.on_conflict_do_update(index_elements=["guild_id"], set_={"zone": zone}))
