"""Traces of play that a server's standings do not show."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.schema.common import standings
from bot.storage.schema.sevens import sevens_members, sevens_tables
from bot.storage.standings import Leaderboard


async def servers_with_entry(
    connection: AsyncConnection, user_id: int, leaderboards: Iterable[Leaderboard[Any]]
) -> set[int]:
    """Where the player is entered on any of these leaderboards, listed or not."""
    names = [leaderboard.name for leaderboard in leaderboards]
    query = select(standings.c.guild_id).filter_by(user_id=user_id).where(standings.c.board.in_(names))
    return set(await connection.scalars(query))


async def has_sat_at_a_table(connection: AsyncConnection, guild_id: int, user_id: int) -> bool:
    its_server = select(sevens_tables.c.guild_id).where(sevens_tables.c.id == sevens_members.c.table_id)
    seats = select(sevens_members).filter_by(user_id=user_id).where(its_server.scalar_subquery() == guild_id)
    return bool(await connection.scalar(select(seats.exists())))
