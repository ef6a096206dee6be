"""One row per server, leaderboard and player, updated with each result so that no page adds up results."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from sqlalchemy import BigInteger, ColumnElement, Row, bindparam, func, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.settings import Player
from bot.model.standings import (
    DAILY,
    PERIODS,
    UNRANKED,
    Kind,
    Leaderboard,
    R,
    Record,
    Standing,
    T,
    of_one_server,
)
from bot.storage.db import damage
from bot.storage.db.database import upsert
from bot.storage.schema import metadata
from bot.storage.schema.common import players, standings

# The sum keeps the planner on the player's index, and off the one that would read the whole server.
_THEIRS = (standings.c.user_id == bindparam("user")) & (standings.c.guild_id + 0 == bindparam("guild"))
_NAMES = select(standings.c.name).where(_THEIRS)
_LATEST_DAILY_NAME = (
    _NAMES.where(standings.c.board <= DAILY.on(date.max).name).order_by(standings.c.board.desc()).limit(1)
)
_NAMES_ON_SHOW = _NAMES.where(standings.c.board.in_(sorted(each.name for each in of_one_server()))).union(
    select(_LATEST_DAILY_NAME.subquery())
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
    name: str,
    result: T,
) -> None:
    """Count a result in its week, its month and all time. The player must be locked."""
    await lock_server(connection, guild_id)
    names = [leaderboard.during(period, day).name for period in PERIODS]
    theirs = select(standings).filter_by(guild_id=guild_id, user_id=player.user_id)
    stored = {
        row.board: _read(connection, leaderboard, row)
        for row in await connection.execute(theirs.where(standings.c.board.in_(names)))
    }
    sums = {each: (stored.get(each) or leaderboard.record()).plus(result) for each in names}
    await _write(connection, guild_id, player, name, sums)


async def save(
    connection: AsyncConnection,
    guild_id: int,
    leaderboard: Leaderboard[R],
    player: Player,
    name: str,
    record: R,
) -> None:
    await lock_server(connection, guild_id)
    await _write(connection, guild_id, player, name, {leaderboard.name: record})


async def entries(connection: AsyncConnection, leaderboard: Leaderboard[R], user_id: int) -> dict[int, str]:
    """The servers where the player is entered, lowest id first, and their name on each."""
    query = select(standings.c.guild_id, standings.c.name).filter_by(board=leaderboard.name, user_id=user_id)
    return {row.guild_id: row.name for row in sorted(await connection.execute(query))}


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


async def days_won(connection: AsyncConnection, guild_id: int, kind: Kind[Any]) -> set[date]:
    """The days on which anyone on the server was ranked, hidden or not."""
    board, prefix = standings.c.board, f"{kind.name}:"
    query = (
        select(board)
        .filter_by(guild_id=guild_id)
        .where(board.startswith(prefix), standings.c.order_key < UNRANKED)
    )
    return {
        date.fromisoformat(name.removeprefix(prefix)) for name in await connection.scalars(query.distinct())
    }


async def page(
    connection: AsyncConnection, guild_id: int, leaderboard: Leaderboard[R], offset: int, size: int
) -> list[Standing[R]]:
    key = standings.c.order_key
    listed = select(standings).filter_by(guild_id=guild_id, board=leaderboard.name, hidden=False)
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


async def rename(connection: AsyncConnection, guild_id: int, user_id: int, name: str) -> None:
    if await names_of(connection, guild_id, user_id) - {name}:
        # Unlike `lock_player`, this does not bring back someone who has just deleted their data.
        await connection.execute(select(players).filter_by(user_id=user_id).with_for_update())
        await lock_server(connection, guild_id)
        whose = {"guild": guild_id, "user": user_id}
        await connection.execute(standings.update().where(_THEIRS).values(name=name), whose)


async def names_of(connection: AsyncConnection, guild_id: int, user_id: int) -> set[str]:
    """A player gains a row every day, so only a few are read."""
    return set(await connection.scalars(_NAMES_ON_SHOW, {"guild": guild_id, "user": user_id}))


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
    return {"order_key": record.order_key, "record": record.model_dump_json()}


def _read(connection: AsyncConnection, leaderboard: Leaderboard[R], row: Row[Any] | None) -> R | None:
    if row is None:
        return None
    try:
        return leaderboard.record.model_validate_json(row.record)
    except damage.UNREADABLE:
        same = {name: getattr(row, name) for name in ("guild_id", "board", "user_id", "record")}
        emptying = standings.update().filter_by(**same).values(_record_values(leaderboard.record()))
        damage.found(connection, standings, row, aside=emptying, replaced=row.record)
        return None


async def _write(
    connection: AsyncConnection, guild_id: int, player: Player, name: str, records: Mapping[str, Record]
) -> None:
    await rename(connection, guild_id, player.user_id, name)
    whose = {"guild_id": guild_id, "user_id": player.user_id, "name": name, "hidden": player.hidden}
    insert = upsert(connection, standings)
    changed = {column: insert.excluded[column] for column in ("name", "hidden", "order_key", "record")}
    await connection.execute(
        insert.on_conflict_do_update(index_elements=list(standings.primary_key), set_=changed),
        [whose | {"board": board} | _record_values(record) for board, record in records.items()],
    )
