"""Each day's Sevens deal, with the total that Hard reaches on it."""

from datetime import date
from typing import NamedTuple

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy import Date, Integer, Text, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import errors
from bot.db.columns import key, metadata, required
from bot.db.database import upsert
from engine.sevens.daily import Deal, total_of

sevens_dailies = sa.Table(
    "sevens_dailies",
    metadata,
    key("day", Date),
    required("deal", Text),
    required("hard", Integer),
)

_JSON = TypeAdapter(Deal)


class Day(NamedTuple):
    deal: Deal
    hard: int
    """Hard's total in the player's seat."""

    @property
    def medium(self) -> int:
        return total_of("medium", self.deal)


async def load(connection: AsyncConnection, day: date) -> Day | None:
    if (row := (await connection.execute(select(sevens_dailies).filter_by(day=day))).first()) is None:
        return None
    try:
        return Day(_JSON.validate_json(row.deal), row.hard)
    except errors.UNREADABLE:
        errors.report_damage(connection, sevens_dailies, row)
        raise errors.Damaged from None


async def offer(connection: AsyncConnection, day: date, chosen: Day) -> None:
    """The first offer for a day stands, whichever process made it."""
    insert = upsert(connection, sevens_dailies).values(
        day=day, deal=_JSON.dump_json(chosen.deal).decode(), hard=chosen.hard
    )
    await connection.execute(insert.on_conflict_do_nothing())


async def has_any(connection: AsyncConnection) -> bool:
    return await connection.scalar(select(func.max(sevens_dailies.c.day))) is not None
