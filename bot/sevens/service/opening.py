"""Opening a table, calling people to it, filling its seats and starting it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import outbox, sharing
from bot.core import store as core_store
from bot.core.app import App, Caller
from bot.core.model import Invitee, Place
from bot.core.outbox import Owed
from bot.core.presses import Press, Refusal, Stale, UnknownButton
from bot.core.store import load_defaults, load_player, load_players, lock_player
from bot.db.database import execute
from bot.db.errors import Conflict
from bot.sevens import model
from bot.sevens.model import TableView, Update
from bot.sevens.service import gate, turns
from bot.sevens.service.draft import Draft, table_view, update_of
from bot.sevens.store import calls, tables
from bot.sevens.store.tables import LoadedTable, Table
from engine.sevens.ai import LEVELS
from engine.sevens.match import clock, course
from engine.sevens.match.commands import AnswerKnock, Join, Leave, Remove, Start
from engine.sevens.match.state import Lobby, Seat
from engine.sevens.rules import STANDARD, Rules

QUICK_RULES = Rules(target=None, rounds=3, takes_latecomers=False)
INVITATION = "invitation"
ANSWER_SECONDS = 20
"""A new lobby that has no message after this long will not get one as an answer."""


async def open_table(
    app: App,
    caller: Caller,
    level: str,
    target: int | None = None,
    turn_seconds: int | None = None,
    seats: int = STANDARD.seats,
    rounds: int | None = None,
    invitee: Invitee | None = None,
    house_rules: str | None = None,
) -> Update:
    model.check_table_options(target, turn_seconds, rounds)
    async with app.database.writing() as connection:
        defaults = await load_defaults(connection, caller.guild_id)
        seconds = defaults.clock if turn_seconds is None else turn_seconds
        rules = Rules(
            seats,
            house_rules or defaults.house_rules,
            target=None if rounds else target or defaults.target,
            rounds=rounds,
        )
        loaded = await add_lobby(app, connection, caller, rules, level, seconds, is_invitation=bool(invitee))
        loaded, called = await _call(connection, caller, loaded, [invitee] if invitee else [])
    return _opened(app, loaded, called)


async def lobby_that_called(app: App, caller: Caller, invitee: Invitee) -> TableView | None:
    """The caller's lobby that has pinged the invitee and still waits. One that never got posted gives way."""
    table_id = await app.database.read(calls.standing, caller.user_id, invitee, caller.at)
    if table_id is None:
        return None
    async with app.one_at_a_time("posting table", table_id), app.database.reading() as connection:
        table = await tables.shelf.load(connection, table_id)
    if table and table.place.message_id is None:
        with suppress(Refusal):
            await give_up_own(app, caller, table_id)
        await app.database.write(calls.take_up, table_id, invitee.id)
        return None
    is_waiting = (
        table and isinstance(table.match.phase, Lobby) and table.place.channel_id == caller.channel_id
    )
    return table_view(table) if table and is_waiting else None


async def with_standing_calls(app: App, table_id: int) -> Update:
    called = await app.database.read(calls.of_table, table_id)
    return replace(await gate.change(app, table_id), called=called)


async def quick(app: App, caller: Caller, level: str = "") -> Update:
    """Deal a private match, unless the player has one open. Without a level, it has that of their last."""
    if level and level not in LEVELS:
        raise UnknownButton
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        theirs = await tables.open_tables_of(connection, caller.user_id)
        if not (table := next((each for each in theirs if each.mode is model.QUICK), None)):
            level = level or await tables.last_quick_level(connection, caller.user_id) or LEVELS[0]
            table = (await add_lobby(app, connection, caller, QUICK_RULES, level, 0, is_private=True)).table
    return await gate.change(app, table.id, partial(dealt, caller=caller), presser=caller)


def dealt(draft: Draft, caller: Caller) -> Draft:
    """A private table has a lobby only between two transactions."""
    return draft.apply(Start(caller.user_id)) if isinstance(draft.match.phase, Lobby) else draft


def sharing_once(table: TableView) -> sharing.Once:
    if not table.mode.is_private or table.challenge or table.match.is_open:
        raise UnknownButton
    return sharing.Once(
        f"table {table.id}",
        partial(tables.is_shared, table_id=table.id),
        partial(tables.mark_shared, table_id=table.id),
    )


async def rematch(app: App, caller: Caller, press: Press) -> tuple[Update, bool]:
    """The first press opens a new lobby and later ones join it. Also says whether the table is new."""
    while True:
        async with app.database.reading() as connection:
            old = await tables.shelf.load(connection, press.game_id)
            new = await tables.shelf.load(connection, old.rematch_id) if old and old.rematch_id else None
        if old is None or old.match.is_open or old.mode.again != "rematch":
            raise UnknownButton
        if caller.user_id not in old.match.known:
            raise Refusal("rule-not-seated")
        if new and new.match.is_open:
            return await _join_rematch(app, caller, press, new), False
        with suppress(Conflict):
            update = await _open_rematch(app, caller, old)
            if len(old.match.known) == 1:
                update = update.then(await start(app, caller, press._replace(game_id=update.table.id)))
            return update, True


async def _join_rematch(app: App, caller: Caller, press: Press, new: Table) -> Update:
    if new.match.seat_of(caller.user_id) is None:
        if new.match.round:
            raise Refusal("rematch-started", channel=f"<#{new.place.channel_id}>")
        return await join(app, caller, press._replace(game_id=new.id))
    return await turns.attend(app, caller, new.id)


