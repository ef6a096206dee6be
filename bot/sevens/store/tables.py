"""A Sevens table as it is stored, with its rounds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy import BigInteger, Boolean, Double, Index, Integer, Text, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.model import Place, Player
from bot.core.store import load_players
from bot.db import errors
from bot.db.columns import STEP, key, metadata, required
from bot.db.commits import Statement
from bot.db.database import execute
from bot.db.errors import Conflict
from bot.db.shards import Shards
from bot.db.shelves import Shelf
from bot.ledger.kinds import Rivalry
from bot.sevens.model import CHALLENGE, DAILY, OPEN, QUICK, STAGE, Mode, NightTable, Ping
from engine.sevens.match import clock
from engine.sevens.match.clock import DAY, LAPSE_DAYS
from engine.sevens.match.events import Events
from engine.sevens.match.state import Match
from engine.sevens.ratings import Rating
from engine.sevens.rules import HOUSES, STANDARD, Round
from engine.stars import Earned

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
_TABLES_IN_AN_EVENING = 100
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
    """The players whose first match under these house rules this is."""
    ratings: Mapping[int, tuple[int, int]] = field(default_factory=dict)
    """Each player's rating before and after the match."""
    stars: Mapping[int, Earned] = field(default_factory=dict)
    """What each player has earned, once the match is over."""
    strengths: Mapping[int, Rating] = field(default_factory=dict)
    """The ratings of players who deleted their data, by seat, until the others are rated against them."""
    at_night: NightTable | None = None
    is_private: bool = False
    """With `day` and `at_night`, this is how its mode is stored. Everything else asks `mode`."""
    is_shared: bool = False
    is_invitation: bool = False
    """Its host is told when the first person joins."""
    has_called: bool = False
    """Its lobby pinged someone, who must not find it gone."""
    day: date | None = None
    """The day, if it is an attempt at the daily deal."""
    challenge: int | None = None
    """The id of the shared table whose cards it has."""
    is_repeat: bool = False
    """Its player has had those cards before."""
    shown_on: int | None = None
    """The server or chat where a private table was last pressed, if that is not where it began."""
    id: int = 0
    revision: int = 0

    @property
    def is_open(self) -> bool:
        return self.match.is_open

    @property
    def known(self) -> set[int]:
        return self.match.known

    @property
    def mode(self) -> Mode:
        if self.challenge:
            return CHALLENGE
        return DAILY if self.day else QUICK if self.is_private else STAGE if self.at_night else OPEN

    @property
    def was_played(self) -> bool:
        """Whether anyone has made a move or had help at it. Until then its cards are as new to them."""
        match = self.match
        has_moved = bool(match.penalties) or (
            match.round is not None and match.round.last_press() is not None
        )
        return has_moved or any(seat.assisted for seat in match.seats)

    @property
    def server_with_bot(self) -> int | None:
        """The server without whose bot nobody can play here. A private table can be played anywhere."""
        return self.place.guild_id if self.place.has_bot and not self.mode.is_private else None

    def is_first_round_of(self, player: int) -> bool:
        seat = self.match.seat_of(player) if player in self.newcomers else None
        return seat is not None and len(self.match.penalties) < self.match.seats[seat].first_round

    def only_of(self, players: set[int]) -> "Table":
        """The table with nothing left of anyone but these players."""
        return replace(
            self,
            newcomers=tuple(player for player in self.newcomers if player in players),
            ratings={player: change for player, change in self.ratings.items() if player in players},
            stars={player: earned for player, earned in self.stars.items() if player in players},
        )


@dataclass(frozen=True, slots=True)
class LoadedTable:
    """A table with its players' settings. Changing those counts the table's revision up."""

    table: Table
    players: Mapping[int, Player]


_ROUND_JSON = TypeAdapter(Round)
shelf = Shelf(Table, "sevens_tables", "sevens_members", "table_id")
sevens_tables, sevens_members = shelf.rows, shelf.members
_DESERTED = ~sevens_tables.c.is_open & ~select(sevens_members).filter_by(table_id=sevens_tables.c.id).exists()
_NIGHTS = sa.table("nights", *map(sa.column, ("id", "is_open", "revision", "wake_at")))


