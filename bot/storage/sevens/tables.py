"""Queries on Sevens tables, their rounds and their results."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Row, Select, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import nights
from bot.storage.db import damage
from bot.storage.db.commits import Statement
from bot.storage.db.database import execute
from bot.storage.db.errors import Conflict
from bot.storage.db.ids import STEP, next_id
from bot.storage.schema.sevens import sevens_members as members
from bot.storage.schema.sevens import sevens_penalties, sevens_rounds
from bot.storage.schema.sevens import sevens_results as results
from bot.storage.schema.sevens import sevens_tables as tables
from bot.storage.settings import load_players
from bot.storage.sevens.table import LoadedTable, Table
from bot.storage.shards import Shards
from engine.sevens.match import clock
from engine.sevens.match.clock import DAY, LAPSE_DAYS
from engine.sevens.rules import Round

_LAST_RESULTS = 10
_TABLE_JSON, _ROUND_JSON = TypeAdapter(Table), TypeAdapter(Round)
_BY_ID = select(tables).where(tables.c.id == bindparam("table_id"))
_SAVE = tables.update().where(tables.c.id == bindparam("table_id"), tables.c.revision == bindparam("seen"))
_DESERTED = ~tables.c.is_open & ~select(members).where(members.c.table_id == tables.c.id).exists()
_UNSEAT = members.delete().where(
    members.c.table_id == bindparam("table_id"), members.c.user_id == bindparam("user_id")
)


async def load(connection: AsyncConnection, table_id: int) -> Table | None:
    """The table, or None if it is gone or damaged."""
    row = (await connection.execute(_BY_ID, {"table_id": table_id})).first()
    return _table(connection, row) if row else None


async def load_many(connection: AsyncConnection, ids: Sequence[int]) -> dict[int, Table]:
    """The tables by id. Those that are damaged are left out."""
    return {
        table.id: table for table in await _tables(connection, select(tables).where(tables.c.id.in_(ids)))
    }


async def load_with_players(connection: AsyncConnection, table_id: int) -> LoadedTable | None:
    """The table is read first, so that a setting that changes in between leaves its revision behind."""
    table = await load(connection, table_id)
    return LoadedTable(table, await load_players(connection, table.match.known)) if table else None


async def open_in_guild(connection: AsyncConnection, guild_id: int) -> list[Table]:
    return await _tables(connection, select(tables).filter_by(guild_id=guild_id, is_open=True))


async def open_tables_of(connection: AsyncConnection, user_id: int) -> list[Table]:
    query = select(tables).join(members).where(members.c.user_id == user_id)
    return await _tables(connection, query.where(tables.c.is_open))


async def last_results_of(
    connection: AsyncConnection, guild_id: int, user_id: int, since: float = 0
) -> list[Table]:
    """The latest few, newest first."""
    theirs = select(results.c.table_id).filter_by(guild_id=guild_id, user_id=user_id)
    newest = theirs.where(results.c.finished_at >= since).order_by(results.c.finished_at.desc())
    ids = list(await connection.scalars(newest.limit(_LAST_RESULTS)))
    found = await load_many(connection, ids)
    return [found[each] for each in ids if each in found]


async def has_played(connection: AsyncConnection, user_id: int) -> bool:
    query = select(members.c.table_id).join(sevens_rounds, sevens_rounds.c.table_id == members.c.table_id)
    return await connection.scalar(query.where(members.c.user_id == user_id).limit(1)) is not None


async def add(connection: AsyncConnection, table: Table) -> Table:
    """Store a new table, and give it with its id."""
    values = _row(table) | {"guild_id": table.place.guild_id}
    insert = tables.insert().values(id=next_id(tables))
    table_id = (await connection.execute(insert.returning(tables.c.id), values)).scalar_one()
    await connection.execute(members.insert(), _member_rows(table_id, table.match.known))
    return replace(table, id=table_id)


def saving(table: Table, stored: Table) -> list[Statement]:
    """The write that puts `table` in place of `stored`, unless someone else has replaced that."""
    write = [Statement(_SAVE, _row(table) | {"table_id": table.id, "seen": stored.revision})]
    if (
        table.match.seats is not stored.match.seats
        or table.match.knocks
        or stored.match.knocks
        or stored.match.removed
    ):
        now, before = table.match.known, stored.match.known
        changes = ((members.insert(), now - before), (_UNSEAT, before - now))
        write += [Statement(sql, _member_rows(table.id, players)) for sql, players in changes if players]
    return write


def adding_round(table: Table) -> list[Statement]:
    """The round that has just been scored."""
    match = table.match
    assert match.round
    number, record = len(match.penalties), _ROUND_JSON.dump_json(match.round).decode()
    penalties = [
        {"table_id": table.id, "round": number, "seat": seat, "points": points}
        for seat, points in enumerate(match.penalties[-1])
    ]
    return [
        Statement(sevens_rounds.insert(), {"table_id": table.id, "number": number, "record": record}),
        Statement(sevens_penalties.insert(), penalties),
    ]


async def is_shared(connection: AsyncConnection, table_id: int) -> bool:
    stored = await load(connection, table_id)
    return stored is None or stored.is_shared


async def mark_shared(connection: AsyncConnection, table_id: int) -> None:
    await connection.execute(select(tables.c.id).filter_by(id=table_id).with_for_update())
    if stored := await load(connection, table_id):
        await execute(
            connection, saving(replace(stored, is_shared=True, revision=stored.revision + 1), stored)
        )


async def outdate_tables_of(connection: AsyncConnection, user_id: int) -> None:
    """Make every process read the player's open tables again before it changes them."""
    theirs = tables.c.id.in_(select(members.c.table_id).where(members.c.user_id == user_id))
    await connection.execute(
        tables.update().where(theirs, tables.c.is_open).values(revision=tables.c.revision + 1)
    )


