"""A Sevens table as it is stored, with its rounds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Double,
    FromClause,
    Index,
    Integer,
    Row,
    Select,
    Text,
    bindparam,
    case,
    func,
    select,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.model import Place, Player
from bot.core.store import load_players
from bot.db import errors
from bot.db.columns import STEP, GameId, key, metadata, next_id, required
from bot.db.commits import Statement
from bot.db.database import execute
from bot.db.errors import Conflict
from bot.db.shards import Shards
from bot.ledger.kinds import Rivalry
from bot.nights import store as nights_store
from bot.sevens.model import NightTable, Ping
from engine.sevens.match import clock
from engine.sevens.match.clock import DAY, LAPSE_DAYS
from engine.sevens.match.events import Events
from engine.sevens.match.state import Match
from engine.sevens.ratings import Rating
from engine.sevens.rules import Round

sevens_tables = sa.Table(
    "sevens_tables",
    metadata,
    Column("id", GameId, primary_key=True),
    required("revision", Integer),
    required("guild_id", BigInteger),
    required("is_open", Boolean),
    required("state", Text),
    Column("wake_at", Double, index=True),
    Index(None, "guild_id", "is_open"),
    sqlite_autoincrement=True,
)

sevens_members = sa.Table(
    "sevens_members",
    metadata,
    key("user_id", BigInteger),
    key("table_id", BigInteger, "sevens_tables.id"),
    Index(None, "table_id"),
)

sevens_rounds = sa.Table(
    "sevens_rounds",
    metadata,
    key("table_id", BigInteger, "sevens_tables.id"),
    key("number", Integer),
    required("record", Text),
)

sevens_penalties = sa.Table(
    "sevens_penalties",
    metadata,
    key("table_id", BigInteger, "sevens_tables.id"),
    key("round", Integer),
    key("seat", Integer),
    required("points", Integer),
)

sevens_results = sa.Table(
    "sevens_results",
    metadata,
    key("table_id", BigInteger, "sevens_tables.id"),
    key("user_id", BigInteger),
    required("guild_id", BigInteger),
    required("place", Integer),
    required("total", Integer),
    required("rating", Integer),
    required("finished_at", Double),
    required("walked_out", Boolean, server_default=sa.false()),
    # A match of a set number of rounds is in no head-to-head and no rating chart.
    required("is_short", Boolean, server_default=sa.false()),
    Index(None, "guild_id", "user_id", "finished_at"),
    Index(None, "guild_id", "user_id", "is_short", "finished_at"),
    Index(None, "user_id"),
)

_LAST_RESULTS = 10
_BY_ID = select(sevens_tables).where(sevens_tables.c.id == bindparam("table_id"))
_SAVE = sevens_tables.update().where(
    sevens_tables.c.id == bindparam("table_id"), sevens_tables.c.revision == bindparam("seen")
)
_DESERTED = (
    ~sevens_tables.c.is_open
    & ~select(sevens_members).where(sevens_members.c.table_id == sevens_tables.c.id).exists()
)
_UNSEAT = sevens_members.delete().where(
    sevens_members.c.table_id == bindparam("table_id"), sevens_members.c.user_id == bindparam("user_id")
)

_BEHIND_EVERY_PLACE = 100


@dataclass(frozen=True, slots=True)
class Table:
    """A match with its place, and what its messages need to be drawn again.

    Kept as JSON. A new field, here or in the match, needs a default so that older rows still open.
    """

    match: Match
    place: Place
    news: Events = ()
    """The notice that still holds, so that a redraw tells it too."""
    ping: Ping | None = None
    rematch_id: int | None = None
    newcomers: tuple[int, ...] = ()
    """The players whose first match this is."""
    ratings: Mapping[int, tuple[int, int]] = field(default_factory=dict)
    """Each player's, before and after the match."""
    strengths: Mapping[int, Rating] = field(default_factory=dict)
    """By seat, of players who deleted their data. Kept until the others have been rated against them."""
    at_night: NightTable | None = None
    is_private: bool = False
    """One player's own, with no public message."""
    is_shared: bool = False
    is_invitation: bool = False
    """Its host is told when the first person joins."""
    has_called: bool = False
    """Its lobby pinged someone, who must not find it gone."""
    day: date | None = None
    """Of the daily deal, which is private too."""
    shown_on: int | None = None
    """The server or chat where a private table was last pressed, if that is not where it began."""
    id: int = 0
    revision: int = 0

    @property
    def server_with_bot(self) -> int | None:
        """The server without whose bot nobody can play here. A private table can be played anywhere."""
        return self.place.guild_id if self.place.has_bot and not self.is_private else None

    def only_of(self, players: set[int]) -> "Table":
        """The table with nothing left of anyone but these players."""
        return replace(
            self,
            newcomers=tuple(player for player in self.newcomers if player in players),
            ratings={player: change for player, change in self.ratings.items() if player in players},
        )


