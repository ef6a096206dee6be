"""Queries on game nights."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.store import add_name
from bot.db.database import execute
from bot.db.shelves import Shelf
from bot.nights.model import StoredNight

_LATEST = 20

shelf = Shelf(StoredNight, "nights", "night_members", "night_id")
nights = shelf.rows


async def latest_closed(connection: AsyncConnection, guild_id: int) -> list[StoredNight]:
    """The server's last few nights that are over, the newest first."""
    ids = select(nights.c.id).filter_by(guild_id=guild_id, is_open=False).order_by(nights.c.id.desc())
    return (await shelf.load_where(connection, nights.c.id.in_(ids.limit(_LATEST))))[::-1]


async def save(
    connection: AsyncConnection, stored: StoredNight, before: StoredNight, wake_at: float | None
) -> None:
    """Raises `Conflict` if the night has changed since `before` was read."""
    await execute(
        connection, [shelf.saving(stored, before, wake_at), *shelf.changing_members(stored, before.known)]
    )
    for entrant in stored.night.entrants:
        if not before.night.entrant(entrant.player):
            await add_name(connection, stored.place.guild_id, entrant.player, entrant.name)


async def wake_those_of(connection: AsyncConnection, user_id: int, now: float) -> None:
    """Have a player's open nights redrawn."""
    await connection.execute(nights.update().where(shelf.is_open_for(user_id)).values(wake_at=now))


async def drop_damaged(connection: AsyncConnection, night_id: int) -> None:
    """A name that is to be deleted cannot be picked out of a night that cannot be read."""
    await connection.execute(nights.delete().filter_by(id=night_id))
