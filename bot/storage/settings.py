"""What players and servers have chosen."""

from collections.abc import Collection, Mapping
from dataclasses import asdict

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.settings import GuildDefaults, Player
from bot.storage.db.database import upsert
from bot.storage.schema.common import guilds, players, standings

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
    theirs = standings.update().where(standings.c.user_id == player.user_id)
    await connection.execute(theirs.where(standings.c.hidden != player.hidden).values(hidden=player.hidden))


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