async def _open_rematch(app: App, caller: Caller, old: Table) -> Update:
    """The lobby and the link to it are one transaction, so that only one press in any process opens it."""
    match = old.match
    others = [Invitee(each) for each in match.company if each != caller.user_id]
    async with app.database.writing() as connection:
        loaded = await add_lobby(app, connection, caller, match.rules, match.level, match.turn_seconds)
        linked = replace(old, rematch_id=loaded.table.id, revision=old.revision + 1)
        await execute(connection, tables.saving(linked, old))
        loaded, called = await _call(connection, caller, loaded, others)
    return _opened(app, loaded, called)


async def add_lobby(
    app: App,
    connection: AsyncConnection,
    host: Caller,
    rules: Rules,
    level: str,
    turn_seconds: int,
    seed: str | None = None,
    deals: tuple[int, ...] = (),
    **details: Any,
) -> LoadedTable:
    """`details` are further fields of the table."""
    user_id, player = host.user_id, await lock_player(connection, host.user_id)
    await core_store.add_name(connection, host.guild_id, user_id, host.name)
    if not details.get("is_private"):
        check_room(await tables.open_tables_of(connection, user_id), host)
    seats, seed = [Seat(user_id, host.name)], seed or app.new_seed()
    table = Table(
        course.open_lobby(seats, rules, seed, host.at, level=level, turn_seconds=turn_seconds, deals=deals),
        Place(host.guild_id, host.channel_id, host.guild_locale),
        newcomers=() if await tables.has_played(connection, user_id, rules.house_rules) else (user_id,),
        **details,
    )
    return LoadedTable(await tables.add(connection, table), {user_id: player})


async def _call(
    connection: AsyncConnection, host: Caller, loaded: LoadedTable, invitees: Sequence[Invitee]
) -> tuple[LoadedTable, tuple[Invitee, ...]]:
    """The new table, and those of the invitees who may be pinged."""
    if not invitees:
        return loaded, ()
    table, players = loaded.table, await load_players(connection, [each.id for each in invitees])
    called = [
        each
        for each in invitees
        if players[each.id].pings and await calls.claim(connection, host.user_id, each, table.id, host.at)
    ]
    noted = replace(table, has_called=bool(called))
    await execute(connection, tables.saving(noted, table))
    if called and host.has_bot and host.guild_id > 0:
        times = host.at + ANSWER_SECONDS, clock.deadline(table.match) or 0
        await outbox.add(connection, Owed(INVITATION, (table.id,), host.guild_id, host.channel_id, *times))
    return replace(loaded, table=noted), tuple(called)


def _opened(app: App, loaded: LoadedTable, called: tuple[Invitee, ...]) -> Update:
    gate.keep(app, loaded)
    app.on_deadline("tables", clock.wake_at(loaded.table.match))
    app.on_deadline("outbox", app.now() + ANSWER_SECONDS if called else None)
    return replace(update_of(Draft(loaded.table, loaded.players, app.now()), is_new=True), called=called)


async def join(app: App, caller: Caller, press: Press) -> Update:
    rules = (await gate.load(app, press.game_id)).table.match.rules
    async with app.database.reading() as connection:
        player = await load_player(connection, caller.user_id)
        is_new = not await tables.has_played(connection, caller.user_id, rules.house_rules)
        theirs = await tables.open_tables_of(connection, caller.user_id)

    def decide(draft: Draft) -> Draft:
        app.refuse_while_deleting(caller.user_id)
        if not draft.match.is_open:
            raise Stale("rule-table-closed")
        draft = draft.apply(Join(caller.user_id, caller.name))
        check_room(theirs, caller)
        draft = draft.noting(newcomers=tuple({*draft.table.newcomers, *[caller.user_id] * is_new}))
        return replace(draft, players={**draft.players, caller.user_id: player})

    update = await gate.change(app, press.game_id, decide)
    if update.table.has_called and not update.refusal:
        await app.database.write(calls.take_up, press.game_id, caller.user_id)
    return update


async def give_up_own(app: App, caller: Caller, table_id: int) -> Update:
    """Close a lobby for a host who has gone to another, unless someone has come to it."""

    def decide(draft: Draft) -> Draft:
        require_lobby(draft)
        return draft.apply(Leave(draft.seat_of(caller))) if draft.match.people == 1 else draft

    return await gate.change(app, table_id, decide)


async def remove(app: App, caller: Caller, press: Press) -> Update:
    return await gate.change(
        app,
        press.game_id,
        lambda draft: draft.apply(Remove(draft.seat_of(caller), press.user_id)),
        presser=caller,
    )


async def answer_knock(app: App, caller: Caller, press: Press) -> Update:
    def decide(draft: Draft) -> Draft:
        command = AnswerKnock(draft.seat_of(caller), press.user_id, agrees=press.action == "admit")
        return draft.apply(command)

    return await gate.change(app, press.game_id, decide, presser=caller)


async def start(app: App, caller: Caller, press: Press) -> Update:
    def decide(draft: Draft) -> Draft:
        if draft.match.seat_of(caller.user_id) is not None and not isinstance(draft.match.phase, Lobby):
            raise Stale("rule-table-closed", quiet=draft.match.is_open)
        return draft.apply(Start(caller.user_id))

    return await gate.change(app, press.game_id, decide, presser=caller)


def require_lobby(draft: Draft) -> None:
    if not isinstance(draft.match.phase, Lobby):
        raise Stale("rule-already-started" if draft.match.is_open else "rule-table-closed")


def check_room(theirs: list[Table], caller: Caller) -> None:
    seated = (each for each in theirs if each.match.seat_of(caller.user_id) is not None)
    if sum(not each.mode.is_private for each in seated) >= model.OPEN_TABLES:
        raise Refusal("too-many-tables", limit=model.OPEN_TABLES)
