"""Opening a table and filling its seats."""

from contextlib import suppress
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.places import Place
from bot.services import limits
from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal, Stale
from bot.services.sevens import gate, turns
from bot.services.sevens.draft import Draft
from bot.services.sevens.updates import update_of
from bot.services.sevens.views import Update
from bot.storage.db.database import execute
from bot.storage.db.errors import Conflict
from bot.storage.settings import load_defaults, load_player, lock_player
from bot.storage.sevens import tables
from bot.storage.sevens.table import LoadedTable, Table
from engine.sevens.match import clock, course
from engine.sevens.match.commands import AnswerKnock, Join, Start
from engine.sevens.match.state import Lobby, Seat
from engine.sevens.rules import STANDARD, Rules


async def open_table(
    app: App,
    caller: Caller,
    level: str,
    target: int | None = None,
    turn_seconds: int | None = None,
    seats: int = STANDARD.seats,
) -> Update:
    limits.check_table_options(target, turn_seconds)
    async with app.database.writing() as connection:
        defaults = await load_defaults(connection, caller.guild_id)
        seconds = defaults.clock if turn_seconds is None else turn_seconds
        loaded = await _add_lobby(
            app, connection, caller, Rules(seats, target=target or defaults.target), level, seconds
        )
    return _opened(app, loaded)


async def join(app: App, caller: Caller, press: Press) -> Update:
    async with app.database.reading() as connection:
        player = await load_player(connection, caller.user_id)
        is_new = not await tables.has_played(connection, caller.user_id)
        theirs = await tables.open_tables_of(connection, caller.user_id)

    def decide(draft: Draft) -> Draft:
        app.refuse_while_deleting(caller.user_id)
        if not draft.match.is_open:
            raise Stale("rule-table-closed")
        draft = draft.apply(Join(caller.user_id, caller.name))
        _check_room(theirs, caller)
        draft = draft.noting(newcomers=tuple({*draft.table.newcomers, *[caller.user_id] * is_new}))
        return replace(draft, players={**draft.players, caller.user_id: player})

    return await gate.change(app, press.game_id, decide)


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


async def rematch(app: App, caller: Caller, press: Press) -> tuple[Update, bool]:
    """The first press opens a new lobby and later ones join it. Also says whether the table is new."""
    while True:
        async with app.database.reading() as connection:
            old = await tables.load(connection, press.game_id)
            new = await tables.load(connection, old.rematch_id) if old and old.rematch_id else None
        if old is None or old.match.is_open or old.at_night:
            raise Refusal("old-button")
        if caller.user_id not in old.match.members:
            raise Refusal("rule-not-seated")
        if new and new.match.is_open:
            return await _join_rematch(app, caller, press, new), False
        with suppress(Conflict):
            update = await _open_rematch(app, caller, old)
            if len(old.match.members) == 1:
                update = update.then(await start(app, caller, press._replace(game_id=update.table.id)))
            return update, True


def require_lobby(draft: Draft) -> None:
    if not isinstance(draft.match.phase, Lobby):
        raise Stale("rule-already-started" if draft.match.is_open else "rule-table-closed")


async def _join_rematch(app: App, caller: Caller, press: Press, new: Table) -> Update:
    if new.match.seat_of(caller.user_id) is None:
        if new.match.round:
            raise Refusal("rematch-started", channel=f"<#{new.place.channel_id}>")
        return await join(app, caller, press._replace(game_id=new.id))
    return await turns.attend(app, caller, new.id)


async def _open_rematch(app: App, caller: Caller, old: Table) -> Update:
    """The lobby and the link to it are one transaction, so that only one press in any process opens it."""
    match = old.match
    async with app.database.writing() as connection:
        loaded = await _add_lobby(app, connection, caller, match.rules, match.level, match.turn_seconds)
        linked = replace(old, rematch_id=loaded.table.id, revision=old.revision + 1)
        await execute(connection, tables.saving(linked, old))
    return _opened(app, loaded)


async def _add_lobby(
    app: App, connection: AsyncConnection, host: Caller, rules: Rules, level: str, turn_seconds: int
) -> LoadedTable:
    user_id, player = host.user_id, await lock_player(connection, host.user_id)
    _check_room(await tables.open_tables_of(connection, user_id), host)
    seats = [Seat(user_id, host.name)]
    table = Table(
        course.open_lobby(seats, rules, app.new_seed(), host.at, level=level, turn_seconds=turn_seconds),
        Place(host.guild_id, host.channel_id, host.guild_locale),
        newcomers=() if await tables.has_played(connection, user_id) else (user_id,),
    )
    return LoadedTable(await tables.add(connection, table), {user_id: player})


def _opened(app: App, loaded: LoadedTable) -> Update:
    gate.keep(app, loaded)
    app.on_deadline("tables", clock.wake_at(loaded.table.match))
    return update_of(Draft(loaded.table, loaded.players, app.now()), is_new=True)


def _check_room(theirs: list[Table], caller: Caller) -> None:
    if sum(table.match.seat_of(caller.user_id) is not None for table in theirs) >= limits.OPEN_TABLES:
        raise Refusal("too-many-tables", limit=limits.OPEN_TABLES)
