"""Who has pinged whom to a lobby within the last hour, without being taken up."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.places import Invitee
from bot.storage.db.database import upsert
from bot.storage.schema.sevens import calls

KEPT_SECONDS = 60 * 60


async def claim(
    connection: AsyncConnection, user_id: int, called: Invitee, table_id: int, now: float
) -> bool:
    """Store a call, and say whether it may be made: not while the last one stands."""
    call = {"is_role": called.is_role, "table_id": table_id, "called_at": now}
    insert = upsert(connection, calls).values(user_id=user_id, called_id=called.id, **call)
    is_old = calls.c.called_at <= now - KEPT_SECONDS
    claiming = insert.on_conflict_do_update(index_elements=list(calls.primary_key), set_=call, where=is_old)
    return (await connection.execute(claiming.returning(calls.c.table_id))).first() is not None


async def take_up(connection: AsyncConnection, table_id: int, user_id: int) -> None:
    """Anyone who comes takes up a role's call."""
    await connection.execute(
        calls.delete().filter_by(table_id=table_id).where(calls.c.is_role | (calls.c.called_id == user_id))
    )


async def drop_old(connection: AsyncConnection, now: float) -> None:
    await connection.execute(calls.delete().where(calls.c.called_at <= now - KEPT_SECONDS))