@dataclass(frozen=True, slots=True)
class LoadedTable:
    """A table with its players' settings. Changing those counts the table's revision up."""

    table: Table
    players: Mapping[int, Player]


_TABLE_JSON, _ROUND_JSON = TypeAdapter(Table), TypeAdapter(Round)


async def load(connection: AsyncConnection, table_id: int) -> Table | None:
    """The table, or None if it is gone or damaged."""
    row = (await connection.execute(_BY_ID, {"table_id": table_id})).first()
    return _table(connection, row) if row else None


async def load_many(connection: AsyncConnection, ids: Sequence[int]) -> dict[int, Table]:
    """The tables by id. Those that are damaged are left out."""
    return {
        table.id: table
        for table in await _tables(connection, select(sevens_tables).where(sevens_tables.c.id.in_(ids)))
    }


async def load_with_players(connection: AsyncConnection, table_id: int) -> LoadedTable | None:
    """The table is read first, so that a setting that changes in between leaves its revision behind."""
    table = await load(connection, table_id)
    return LoadedTable(table, await load_players(connection, table.match.known)) if table else None


async def open_in_guild(connection: AsyncConnection, guild_id: int) -> list[Table]:
    return await _tables(connection, select(sevens_tables).filter_by(guild_id=guild_id, is_open=True))


async def open_tables_of(connection: AsyncConnection, user_id: int) -> list[Table]:
    query = select(sevens_tables).join(sevens_members).where(sevens_members.c.user_id == user_id)
    return await _tables(connection, query.where(sevens_tables.c.is_open))


async def last_results_of(
    connection: AsyncConnection, guild_id: int, user_id: int, since: float = 0
) -> list[Table]:
    """The latest few, newest first."""
    theirs = select(sevens_results.c.table_id).filter_by(guild_id=guild_id, user_id=user_id)
    newest = theirs.where(sevens_results.c.finished_at >= since).order_by(sevens_results.c.finished_at.desc())
    ids = list(await connection.scalars(newest.limit(_LAST_RESULTS)))
    found = await load_many(connection, ids)
    return [found[each] for each in ids if each in found]


async def has_played(connection: AsyncConnection, user_id: int) -> bool:
    query = select(sevens_members.c.table_id).join(
        sevens_rounds, sevens_rounds.c.table_id == sevens_members.c.table_id
    )
    return await connection.scalar(query.where(sevens_members.c.user_id == user_id).limit(1)) is not None


async def add(connection: AsyncConnection, table: Table) -> Table:
    """Store a new table, and give it with its id."""
    values = _row(table) | {"guild_id": table.place.guild_id}
    insert = sevens_tables.insert().values(id=next_id(sevens_tables))
    table_id = (await connection.execute(insert.returning(sevens_tables.c.id), values)).scalar_one()
    await connection.execute(sevens_members.insert(), _member_rows(table_id, table.match.known))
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
        changes = ((sevens_members.insert(), now - before), (_UNSEAT, before - now))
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
    await connection.execute(select(sevens_tables.c.id).filter_by(id=table_id).with_for_update())
    if stored := await load(connection, table_id):
        await execute(
            connection, saving(replace(stored, is_shared=True, revision=stored.revision + 1), stored)
        )


