"""A player's games of both kinds, newest first."""

import heapq
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from itertools import islice
from typing import Literal, NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App
from bot.db.columns import number_of
from bot.nights import store as nights_store
from bot.pages.store import history
from bot.seahaven.model import StoredGame
from bot.seahaven.store import games
from bot.sevens.model import OPEN, Mode, NightTable
from bot.sevens.store import tables
from bot.sevens.store.tables import Table
from engine.sevens.match.counting import Part, part_of
from engine.sevens.night import scoring
from engine.sevens.night.state import Placing
from engine.sevens.rules import STANDARD, places

PAGE_SIZE = 5
_ABOVE_ANY_ID = 10**18 - 1


class Edge(NamedTuple):
    """A place in the list. The games and tables with lower ids are older."""

    game: int = _ABOVE_ANY_ID
    table: int = _ABOVE_ANY_ID


NEWEST = Edge()


@dataclass(frozen=True, kw_only=True)
class Played:
    """A Sevens match as it went for one player."""

    id: int
    number: int
    started_at: float
    rounds: int
    place: int
    seats: int
    total: int
    part: Part | Literal["playing", "left"]
    at_night: NightTable | None = None
    day: date | None = None
    mode: Mode = OPEN
    house_rules: str = STANDARD.house_rules


@dataclass(frozen=True)
class History:
    entries: list[StoredGame | Played]
    newer: Edge | None
    older: Edge | None
    nights: Mapping[int, tuple[Placing, int]] = field(default_factory=dict)
    """By night that is over: the player's place, and among how many."""
    top: Edge = NEWEST
    """Where this page begins."""


async def page(app: App, user_id: int, edge: Edge = NEWEST, *, older: bool = True) -> History:
    """The page on one side of `edge`. Games that begin meanwhile do not shift it."""
    async with app.database.reading() as connection:
        found = await _nearest(connection, user_id, edge, older=older)
        if not found or (not older and len(found) <= PAGE_SIZE):
            edge, older = NEWEST, True
            found = await _nearest(connection, user_id, edge, older=True)
        entries, is_more = found[:PAGE_SIZE], len(found) > PAGE_SIZE
        placings = await _nights(connection, user_id, entries)
    game_ids = [each.id for each in entries if isinstance(each, StoredGame)]
    table_ids = [each.id for each in entries if isinstance(each, Played)]
    if not older:
        above = Edge(max(game_ids, default=edge.game - 1) + 1, max(table_ids, default=edge.table - 1) + 1)
        return History(entries[::-1], above, edge, placings, above)
    below = Edge(min(game_ids, default=edge.game), min(table_ids, default=edge.table))
    return History(entries, None if edge == NEWEST else edge, below if is_more else None, placings, edge)


async def _nearest(
    connection: AsyncConnection, user_id: int, edge: Edge, *, older: bool
) -> list[StoredGame | Played]:
    """One more than a page holds, to tell whether there is another."""
    # With some to spare, so that a damaged game does not look like the end of the list.
    most = 2 * PAGE_SIZE
    game_ids = await history.game_ids(connection, user_id, edge.game, most, older=older)
    table_ids = await history.table_ids(connection, user_id, edge.table, most, older=older)
    found_games = await games.load_many(connection, game_ids)
    found_tables = await tables.shelf.load_many(connection, table_ids)
    kinds: tuple[list[StoredGame | Played], ...] = (
        [found_games[each] for each in game_ids if each in found_games],
        [
            _played(found_tables[each], user_id)
            for each in table_ids
            if each in found_tables and user_id in found_tables[each].match.members
        ],
    )
    # Games that began at the same time must come in one order from either side.
    merged = heapq.merge(
        *kinds, key=lambda each: (each.started_at, isinstance(each, StoredGame)), reverse=older
    )
    return list(islice(merged, PAGE_SIZE + 1))


async def _nights(
    connection: AsyncConnection, user_id: int, entries: list[StoredGame | Played]
) -> dict[int, tuple[Placing, int]]:
    ids = [each.at_night.night_id for each in entries if isinstance(each, Played) and each.at_night]
    nights = await nights_store.shelf.load_many(connection, ids) if ids else {}
    results = {id: scoring.result(stored.night) for id, stored in nights.items() if not stored.is_open}
    return {id: (own, len(result.placings)) for id, result in results.items() if (own := result.of(user_id))}


def _played(table: Table, user_id: int) -> Played:
    match = table.match
    index, seat = match.stakes[user_id]
    part: Part | Literal["playing", "left"] = "left" if seat.has_left else "playing"
    if not (match.is_open or seat.has_left):
        part = part_of(match, index)
    if table.mode.is_private and part == "walked-out":
        part = "cut-short"
    return Played(
        id=table.id,
        number=number_of(table.id),
        started_at=match.opened_at,
        rounds=len(match.penalties),
        place=places(match.totals)[index],
        seats=len(match.seats),
        total=match.totals[index],
        part=part,
        at_night=table.at_night,
        day=table.day,
        mode=table.mode,
        house_rules=match.rules.house_rules,
    )