async def load_with_players(connection: AsyncConnection, table_id: int) -> LoadedTable | None:
    """The table is read first, so that a setting that changes in between leaves its revision behind."""
    table = await shelf.load(connection, table_id)
    return LoadedTable(table, await load_players(connection, table.match.known)) if table else None


async def open_tables_of(connection: AsyncConnection, user_id: int) -> list[Table]:
    return await shelf.load_where(connection, shelf.is_open_for(user_id))


async def last_results_of(
    connection: AsyncConnection, guild_id: int, user_id: int, since: float = 0
) -> list[Table]:
    """Give the player's last few counted matches on a server, the newest first."""
    theirs = select(sevens_results.c.table_id).filter_by(guild_id=guild_id, user_id=user_id)
    newest = theirs.where(sevens_results.c.finished_at >= since).order_by(sevens_results.c.finished_at.desc())
    ids = list(await connection.scalars(newest.limit(_LAST_RESULTS)))
    found = await shelf.load_many(connection, ids)
    return [found[each] for each in ids if each in found]


async def last_quick_level(connection: AsyncConnection, user_id: int) -> str | None:
    """The level of the last Quick Sevens in which the player finished a round."""
    theirs = select(sevens_results.c.table_id).filter_by(user_id=user_id, is_short=True)
    for table_id in await connection.scalars(theirs.order_by(sevens_results.c.table_id.desc())):
        if (table := await shelf.load(connection, table_id)) and table.mode is QUICK:
            return table.match.level
    return None


async def has_had_cards_of(connection: AsyncConnection, user_id: int, origin: int) -> bool:
    """Whether the player has made a move at that table, or with its cards in a challenge."""
    theirs = select(sevens_tables.c.id).where(
        sevens_tables.c.id.in_(shelf.select_ids_of(user_id)), sevens_tables.c.id >= origin
    )
    same = (sevens_tables.c.id == origin) | sevens_tables.c.state.contains(f'"challenge":{origin},')
    found = await shelf.load_many(connection, list(await connection.scalars(theirs.where(same))))
    return any(each.was_played for each in found.values())


async def has_played(connection: AsyncConnection, user_id: int, house_rules: str) -> bool:
    """Whether the player has finished a round under these rules. The oldest rounds name none."""
    named = [(sevens_rounds.c.record.contains(f'"{name}"'), name) for name in HOUSES]
    rules = sa.case(*named, else_=STANDARD.house_rules)
    theirs = select(sevens_rounds.c.table_id).where(
        sevens_rounds.c.table_id.in_(shelf.select_ids_of(user_id))
    )
    return await connection.scalar(theirs.where(rules == house_rules).limit(1)) is not None


async def add(connection: AsyncConnection, table: Table) -> Table:
    return await shelf.add(connection, table, table.place.guild_id, clock.wake_at(table.match))


def saving(table: Table, stored: Table) -> list[Statement]:
    """The write that puts `table` in place of `stored`, unless someone else has replaced that."""
    match, before = table.match, stored.match
    has_same_people = match.seats is before.seats and not (match.knocks or before.knocks or before.removed)
    members = [] if has_same_people else shelf.changing_members(table, stored.known)
    return [shelf.saving(table, stored, clock.wake_at(match)), *members]


def waking_night(night_id: int, now: float) -> Statement:
    """Makes a night due when one of its tables ends, and fails any write that read the table as open."""
    night = _NIGHTS.update().where(_NIGHTS.c.id == night_id, _NIGHTS.c.is_open)
    return Statement(night.values(revision=_NIGHTS.c.revision + 1, wake_at=now), {})


async def has_sat_at_night(connection: AsyncConnection, night_id: int, user_id: int) -> bool:
    ids = shelf.select_ids_of(user_id).order_by(sevens_members.c.table_id.desc()).limit(_TABLES_IN_AN_EVENING)
    theirs = await shelf.load_where(connection, sevens_tables.c.id.in_(ids))
    return any(each.at_night and each.at_night.night_id == night_id for each in theirs)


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
    stored = await shelf.load(connection, table_id)
    return stored is None or stored.is_shared