async def outdate_tables_of(connection: AsyncConnection, user_id: int) -> None:
    """Make every process read the player's open tables again before it changes them."""
    theirs = sevens_tables.c.id.in_(
        select(sevens_members.c.table_id).where(sevens_members.c.user_id == user_id)
    )
    await connection.execute(
        sevens_tables.update()
        .where(theirs, sevens_tables.c.is_open)
        .values(revision=sevens_tables.c.revision + 1)
    )


async def check_revision(connection: AsyncConnection, table: Table) -> None:
    """Raise `Conflict` if another process changed the table while this one waited for locks."""
    if await connection.scalar(select(sevens_tables.c.revision).filter_by(id=table.id)) != table.revision:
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
        raise errors.Damaged
    return round if row else None


async def next_wakes(connection: AsyncConnection, shards: Shards, most: int) -> list[tuple[int, float]]:
    query = (
        select(sevens_tables.c.id, sevens_tables.c.wake_at)
        .where(_waiting_on(shards))
        .order_by(sevens_tables.c.wake_at)
    )
    return [(row.id, row.wake_at) for row in await connection.execute(query.limit(most))]


async def open_ids(connection: AsyncConnection, shards: Shards) -> list[int]:
    """The table that is due soonest comes first."""
    return list(
        await connection.scalars(
            select(sevens_tables.c.id).where(_waiting_on(shards)).order_by(sevens_tables.c.wake_at)
        )
    )


async def postpone(connection: AsyncConnection, table_id: int, until: float) -> None:
    waiting = sevens_tables.update().where(sevens_tables.c.id == table_id, sevens_tables.c.wake_at < until)
    await connection.execute(waiting.values(wake_at=until))


async def deserted_chats(connection: AsyncConnection, among_latest: int | None = None) -> list[int]:
    """Closed tables that are nobody's, but still name the channel of a DM or a group."""
    query = select(sevens_tables.c.id).where(_DESERTED)
    if among_latest is None:
        return list(await connection.scalars(query.where(sevens_tables.c.guild_id <= 0)))
    first = (await connection.scalar(select(func.max(sevens_tables.c.id))) or 0) - among_latest * STEP
    # The sum keeps the planner off the index that would read every chat's tables.
    return list(
        await connection.scalars(query.where(sevens_tables.c.id > first, sevens_tables.c.guild_id + 0 <= 0))
    )


async def drop_deserted(connection: AsyncConnection, ids: Sequence[int]) -> None:
    """Remove those of these tables that are closed and nobody's."""
    await connection.execute(sevens_tables.delete().where(sevens_tables.c.id.in_(ids), _DESERTED))


def _waiting_on(shards: Shards) -> ColumnElement[bool]:
    return sevens_tables.c.wake_at.is_not(None) & shards.serve(sevens_tables.c.guild_id)


def _member_rows(table_id: int, players: set[int]) -> list[dict[str, int]]:
    return [{"table_id": table_id, "user_id": player} for player in players]


async def _tables(connection: AsyncConnection, query: Select[Any]) -> list[Table]:
    rows = await connection.execute(query.order_by(sevens_tables.c.id))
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
    except errors.UNREADABLE:
        errors.report_damage(connection, sevens_tables, row)
        return None


def _round(connection: AsyncConnection, row: Row[Any]) -> Round | None:
    try:
        return _ROUND_JSON.validate_json(row.record)
    except errors.UNREADABLE:
        errors.report_damage(connection, sevens_rounds, row)
        return None


async def tables_since(connection: AsyncConnection, shards: Shards, since: float, most: int) -> set[int]:
    """The newest `most` of those that wait for days, as many results, and as many of game nights."""
    waiting = select(sevens_tables.c.id).where(
        sevens_tables.c.wake_at > since + LAPSE_DAYS * DAY / 2, shards.serve(sevens_tables.c.guild_id)
    )
    ended = select(sevens_results.c.table_id).where(
        sevens_results.c.finished_at > since, shards.serve(sevens_results.c.guild_id)
    )
    newest = (
        waiting.order_by(sevens_tables.c.wake_at.desc()),
        ended.order_by(sevens_results.c.finished_at.desc()),
    )
    found = {table_id for query in newest for table_id in await connection.scalars(query.limit(most))}
    return found.union(await nights_store.latest_tables(connection, shards, most))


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
