"""Finds the tables that a command means, since nobody types a table's number."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.core.app import App, Caller
from bot.core.presses import Refusal
from bot.db.shards import Shards
from bot.sevens.model import TableView, Update
from bot.sevens.service import gate, leaving
from bot.sevens.service.draft import table_view
from bot.sevens.store import tables
from bot.sevens.store.tables import Table
from engine.errors import IllegalMove

_MOST_REDRAWN = 100
_FRESH_RESULT = 24 * 60 * 60
"""For this long a player's result is offered beside the channel's open tables."""


@dataclass(frozen=True)
class Meant:
    tables: list[TableView]
    comes_before_a_night: bool
    """If not, a game night that can be meant takes their place. Else leaving or ending asks which."""
    refusal: Refusal | None = None
    """Why there is none, where that is known."""


async def to_see_a_hand(app: App, caller: Caller) -> Meant:
    if own := await _seated_at(app, caller):
        return Meant(_views(own), comes_before_a_night=True)
    return Meant(
        _views(_with_a_seat((await _last_results(app, caller))[:1], caller)), comes_before_a_night=False
    )


async def to_fetch(app: App, caller: Caller) -> Meant:
    if own := _public(await _seated_at(app, caller)):
        return Meant(_views(own), comes_before_a_night=True)
    here = _in_channel(await _in_server(app, caller), caller)
    result = _public(await _last_results(app, caller, caller.at - _FRESH_RESULT if here else 0))[:1]
    return Meant(_views(here + result), any(not table.at_night for table in here))


async def to_leave(app: App, caller: Caller) -> Meant:
    own = await _seated_at(app, caller)
    return Meant(_views(own), comes_before_a_night=bool(own))


async def to_end(app: App, caller: Caller) -> Meant:
    own, on_server = await _seated_at(app, caller), await _in_server(app, caller)
    near = {table.id: table for table in own + _in_channel(on_server, caller)}.values()
    comes_first = any(not table.at_night for table in (near if caller.is_manager else own))
    allowed, refusals = [], []
    for table in near:
        if table.at_night and caller.is_manager:
            continue
        try:
            leaving.ended_by(gate.caught_up(app, table, {}), caller)
            allowed.append(table)
        except IllegalMove as refusal:
            refusals.append(refusal)
    if refusals and not allowed:
        return Meant([], comes_first, Refusal.of(refusals[0]))
    anywhere = (table for table in on_server if caller.is_manager and not table.at_night)
    return Meant(_views(allowed or anywhere), comes_first)


async def seated_at(app: App, caller: Caller) -> list[TableView]:
    return _views(await _seated_at(app, caller))


async def in_server(app: App, caller: Caller) -> list[TableView]:
    return _views(await _in_server(app, caller))


async def changed_since(app: App, shards: Shards, since: float) -> set[int]:
    return await app.database.read(tables.tables_since, shards, since, _MOST_REDRAWN)


async def waiting_lobby(app: App, caller: Caller, opened: TableView) -> TableView | None:
    """An earlier lobby in the channel with a seat free. Of two at once, only the later is told."""
    for table in _views(_in_channel(await _in_server(app, caller), caller)):
        match = table.match
        has_a_seat = match.phase == "lobby" and len(match.seats) < match.rules.seats
        if (
            has_a_seat
            and table.place.message_id
            and table.id < opened.id
            and caller.user_id not in match.removed
        ):
            return table
    return None


async def _seated_at(app: App, caller: Caller) -> list[Table]:
    with app.outages.watching_database():
        theirs = await app.database.read(tables.open_tables_of, caller.user_id)
    here = [table for table in theirs if table.mode.is_private or table.place.guild_id == caller.guild_id]
    return _with_a_seat(here, caller)


async def _last_results(app: App, caller: Caller, since: float = 0) -> list[Table]:
    return await app.database.read(tables.last_results_of, caller.guild_id, caller.user_id, since)


async def _in_server(app: App, caller: Caller) -> list[Table]:
    if not caller.guild_id:
        return []
    return _public(await app.database.read(tables.shelf.open_in_guild, caller.guild_id))


def _in_channel(found: list[Table], caller: Caller) -> list[Table]:
    return [table for table in found if table.place.channel_id == caller.channel_id]


def _with_a_seat(found: list[Table], caller: Caller) -> list[Table]:
    """The tables at which the caller has a seat, or has asked for one."""
    who = caller.user_id
    return [each for each in found if each.match.seat_of(who) is not None or each.match.is_waiting(who)]


def _public(found: list[Table]) -> list[Table]:
    return [table for table in found if not table.mode.is_private]


def _views(found: Iterable[Table]) -> list[TableView]:
    return [*map(table_view, found)]


async def apply_settings(app: App, caller: Caller) -> list[Update]:
    """A new style shows at once, and Auto takes a turn that is waiting. No seat is taken back."""
    return [await gate.change(app, table.id) for table in await _seated_at(app, caller)]
