"""Leaving a table, and ending a match before its target."""

from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal, Stale
from bot.services.sevens import clock, turns
from bot.services.sevens.gate import change, take_seat
from bot.services.sevens.views import Update
from bot.storage.table import Seat, Table
from engine.sevens.ratings import Rating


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


def may_end(table: Table, caller: Caller) -> bool:
    is_kept_waiting = (
        table.seat_of(caller.user_id) is not None and clock.staller(table, caller.at) is not None
    )
    return caller.is_manager or caller.user_id == table.host or is_kept_waiting


async def end(app: App, caller: Caller, table_id: int) -> Update:
    def stop(table: Table) -> None:
        if table.guild_id != caller.guild_id:
            raise Refusal("game-gone")
        if not table.is_open:
            raise Refusal("table-closed")
        if not may_end(table, caller):
            raise Refusal("host-ends")
        if (staller := clock.staller(table, caller.at)) is not None:
            table.seats[staller].walked_out = True
        elif (index := table.seat_of(caller.user_id)) is not None:
            # During a round they have seen their hand, which the standings so far would let them dodge.
            table.seats[index].ended_it, table.seats[index].walked_out = True, table.phase == "playing"
        _close(table)

    return await change(app, table_id, stop)


async def forget(app: App, user_id: int, table_id: int, strength: Rating) -> Update:
    """Remove every trace of a player, and leave the others' match whole."""

    def erase(table: Table) -> None:
        nameless = Seat(level=turns.STAND_IN, strength=strength if table.is_open else None)
        if table.is_open and (index := table.seat_of(user_id)) is not None:
            _vacate(table, index)
        table.seats = [nameless if seat.user_id == user_id else seat for seat in table.seats]
        if table.host == user_id:
            table.host = None

    return await change(app, table_id, erase)


def _vacate(table: Table, index: int) -> None:
    if table.phase == "lobby":
        del table.seats[index]
    else:
        # No new step: another player's turn goes on, with its clock and its buttons.
        seat = table.seats[index]
        seat.level, seat.walked_out, seat.away = turns.STAND_IN, True, False
        if table.undo:
            table.undo = table.undo_asked_for = None
    if not any(seat.present for seat in table.seats):
        _close(table)
    elif table.phase == "lobby":
        turns.next_step(table)


def _close(table: Table) -> None:
    table.phase = "closed" if table.phase == "lobby" else "ended"
    turns.next_step(table)
