"""Whom a change pings: a host for their first guest, all at the start, and a player at half time.

At a slow table a player is also pinged when their turn begins.
"""

from typing import NamedTuple

from bot.core.outbox import Owed
from bot.sevens.model import Update

KIND = "ping"
START_PING_LAPS = 2
"""By then everyone has had a turn, or a reminder has taken its place."""
_SHORTEST_LIFE = 60 * 60
"""An outage gives a turn its time back, and the ping should be there for that."""
_NEW_TURN = ("dealt", "played", "undo-done")


class OwedPing(NamedTuple):
    table_id: int
    last_step: int
    """The last step of the match at which the ping is of use."""
    has_started: bool
    seats: tuple[int, ...]

    @staticmethod
    def of(owed: Owed) -> "OwedPing":
        table_id, _revision, last_step, has_started, *seats = owed.about
        return OwedPing(table_id, last_step, bool(has_started), tuple(seats))


def owed_by(update: Update, now: float) -> Owed | None:
    table, match, place = update.table, update.table.match, update.table.place
    if not update.events or table.mode.is_private or place.guild_id <= 0:
        return None
    willing = {each.hand.seat for each in update.panels.values() if each.player.pings}
    arrived = willing & _arrived(update)
    if not (seats := sorted(arrived or willing & _awaited(update))):
        return None
    last_step = match.step + START_PING_LAPS * len(match.seats) * bool(arrived)
    about = (table.id, table.revision, last_step, int(bool(arrived)), *seats)
    return Owed(
        KIND, about, place.guild_id, place.channel_id, now, max(match.deadline or 0, now + _SHORTEST_LIFE)
    )


def _arrived(update: Update) -> set[int | None]:
    """The seats whose match has just begun, other than that of whoever began it."""
    match = update.table.match
    if started := next((event for event in update.events if event.kind == "started"), None):
        return {*range(len(match.seats))} - {started.seat}
    return {event.seat for event in update.events if event.kind == "took-over" and not match.pings_each_turn}


def _awaited(update: Update) -> set[int | None]:
    match, kinds = update.table.match, {event.kind for event in update.events}
    if "joined" in kinds and update.table.is_invitation and match.step == 1:
        return {0}
    has_begun = match.pings_each_turn and not match.owes_ping and not kinds.isdisjoint(_NEW_TURN)
    # If a reminder is not the last event, Auto has taken the turn.
    is_due = has_begun or update.events[-1].kind == "reminded"
    return {each.hand.seat for each in update.panels.values() if is_due and each.on_turn}
