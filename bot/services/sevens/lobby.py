"""Filling a table's seats, and starting it."""

from dataclasses import replace

from bot.services import limits
from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal, Stale
from bot.services.sevens import gate
from bot.services.sevens.draft import Draft
from bot.services.sevens.views import Update
from bot.storage.settings import load_player
from bot.storage.sevens import calls, tables
from bot.storage.sevens.table import Table
from engine.sevens.match.commands import AnswerKnock, Join, Leave, Remove, Start
from engine.sevens.match.state import Lobby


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
        check_room(theirs, caller)
        draft = draft.noting(newcomers=tuple({*draft.table.newcomers, *[caller.user_id] * is_new}))
        return replace(draft, players={**draft.players, caller.user_id: player})

    update = await gate.change(app, press.game_id, decide)
    if update.table.has_called and not update.refusal:
        async with app.database.writing() as connection:
            await calls.take_up(connection, press.game_id, caller.user_id)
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
    if sum(not each.is_private for each in seated) >= limits.OPEN_TABLES:
        raise Refusal("too-many-tables", limit=limits.OPEN_TABLES)
