"""Each day's deal."""

from contextlib import suppress
from datetime import date

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.db import damage
from bot.storage.db.database import upsert
from bot.storage.schema.seahaven import dailies, seahaven_games
from bot.storage.seahaven.positions import dump_position, load_position
from engine.seahaven.rules import Position
from engine.seahaven.variants import STANDARD


async def load_deal(connection: AsyncConnection, day: date) -> tuple[Position, int | None] | None:
    """A day's deal and its par. If its row cannot be read, any game of that day has the same cards."""
    row = (await connection.execute(select(dailies).where(dailies.c.day == day))).first()
    if row is None:
        return None
    with suppress(*damage.UNREADABLE):
        return load_position(row.dealt, STANDARD), row.par
    damage.report(connection, dailies, row)
    for copy in await connection.scalars(select(seahaven_games.c.dealt).filter_by(day=day).distinct()):
        with suppress(*damage.UNREADABLE):
            return load_position(copy, STANDARD), row.par
    raise damage.Damaged


async def offer_deal(connection: AsyncConnection, day: date, dealt: Position, par: int) -> None:
    """The first offer for a day stands, whichever process made it."""
    insert = upsert(connection, dailies).values(day=day, dealt=dump_position(dealt), par=par)
    await connection.execute(insert.on_conflict_do_nothing())


async def latest(connection: AsyncConnection, before: date, most: int) -> list[date]:
    query = select(dailies.c.day).where(dailies.c.day < before).order_by(dailies.c.day.desc())
    return list(await connection.scalars(query.limit(most)))
