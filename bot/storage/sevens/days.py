"""Each day's Sevens deal."""

from datetime import date
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.db import damage
from bot.storage.db.database import upsert
from bot.storage.schema.sevens import sevens_dailies as dailies
from engine.sevens.daily import Deal

_JSON = TypeAdapter(Deal)


class Day(NamedTuple):
    deal: Deal
    hard: int
    """Hard's total in the player's seat."""


async def load(connection: AsyncConnection, day: date) -> Day | None:
    if (row := (await connection.execute(select(dailies).filter_by(day=day))).first()) is None:
        return None
    try:
        return Day(_JSON.validate_json(row.deal), row.hard)
    except damage.UNREADABLE:
        damage.report(connection, dailies, row)
        raise damage.Damaged from None


async def offer(connection: AsyncConnection, day: date, chosen: Day) -> None:
    """The first offer for a day stands, whichever process made it."""
    insert = upsert(connection, dailies).values(
        day=day, deal=_JSON.dump_json(chosen.deal).decode(), hard=chosen.hard
    )
    await connection.execute(insert.on_conflict_do_nothing())


async def has_any(connection: AsyncConnection) -> bool:
    return await connection.scalar(select(func.max(dailies.c.day))) is not None
