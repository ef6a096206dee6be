"""The servers that the bot is not on, and since when."""

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Double, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App
from bot.db.columns import key, metadata, required
from bot.db.database import upsert

absences = sa.Table(
    "absences",
    metadata,
    key("guild_id", BigInteger),
    # The bot's removal from the server or the last play there, whichever is later.
    required("since", Double),
    # Nobody has been able to play there since.
    required("is_cut_off", Boolean, server_default=sa.false()),
)


async def load_all(connection: AsyncConnection) -> dict[int, float]:
    return {row.guild_id: row.since for row in await connection.execute(select(absences))}


async def began_by(connection: AsyncConnection, guild_id: int, time: float) -> bool:
    query = select(absences.c.since).filter_by(guild_id=guild_id).where(absences.c.since <= time)
    return await connection.scalar(query) is not None


async def mark(connection: AsyncConnection, guild_id: int, since: float, *, is_cut_off: bool) -> None:
    insert = upsert(connection, absences).values(guild_id=guild_id, since=since, is_cut_off=is_cut_off)
    latest = sa.case((absences.c.since > since, absences.c.since), else_=since)
    changes = {"since": latest, "is_cut_off": is_cut_off}
    await connection.execute(insert.on_conflict_do_update(index_elements=["guild_id"], set_=changes))


async def note_removal(app: App, guild_id: int) -> None:
    app.outages.cut_off.setdefault(guild_id, app.now())
    await app.database.write(mark, guild_id, app.now(), is_cut_off=True)


async def recall_removals(app: App) -> None:
    async with app.database.reading() as connection:
        rows = await connection.execute(select(absences).filter_by(is_cut_off=True))
        app.outages.cut_off |= {row.guild_id: row.since for row in rows}


async def keep_for_good(app: App, guild_id: int) -> None:
    async with app.database.writing() as connection:
        await connection.execute(absences.delete().filter_by(guild_id=guild_id))
