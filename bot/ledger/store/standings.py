"""Each player's record on each of a server's leaderboards."""

import json
from collections.abc import Mapping
from datetime import date
from typing import Any

import sqlalchemy as sa
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Index,
    Row,
    Text,
    and_,
    func,
    literal,
    select,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import store as core_store
from bot.core.model import Player
from bot.db import errors
from bot.db.columns import key, metadata, required
from bot.db.database import upsert
from bot.ledger.kinds import (
    PERIODS,
    UNRANKED,
    Kind,
    Leaderboard,
    R,
    Record,
    Standing,
    T,
    Tally,
    leaderboard_named,
)

standings = sa.Table(
    "standings",
    metadata,
    key("guild_id", BigInteger),
    key("board", Text),
    key("user_id", BigInteger),
    required("hidden", Boolean),
    Column("order_key", BigInteger),
    required("record", Text),
    # The results that came while the record could not be read, a line each.
    required("waiting", Text, server_default=""),
    Index(None, "guild_id", "board", "hidden", "order_key", "user_id"),
    Index(None, "user_id", "board"),
)


async def load(connection: AsyncConnection, guild_id: int, leaderboard: Leaderboard[R], user_id: int) -> R:
    query = select(standings).filter_by(guild_id=guild_id, board=leaderboard.name, user_id=user_id)
    row = (await connection.execute(query)).first()
    return _read(connection, leaderboard, row) or leaderboard.record()


async def add(
    connection: AsyncConnection,
    guild_id: int,
    leaderboard: Leaderboard[T],
    day: date,
    player: Player,
    result: T,
) -> None:
    """Count a result in its week, its month and all time. The player must be locked."""
    await lock_server(connection, guild_id)
    sums = {leaderboard.during(period, day).name: leaderboard.record().plus(result) for period in PERIODS}
    theirs = select(standings).filter_by(guild_id=guild_id, user_id=player.user_id)
    for row in await connection.execute(theirs.where(standings.c.board.in_(sums))):
        if earlier := _read(connection, leaderboard, row):
            sums[row.board] = earlier.plus(result)
        else:
            del sums[row.board]
            waiting = row.waiting + json.dumps(result.counts()) + "\n"
            await connection.execute(standings.update().where(_is(row)).values(waiting=waiting))
    if sums:
        await _write(connection, guild_id, player, sums)


async def save(
    connection: AsyncConnection, guild_id: int, leaderboard: Leaderboard[R], player: Player, record: R
) -> None:
    await lock_server(connection, guild_id)
    await _write(connection, guild_id, player, {leaderboard.name: record})


async def rank_waiting_results(connection: AsyncConnection) -> None:
    """Put the standings that can be read again in their place, with the results that came meanwhile."""
    for row in await connection.execute(select(standings).where(standings.c.waiting != "")):
        if record := _read(connection, leaderboard_named(row.board), row):
            await connection.execute(standings.update().where(_is(row)).values(_record_values(record)))


async def read_all(connection: AsyncConnection) -> None:
    for board in await connection.scalars(select(standings.c.board).distinct()):
        for row in await connection.execute(select(standings).filter_by(board=board)):
            _read(connection, leaderboard_named(board), row)


async def entries(connection: AsyncConnection, leaderboard: Leaderboard[R], user_id: int) -> list[int]:
    """The servers where the player is entered, lowest id first."""
    query = select(standings.c.guild_id).filter_by(board=leaderboard.name, user_id=user_id)
    return sorted(await connection.scalars(query))


async def hide(connection: AsyncConnection, player: Player) -> None:
    """Copy a player's wish onto their rows, so that a page need not look it up."""
    theirs = standings.update().filter_by(user_id=player.user_id, hidden=not player.hidden)
    await connection.execute(theirs.values(hidden=player.hidden))


async def lock_server(connection: AsyncConnection, guild_id: int, *, alone: bool = False) -> None:
    """Results share this lock and a reset takes it alone. Lock players before servers, lowest id first."""
    # SQLite has one writer at a time.
    if connection.dialect.name == "postgresql":
        lock = func.pg_advisory_xact_lock if alone else func.pg_advisory_xact_lock_shared
        await connection.execute(select(lock(literal(guild_id, BigInteger))))


