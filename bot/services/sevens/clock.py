"""Every wait at a table has a deadline, and something that happens when it passes."""

from bot.services.sevens import turns
from bot.storage.table import Table, Wait

LOBBY_SECONDS = 10 * 60
UNDO_SECONDS = 60
SHORTEST_BREAK = 60
"""Between rounds, to read the scores."""
LAPSE_DAYS = 14
MISSES_BEFORE_AWAY = 2
_DAY = 24 * 60 * 60
_LONGEST_GRACE = 60 * 60


def wind(table: Table, now: float) -> None:
    """Set the deadline, if the table now waits for something else than before."""
    clock = table.clock
    if not table.is_open:
        clock.waiting = clock.deadline = clock.wake_at = clock.held = None
        return
    wait, full = _wait(table)
    if clock.waiting == (wait, table.step):
        return
    if wait == "undo" and clock.waiting == ("turn", table.step) and clock.deadline:
        clock.held = (table.step, max(0, clock.deadline - now))
    seconds = clock.held[1] if wait == "turn" and clock.held and clock.held[0] == table.step else full
    clock.waiting, clock.grace = (wait, table.step), min(full, _LONGEST_GRACE)
    clock.deadline = clock.wake_at = now + seconds
    if wait == "turn" and clock.reminded_at_step != table.step:
        clock.wake_at = now + max(0, seconds - full / 2)


def ring(table: Table, now: float) -> bool:
    """Do what is due, and say whether that is to remind the player on turn."""
    clock = table.clock
    if clock.waiting is None or clock.deadline is None or clock.wake_at is None or now < clock.wake_at:
        return False
    if now < clock.deadline:
        clock.wake_at, clock.reminded_at_step = clock.deadline, table.step
        return True
    match clock.waiting[0]:
        case "lobby":
            table.phase = "closed"
            turns.next_step(table, "lobby-idle")
        case "undo":
            table.undo, table.event = None, "undo-expired"
        case "deal":
            turns.deal(table)
        case "turn":
            _time_out(table)
        case "anyone":
            _lapse(table)
    return False


def staller(table: Table, now: float) -> int | None:
    """The seat that has kept a table without a clock waiting for over a day."""
    clock = table.clock
    if table.phase != "playing" or table.paused or clock.waiting != ("anyone", table.step):
        return None
    return table.current.round.turn if (clock.deadline or 0) - now < (LAPSE_DAYS - 1) * _DAY else None


def _wait(table: Table) -> tuple[Wait, float]:
    if table.phase == "lobby":
        return "lobby", LOBBY_SECONDS
    if table.undo:
        return "undo", UNDO_SECONDS
    if table.paused or not table.turn_seconds or sum(seat.present for seat in table.seats) < 2:
        return "anyone", LAPSE_DAYS * _DAY
    if table.phase == "scored":
        return "deal", max(table.turn_seconds, SHORTEST_BREAK)
    return "turn", table.turn_seconds


def _time_out(table: Table) -> None:
    seat = table.seats[table.current.round.turn]
    seat.missed += 1
    seat.away = seat.missed >= MISSES_BEFORE_AWAY
    table.clock.ran_out = True
    turns.next_step(table, "timed-out")


def _lapse(table: Table) -> None:
    for index, seat in enumerate(table.seats):
        was_awaited = table.phase == "playing" and index == table.current.round.turn
        seat.walked_out |= seat.present and (seat.away or was_awaited)
    table.phase = "ended"
    turns.next_step(table, "lapsed")