async def check_revision(connection: AsyncConnection, table: Table) -> None:
    """Raise `Conflict` if another process changed the table while this one waited for locks."""
    if await connection.scalar(select(tables.c.revision).filter_by(id=table.id)) != table.revision:
        raise Conflict


async def scored_rounds(connection: AsyncConnection, table_id: int) -> list[Round | None]:
    """A table's scored rounds in order, with None for one that is damaged."""
    query = select(sevens_rounds).filter_by(table_id=table_id).order_by(sevens_rounds.c.number)
    return [_round(connection, row) for row in await connection.execute(query)]


async def scored_round(connection: AsyncConnection, table_id: int, number: int) -> Round | None:
    row = (
        await connection.execute(select(sevens_rounds).filter_by(table_id=table_id, number=number))
    ).first()
    if row and (round := _round(connection, row)) is None:
        raise damage.Damaged
    return round if row else None


async def next_wakes(connection: AsyncConnection, shards: Shards, most: int) -> list[tuple[int, float]]:
    query = select(tables.c.id, tables.c.wake_at).where(_waiting_on(shards)).order_by(tables.c.wake_at)
    return [(row.id, row.wake_at) for row in await connection.execute(query.limit(most))]


async def open_ids(connection: AsyncConnection, shards: Shards) -> list[int]:
    """The table that is due soonest comes first."""
    return list(
        await connection.scalars(select(tables.c.id).where(_waiting_on(shards)).order_by(tables.c.wake_at))
    )


async def postpone(connection: AsyncConnection, table_id: int, until: float) -> None:
    waiting = tables.update().where(tables.c.id == table_id, tables.c.wake_at < until)
    await connection.execute(waiting.values(wake_at=until))


async def deserted_chats(connection: AsyncConnection, among_latest: int | None = None) -> list[int]:
    """Closed tables that are nobody's, but still name the channel of a DM or a group."""
    query = select(tables.c.id).where(_DESERTED)
    if among_latest is None:
        return list(await connection.scalars(query.where(tables.c.guild_id <= 0)))
    first = (await connection.scalar(select(func.max(tables.c.id))) or 0) - among_latest * STEP
    # The sum keeps the planner off the index that would read every chat's tables.
    return list(await connection.scalars(query.where(tables.c.id > first, tables.c.guild_id + 0 <= 0)))


async def drop_deserted(connection: AsyncConnection, ids: Sequence[int]) -> None:
    """Remove those of these tables that are closed and nobody's."""
    await connection.execute(tables.delete().where(tables.c.id.in_(ids), _DESERTED))


def _waiting_on(shards: Shards) -> ColumnElement[bool]:
    return tables.c.wake_at.is_not(None) & shards.serve(tables.c.guild_id)


def _member_rows(table_id: int, players: set[int]) -> list[dict[str, int]]:
    return [{"table_id": table_id, "user_id": player} for player in players]


async def _tables(connection: AsyncConnection, query: Select[Any]) -> list[Table]:
    rows = await connection.execute(query.order_by(tables.c.id))
    return [table for row in rows if (table := _table(connection, row))]


def _row(table: Table) -> dict[str, Any]:
    return {
        "revision": table.revision,
        "is_open": table.match.is_open,
        "state": _TABLE_JSON.dump_json(table, exclude={"id", "revision"}).decode(),
        "wake_at": clock.wake_at(table.match),
    }


def _table(connection: AsyncConnection, row: Row[Any]) -> Table | None:
    try:
        return replace(_TABLE_JSON.validate_json(row.state), id=row.id, revision=row.revision)
    except damage.UNREADABLE:
        damage.report(connection, tables, row)
        return None


def _round(connection: AsyncConnection, row: Row[Any]) -> Round | None:
    try:
        return _ROUND_JSON.validate_json(row.record)
    except damage.UNREADABLE:
        damage.report(connection, sevens_rounds, row)
        return None


async def tables_since(connection: AsyncConnection, shards: Shards, since: float, most: int) -> set[int]:
    """The newest `most` of those that wait for days, as many results, and as many of game nights."""
    waiting = select(tables.c.id).where(
        tables.c.wake_at > since + LAPSE_DAYS * DAY / 2, shards.serve(tables.c.guild_id)
    )
    ended = select(results.c.table_id).where(results.c.finished_at > since, shards.serve(results.c.guild_id))
    newest = (waiting.order_by(tables.c.wake_at.desc()), ended.order_by(results.c.finished_at.desc()))
    found = {table_id for query in newest for table_id in await connection.scalars(query.limit(most))}
    return found.union(await nights.latest_tables(connection, shards, most))
