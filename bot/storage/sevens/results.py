"""Each player's result in each match, and how two players have done against each other."""

from sqlalchemy import ColumnElement, FromClause, case, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.standings import Rivalry
from bot.storage.schema.sevens import sevens_penalties, sevens_results
from bot.storage.sevens.table import Table

_BEHIND_EVERY_PLACE = 100


async def between(
    connection: AsyncConnection, guild_id: int, user_id: int, other_id: int, most: int
) -> Rivalry:
    """How two players have done against each other, in the second one's latest matches."""
    theirs = select(sevens_results).filter_by(guild_id=guild_id, user_id=other_id, is_short=False)
    own, other = (
        sevens_results.alias(),
        theirs.order_by(sevens_results.c.finished_at.desc()).limit(most).subquery(),
    )
    lead = _place(other) - _place(own)
    has_a_round = select(sevens_penalties).where(sevens_penalties.c.table_id == own.c.table_id).exists()
    query = (
        select(*(func.count().filter(each) for each in (lead > 0, lead < 0, lead == 0)))
        .join_from(other, own, other.c.table_id == own.c.table_id)
        .where(own.c.user_id == user_id, has_a_round)
    )
    return Rivalry._make((await connection.execute(query)).one())


def _place(results: FromClause) -> ColumnElement[int]:
    return case((results.c.walked_out, _BEHIND_EVERY_PLACE), else_=results.c.place)


async def add_result(connection: AsyncConnection, table: Table, user_id: int, **result: float) -> None:
    key = {"table_id": table.id, "guild_id": table.place.guild_id, "user_id": user_id}
    await connection.execute(sevens_results.insert(), key | result)


async def rating_history(connection: AsyncConnection, guild_id: int, user_id: int, most: int) -> list[int]:
    query = select(sevens_results.c.rating).filter_by(guild_id=guild_id, user_id=user_id, is_short=False)
    newest = query.order_by(sevens_results.c.finished_at.desc(), sevens_results.c.table_id.desc())
    return list(await connection.scalars(newest.limit(most)))[::-1]
