"""Queries on Sevens tables, their rounds and their results."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import BigInteger, ColumnElement, Row, Select, bindparam, literal, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.groups import Conflict
from bot.storage.schema.sevens import sevens_members as members
from bot.storage.schema.sevens import sevens_penalties, sevens_results, sevens_rounds
from bot.storage.schema.sevens import sevens_tables as tables
from bot.storage.table import RoundRecord, Table


@dataclass(frozen=True)
class Shards:
    """The servers that this process serves."""

    count: int = 1
    ids: Sequence[int] = (0,)

    @property
    def share(self) -> float:
        return len(self.ids) / self.count


_BY_ID = select(tables).where(tables.c.id == bindparam("table_id"))
_SAVE = tables.update().where(tables.c.id == bindparam("table_id"), tables.c.revision == bindparam("seen"))


async def load(connection: AsyncConnection, table_id: int) -> Table | None:
    row = (await connection.execute(_BY_ID, {"table_id": table_id})).first()
    return _table(row) if row else None


async def open_in_guild(connection: AsyncConnection, guild_id: int) -> list[Table]:
    return await _tables(connection, select(tables).filter_by(guild_id=guild_id, is_open=True))


async def tables_of(connection: AsyncConnection, user_id: int, *, only_open: bool) -> list[Table]:
    query = select(tables).join(members).where(members.c.user_id == user_id)
    return await _tables(connection, query.where(tables.c.is_open) if only_open else query)


async def has_played(connection: AsyncConnection, user_id: int) -> bool:
    query = select(members.c.table_id).join(sevens_rounds, sevens_rounds.c.table_id == members.c.table_id)
    return await connection.scalar(query.where(members.c.user_id == user_id).limit(1)) is not None


def row_of(table: Table) -> dict[str, Any]:
    clock = table.clock
    return {
        "is_open": table.is_open,
        "state": table.model_dump_json(),
        "deadline": clock.deadline,
        "wake_at": clock.wake_at,
        "grace": clock.grace,
    }


async def add(connection: AsyncConnection, table: Table) -> None:
    values = row_of(table) | {"revision": table.revision, "guild_id": table.guild_id}
    table.id = (await connection.execute(tables.insert().returning(tables.c.id), values)).scalar_one()
    await _update_members(connection, table, set())


async def save(connection: AsyncConnection, table: Table, members_before: set[int]) -> None:
    """Store the next revision, unless someone else has."""
    guard = {"table_id": table.id, "seen": table.revision, "revision": table.revision + 1}
    if not (await connection.execute(_SAVE, row_of(table) | guard)).rowcount:
        raise Conflict
    table.revision += 1
    await _update_members(connection, table, members_before)


async def check_revision(connection: AsyncConnection, table: Table) -> None:
    """Another process may have counted the match while this one waited for the players' locks."""
    if await connection.scalar(select(tables.c.revision).filter_by(id=table.id)) != table.revision:
        raise Conflict


async def add_round(connection: AsyncConnection, table: Table) -> None:
    number = len(table.penalties)
    record = table.current.model_dump_json()
    await connection.execute(
        sevens_rounds.insert(), {"table_id": table.id, "number": number, "record": record}
    )
    rows = [
        {"table_id": table.id, "round": number, "seat": seat, "points": points}
        for seat, points in enumerate(table.penalties[-1])
    ]
    await connection.execute(sevens_penalties.insert(), rows)


async def scored_rounds(connection: AsyncConnection, table_id: int) -> list[RoundRecord]:
    query = select(sevens_rounds.c.record).filter_by(table_id=table_id).order_by(sevens_rounds.c.number)
    return [RoundRecord.model_validate_json(record) for record in await connection.scalars(query)]


async def add_result(connection: AsyncConnection, table: Table, user_id: int, **result: float) -> None:
    key = {"table_id": table.id, "guild_id": table.guild_id, "user_id": user_id}
    await connection.execute(sevens_results.insert(), key | result)


async def rating_history(connection: AsyncConnection, guild_id: int, user_id: int, most: int) -> list[int]:
    query = select(sevens_results.c.rating).filter_by(guild_id=guild_id, user_id=user_id)
    newest = query.order_by(sevens_results.c.finished_at.desc(), sevens_results.c.table_id.desc())
    return list(await connection.scalars(newest.limit(most)))[::-1]


async def next_wakes(connection: AsyncConnection, shards: Shards, most: int) -> list[tuple[int, float]]:
    query = select(tables.c.id, tables.c.wake_at).where(tables.c.wake_at.is_not(None), _served_by(shards))
    return [(row.id, row.wake_at) for row in await connection.execute(query.order_by("wake_at").limit(most))]


async def postpone(connection: AsyncConnection, table_id: int, until: float) -> None:
    waiting = tables.update().where(tables.c.id == table_id, tables.c.wake_at < until)
    await connection.execute(waiting.values(wake_at=until))


async def make_up_for_downtime(
    connection: AsyncConnection, shards: Shards, now: float, seconds: float | None
) -> list[int]:
    """Move the clocks on by the seconds lost; if those are unknown, give each wait its grace afresh.

    Returns the tables whose countdown is short enough for that to show.
    """
    running = tables.update().where(tables.c.wake_at.is_not(None), _served_by(shards))
    lost = now + tables.c.grace - tables.c.deadline if seconds is None else literal(seconds)
    moved = running.where(lost > 0).values(deadline=tables.c.deadline + lost, wake_at=tables.c.wake_at + lost)
    rows = await connection.execute(moved.returning(tables.c.id, tables.c.deadline, tables.c.grace))
    return [row.id for row in rows if row.deadline < now + 2 * row.grace]


async def drop_deserted(connection: AsyncConnection, ids: Sequence[int]) -> None:
    """Remove closed tables that are nobody's: these, and any in direct messages, a personal channel."""
    has_members = select(members).where(members.c.table_id == tables.c.id).exists()
    deserted = tables.delete().filter_by(is_open=False).where(~has_members)
    await connection.execute(deserted.filter_by(guild_id=0))
    if ids:
        await connection.execute(
            deserted.where(tables.c.id == bindparam("table_id")), [{"table_id": id} for id in ids]
        )


def _served_by(shards: Shards) -> ColumnElement[bool]:
    if shards.share == 1:
        return true()
    return ((tables.c.guild_id // literal(1 << 22, BigInteger)) % shards.count).in_(shards.ids)


async def _update_members(connection: AsyncConnection, table: Table, before: set[int]) -> None:
    if joined := table.members - before:
        await connection.execute(members.insert(), [{"table_id": table.id, "user_id": id} for id in joined])
    if gone := before - table.members:
        await connection.execute(
            members.delete().where(members.c.table_id == table.id, members.c.user_id.in_(gone))
        )


async def _tables(connection: AsyncConnection, query: Select[Any]) -> list[Table]:
    return [_table(row) for row in await connection.execute(query.order_by(tables.c.id))]


def _table(row: Row[Any]) -> Table:
    table = Table.model_validate_json(row.state)
    table.id, table.revision = row.id, row.revision
    table.clock.deadline, table.clock.wake_at, table.clock.grace = row.deadline, row.wake_at, row.grace
    return table