async def count(
    connection: AsyncConnection, guild_id: int, leaderboard: Leaderboard[R], below: int | None = None
) -> int:
    key = standings.c.order_key
    query = select(func.count(key)).filter_by(guild_id=guild_id, board=leaderboard.name, hidden=False)
    return await connection.scalar(query if below is None else query.where(key < below)) or 0


async def place_of(
    connection: AsyncConnection, guild_id: int, leaderboard: Leaderboard[Any], user_id: int
) -> tuple[int | None, int]:
    """A player's rank, if they are listed with one, and how many are listed."""
    key = (await load(connection, guild_id, leaderboard, user_id)).order_key
    if not guild_id or key in (None, UNRANKED) or (await core_store.load_player(connection, user_id)).hidden:
        return None, 0
    ahead = await count(connection, guild_id, leaderboard, key)
    return 1 + ahead, await count(connection, guild_id, leaderboard)


async def page(
    connection: AsyncConnection, guild_id: int, leaderboard: Leaderboard[R], offset: int, size: int
) -> list[Standing[R]]:
    key = standings.c.order_key
    named = select(standings, core_store.name_in_row(standings))
    listed = named.filter_by(guild_id=guild_id, board=leaderboard.name, hidden=False)
    query = listed.where(key.is_not(None)).order_by(key, standings.c.user_id).offset(offset).limit(size)
    rows = (await connection.execute(query)).all()
    # A tie may have begun on an earlier page.
    ranks = (
        {rows[0].order_key: 1 + await count(connection, guild_id, leaderboard, rows[0].order_key)}
        if rows
        else {}
    )
    return [
        Standing(ranks.setdefault(row.order_key, place), row.user_id, row.name, record)
        for place, row in enumerate(rows, offset + 1)
        if (record := _read(connection, leaderboard, row))
    ]


async def reset(
    connection: AsyncConnection, guild_id: int, kind: Kind[Any], rules: str, user_id: int | None = None
) -> None:
    """Empty a server's leaderboard for every period, or take one player off it, results and all."""
    whose = {"guild_id": guild_id} | ({"user_id": user_id} if user_id else {})

    def under(name: str) -> ColumnElement[bool]:
        return (standings.c.board == name) | standings.c.board.startswith(f"{name}:")

    await lock_server(connection, guild_id, alone=True)
    if kind.day_record:
        # The entries stay, so that a finished attempt cannot enter again and a running one still counts.
        entered = standings.update().filter_by(**whose).where(under(kind.name))
        await connection.execute(entered.values(_record_values(kind.day_record())))
    if kind.results_table:
        theirs = metadata.tables[kind.results_table].delete().filter_by(**whose)
        await connection.execute(theirs.filter_by(variant=rules) if kind.has_rules else theirs)
    tallies = under(kind.all_time(rules).name.removesuffix(":all"))
    await connection.execute(standings.delete().filter_by(**whose).where(tallies))


def _record_values(record: Record) -> dict[str, object]:
    return {"order_key": record.order_key, "record": record.model_dump_json(), "waiting": ""}


def _is(row: Row[Any]) -> ColumnElement[bool]:
    """The condition for this row, unless it has changed since it was read."""
    same = ("guild_id", "board", "user_id", "record", "waiting")
    return and_(*(standings.c[name] == getattr(row, name) for name in same))


def _read(connection: AsyncConnection, leaderboard: Leaderboard[R], row: Row[Any] | None) -> R | None:
    if row is None:
        return None
    try:
        record = leaderboard.record.model_validate_json(row.record)
        for counts in row.waiting.splitlines():
            assert isinstance(record, Tally)
            record = record.plus(record.model_copy(update=json.loads(counts)))
    except errors.UNREADABLE:
        errors.report_damage(connection, standings, row)
        return None
    return record


async def _write(
    connection: AsyncConnection, guild_id: int, player: Player, records: Mapping[str, Record]
) -> None:
    whose = {"guild_id": guild_id, "user_id": player.user_id, "hidden": player.hidden}
    insert = upsert(connection, standings)
    changed = {column: insert.excluded[column] for column in ("hidden", "order_key", "record", "waiting")}
    await connection.execute(
        insert.on_conflict_do_update(index_elements=list(standings.primary_key), set_=changed),
        [whose | {"board": board} | _record_values(record) for board, record in records.items()],
    )
