"""Leaving a table, and ending a match before its target."""

from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal, Stale
from bot.services.sevens import turns
from bot.services.sevens.gate import change, take_seat
from bot.services.sevens.views import Update
from bot.storage.table import Seat, Table


async def leave(app: App, caller: Caller, table_id: int) -> Update:
    def stand_up(table: Table) -> None:
        if not table.is_open:
            raise Refusal("table-closed")
        _vacate(table, take_seat(table, caller))

    return await change(app, table_id, stand_up)


async def leave_lobby(app: App, caller: Caller, press: Press) -> Update:
    """Unlike `leave`, a press that comes just after the start costs no match."""

    def stand_up(table: Table) -> None:
        if table.seat_of(caller.user_id) is None and press.seen == table.step - 1:
            # Nothing is kept of someone who has left a lobby, but one step late it is their second tap.
            raise Stale(quiet=True)
        if table.phase != "lobby":
            raise Stale("already-started" if table.is_open else "table-closed")
        _vacate(table, take_seat(table, caller))

    return await change(app, press.game_id, stand_up)


async def end(app: App, caller: Caller, table_id: int) -> Update:
    def stop(table: Table) -> None:
        if table.guild_id != caller.guild_id:
            raise Refusal("game-gone")
        if not table.is_open:
            raise Refusal("table-closed")
        if caller.user_id != table.host and not caller.is_manager:
            raise Refusal("host-ends")
        index = table.seat_of(caller.user_id)
        if index is not None and table.phase == "playing":
            # They have seen their hand, so the standings so far would let them dodge it.
            table.seats[index].walked_out = True
        _close(table)

    return await change(app, table_id, stop)


async def forget(app: App, user_id: int, table_id: int) -> Update:
    """Remove every trace of a player, and leave the others' match whole."""

    def erase(table: Table) -> None:
        if table.is_open and (index := table.seat_of(user_id)) is not None:
            _vacate(table, index)
        table.seats = [
            Seat(level=turns.STAND_IN) if seat.user_id == user_id else seat for seat in table.seats
        ]
        if table.host == user_id:
            table.host = None

    return await change(app, table_id, erase)


def _vacate(table: Table, index: int) -> None:
    if table.phase == "lobby":
        del table.seats[index]
    else:
        seat = table.seats[index]
        seat.level, seat.walked_out, seat.away = turns.STAND_IN, True, False
        table.undo = None
    if any(seat.present for seat in table.seats):
        turns.next_step(table)
    else:
        _close(table)


def _close(table: Table) -> None:
    table.phase = "closed" if table.phase == "lobby" else "ended"
    turns.next_step(table)
