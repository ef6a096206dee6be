"""Who has called whom to a lobby, so that nobody is pinged again while a call stands."""

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, ColumnElement, Double, Index, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.model import Invitee
from bot.db.columns import key, metadata, required
from bot.db.database import upsert

calls = sa.Table(
    "calls",
    metadata,
    key("user_id", BigInteger),
    # A person or a role. The row goes when the call is taken up, or is an hour old.
    key("called_id", BigInteger),
    required("is_role", Boolean),
    required("table_id", BigInteger, index=True),
    required("called_at", Double, index=True),
    Index(None, "called_id"),
)

KEPT_SECONDS = 60 * 60


async def claim(
    connection: AsyncConnection, user_id: int, called: Invitee, table_id: int, now: float
) -> bool:
    """Store a call, and say whether it may be made: not while the last one stands."""
    call = {"is_role": called.is_role, "table_id": table_id, "called_at": now}
    insert = upsert(connection, calls).values(user_id=user_id, called_id=called.id, **call)
    is_old = ~_stands(now)
    claiming = insert.on_conflict_do_update(index_elements=list(calls.primary_key), set_=call, where=is_old)
    return (await connection.execute(claiming.returning(calls.c.table_id))).first() is not None


async def standing(connection: AsyncConnection, user_id: int, called: Invitee, now: float) -> int | None:
    """The table to which the player has called them, if that call still stands."""
    query = select(calls.c.table_id).filter_by(user_id=user_id, called_id=called.id)
    table_id: int | None = await connection.scalar(query.where(_stands(now)))
    return table_id


async def of_table(connection: AsyncConnection, table_id: int) -> tuple[Invitee, ...]:
    rows = await connection.execute(select(calls).filter_by(table_id=table_id))
    return tuple(Invitee(row.called_id, row.is_role) for row in rows)


async def take_up(connection: AsyncConnection, table_id: int, user_id: int) -> None:
    """Anyone who comes takes up a role's call."""
    await connection.execute(
        calls.delete().filter_by(table_id=table_id).where(calls.c.is_role | (calls.c.called_id == user_id))
    )


async def drop_old(connection: AsyncConnection, now: float) -> None:
    await connection.execute(calls.delete().where(~_stands(now)))


def _stands(now: float) -> ColumnElement[bool]:
    """A call from the far future was made before the host's clock was set back."""
    return (calls.c.called_at > now - KEPT_SECONDS) & (calls.c.called_at < now + KEPT_SECONDS)
