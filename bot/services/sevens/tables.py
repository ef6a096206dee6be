"""Finding tables, and keeping track of their messages."""

from dataclasses import replace

from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.sevens import gate, leaving
from bot.services.sevens.draft import Draft
from bot.services.sevens.updates import table_view
from bot.services.sevens.views import TableView, Update
from bot.storage import sevens
from bot.storage.place import Ping, Place
from bot.storage.table import Table
from engine.errors import IllegalMove


async def seated_at(app: App, caller: Caller) -> list[TableView]:
    return [*map(table_view, await _seated_at(app, caller))]


async def with_a_hand(app: App, caller: Caller) -> list[TableView]:
    found = await _seated_at(app, caller) or await _last_result(app, caller)
    return [table_view(table) for table in found if table.match.seat_of(caller.user_id) is not None]


async def in_server(app: App, caller: Caller) -> list[TableView]:
    return [*map(table_view, await _in_server(app, caller))]


async def fetchable(app: App, caller: Caller) -> list[TableView]:
    found = await _seated_at(app, caller) or await _in_channel(app, caller) or await _last_result(app, caller)
    return [*map(table_view, found)]


async def endable(app: App, caller: Caller) -> list[TableView]:
    near = {table.id: table for table in await _seated_at(app, caller) + await _in_channel(app, caller)}
    allowed, refusals = [], []
    for table in near.values():
        if table.stage and caller.is_manager:
            continue
        try:
            leaving.ended_by(gate.caught_up(app, table, {}), caller)
            allowed.append(table_view(table))
        except IllegalMove as refusal:
            refusals.append(refusal)
    if refusals and not allowed:
        raise refusals[0]
    return allowed or [each for each in await in_server(app, caller) if caller.is_manager and not each.stage]


async def could_be_meant(app: App, caller: Caller, action: str) -> bool:
    """Whether there is an open table for `/sevens hand`, `table`, `leave` or `end`, ahead of any night."""
    own = await _seated_at(app, caller)
    if own and action != "end":
        return True
    reaches_others = action == "table" or (action == "end" and caller.is_manager)
    others = await _in_channel(app, caller) if reaches_others else []
    return any(not table.stage for table in own + others)


async def fetch(app: App, caller: Caller, table_id: int) -> Update:
    """The table, for someone who may bring it to their channel."""

    def check(draft: Draft) -> Draft:
        is_elsewhere = draft.table.place.channel_id != caller.channel_id
        if not draft.match.is_open and not (draft.match.round and caller.user_id in draft.match.members):
            raise Refusal("rule-table-closed")
        if draft.match.is_open and draft.match.seat_of(caller.user_id) is None and is_elsewhere:
            raise Refusal("rule-not-seated")
        return draft

    return await gate.change(app, table_id, check)


async def place(
    app: App, table_id: int, channel_id: int, message_id: int, *, has_bot: bool = True
) -> tuple[Update, Place]:
    """Also gives the place where the table was before."""
    before = []

    def move(draft: Draft) -> Draft:
        before.append(draft.table.place)
        there = replace(draft.table.place, channel_id=channel_id, message_id=message_id, has_bot=has_bot)
        return draft.noting(place=there)

    return await gate.change(app, table_id, move), before[-1]


async def remember_ping(app: App, table_id: int, ping: Ping) -> Update:
    """A table has one at a time."""
    return await gate.change(app, table_id, lambda draft: draft.noting(ping=ping))


async def _seated_at(app: App, caller: Caller) -> list[Table]:
    with app.outages.watching_database():
        async with app.database.reading() as connection:
            tables = await sevens.open_tables_of(connection, caller.user_id)
    here = [table for table in tables if table.place.is_near(caller.guild_id, caller.channel_id)]
    return [table for table in here if table.match.seat_of(caller.user_id) is not None]


async def _last_result(app: App, caller: Caller) -> list[Table]:
    async with app.database.reading() as connection:
        table = await sevens.last_result_of(connection, caller.guild_id, caller.user_id)
    return [table] if table else []


async def _in_server(app: App, caller: Caller) -> list[Table]:
    if not caller.guild_id:
        return []
    async with app.database.reading() as connection:
        return await sevens.open_in_guild(connection, caller.guild_id)


async def _in_channel(app: App, caller: Caller) -> list[Table]:
    return [table for table in await _in_server(app, caller) if table.place.channel_id == caller.channel_id]