async def mark_shared(connection: AsyncConnection, table_id: int) -> None:
    await connection.execute(select(sevens_tables.c.id).filter_by(id=table_id).with_for_update())
    if stored := await shelf.load(connection, table_id):
        await execute(
            connection, saving(replace(stored, is_shared=True, revision=stored.revision + 1), stored)
        )


async def outdate_tables_of(connection: AsyncConnection, user_id: int) -> None:
    """Make every process read the player's open tables again before it changes them."""
    theirs = sevens_tables.update().where(shelf.is_open_for(user_id))
    await connection.execute(theirs.values(revision=sevens_tables.c.revision + 1))


async def check_revision(connection: AsyncConnection, table: Table) -> None:
    """Raise `Conflict` if another process changed the table while this one waited for locks."""
    if await connection.scalar(select(sevens_tables.c.revision).filter_by(id=table.id)) != table.revision:
        raise Conflict


async def scored_rounds(connection: AsyncConnection, table_id: int) -> list[Round | None]:
    """A table's scored rounds in order, with None for one that is damaged."""
    query = select(sevens_rounds).filter_by(table_id=table_id).order_by(sevens_rounds.c.number)
    return [_round(connection, row) for row in await connection.execute(query)]


async def scored_round(connection: AsyncConnection, table_id: int, number: int) -> Round | None:
    query = select(sevens_rounds).filter_by(table_id=table_id, number=number)
    row = (await connection.execute(query)).first()
    if row and (round := _round(connection, row)) is None:
        raise errors.Damaged
    return round if row else None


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


def _round(connection: AsyncConnection, row: sa.Row[Any]) -> Round | None:
    try:
        return _ROUND_JSON.validate_json(row.record)
    except errors.UNREADABLE:
        errors.report_damage(connection, sevens_rounds, row)
        return None


async def tables_since(connection: AsyncConnection, shards: Shards, since: float, most: int) -> set[int]:
    """The newest `most` tables that began a wait of days after that time, and as many that ended."""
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
    return {table_id for query in newest for table_id in await connection.scalars(query.limit(most))}


async def between(
    connection: AsyncConnection, guild_id: int, user_id: int, other_id: int, most: int
) -> Rivalry:
    """How two players have done against each other, in the second one's latest matches."""
    theirs = select(sevens_results).filter_by(guild_id=guild_id, user_id=other_id, is_short=False)
    other = theirs.order_by(sevens_results.c.finished_at.desc()).limit(most).subquery()
    own = sevens_results.alias()
    lead = _place(other) - _place(own)
    has_a_round = select(sevens_penalties).where(sevens_penalties.c.table_id == own.c.table_id).exists()
    query = (
        select(*(func.count().filter(each) for each in (lead > 0, lead < 0, lead == 0)))
        .join_from(other, own, other.c.table_id == own.c.table_id)
        .where(own.c.user_id == user_id, has_a_round)
    )
    return Rivalry._make((await connection.execute(query)).one())


def _place(results: sa.FromClause) -> sa.ColumnElement[int]:
    return sa.case((results.c.walked_out, _BEHIND_EVERY_PLACE), else_=results.c.place)


async def add_result(connection: AsyncConnection, table: Table, user_id: int, **result: float) -> None:
    key = {"table_id": table.id, "guild_id": table.place.guild_id, "user_id": user_id}
    await connection.execute(sevens_results.insert(), key | result)


async def rating_history(connection: AsyncConnection, guild_id: int, user_id: int, most: int) -> list[int]:
    query = select(sevens_results.c.rating).filter_by(guild_id=guild_id, user_id=user_id, is_short=False)
    newest = query.order_by(sevens_results.c.finished_at.desc(), sevens_results.c.table_id.desc())
    return list(await connection.scalars(newest.limit(most)))[::-1]
