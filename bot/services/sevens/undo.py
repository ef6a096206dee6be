"""Taking back a card, which needs the consent of the other people at the table."""

from bot.services.app import Press
from bot.services.refusal import Refusal, Stale
from bot.services.sevens.turns import next_step
from bot.storage.table import Table, UndoRequest


def undoable_turn(table: Table, seat: int) -> int | None:
    """The place in the history of the last card that a person played, if it was this seat's."""
    if table.phase != "playing":
        return None
    record = table.current
    own = [i for i, (_, card) in enumerate(record.history) if card and i not in record.by_ai]
    return own[-1] if own and record.history[own[-1]][0] == seat else None


def voters(table: Table) -> list[int]:
    """The seats that have yet to agree."""
    if not table.undo:
        return []
    done = {table.undo.seat, *table.undo.agreed}
    return [index for index, seat in enumerate(table.seats) if seat.active and index not in done]


def ask(table: Table, seat: int, press: Press) -> None:
    turn = undoable_turn(table, seat)
    if turn is None:
        raise Refusal("cannot-undo")
    if turn == table.undo_asked_for:
        raise Refusal("undo-already-asked")
    table.undo, table.undo_asked_for = UndoRequest(seat=seat, turn=turn, step=table.step), turn
    table.event = ""
    _undo_if_agreed(table)


def agree(table: Table, seat: int, press: Press) -> None:
    if not table.undo:
        raise Stale
    if seat not in voters(table):
        raise Refusal("undo-waits-for-others")
    table.undo.agreed.append(seat)
    _undo_if_agreed(table)


def refuse(table: Table, seat: int, press: Press) -> None:
    """The asker may withdraw too."""
    if not table.undo:
        raise Stale
    table.undo, table.event = None, "undo-refused"


def _undo_if_agreed(table: Table) -> None:
    request, record = table.undo, table.current
    if request is None or voters(table):
        return
    record.history = record.history[: request.turn]
    record.by_ai = tuple(turn for turn in record.by_ai if turn < request.turn)
    table.seats[request.seat].assisted = True
    table.undo = table.undo_asked_for = None
    next_step(table, "undo-done")
