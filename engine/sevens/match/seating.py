"""Who sits where: joining, starting, coming back and leaving."""

from dataclasses import replace

from engine.errors import IllegalMove
from engine.sevens.match import clock, ending, knocking, turns, undo
from engine.sevens.match.commands import Attend, Forget, Join, Remove, Start
from engine.sevens.match.events import Event, Events
from engine.sevens.match.state import Lobby, Match, Seat

HOST_ONLY_SECONDS = 120
"""After this, anyone in the lobby may start it."""


def join(match: Match, command: Join, now: float) -> tuple[Match, Events]:
    if match.seat_of(command.player) is not None:
        raise IllegalMove("already-seated")
    if command.player in match.removed:
        raise IllegalMove("removed")
    if isinstance(match.phase, Lobby) and len(match.seats) < match.rules.seats:
        match, events = knocking.sit_in_lobby(match, command.player, command.name)
        return match.with_seat(len(match.seats) - 1, pressed_at=now), events
    return knocking.knock(match, command)


def remove(match: Match, command: Remove) -> tuple[Match, Events]:
    if match.seats[command.seat].player != match.host:
        raise IllegalMove("host-admits")
    if not isinstance(match.phase, Lobby):
        raise IllegalMove("already-started")
    if (index := match.seat_of(command.player)) is None or index == command.seat:
        raise IllegalMove("not-in-lobby")
    return leave(replace(match, removed=(*match.removed, command.player)), index)


def start(match: Match, command: Start, now: float) -> tuple[Match, Events]:
    if match.seat_of(command.player) is None:
        raise IllegalMove("join-first")
    if not isinstance(match.phase, Lobby):
        raise IllegalMove("already-started")
    if command.player != match.host and now < match.opened_at + HOST_ONLY_SECONDS:
        raise IllegalMove("host-starts", minutes=HOST_ONLY_SECONDS // 60)
    started = Event("started", match.seat_of(command.player))
    match, events = fill_and_deal(match)
    return match, (started, *events)


def fill_and_deal(match: Match) -> tuple[Match, Events]:
    empty = (Seat(level=match.level),) * (match.rules.seats - len(match.seats))
    return turns.deal(replace(match, seats=match.seats + empty))


def attend(match: Match, command: Attend, now: float) -> tuple[Match, Events]:
    seat = match.seats[command.seat]
    if clock.is_slow(match):
        match = match.with_seat(command.seat, pressed_at=now)
    if seat.away:
        back = match.with_seat(command.seat, away=False, missed=0, name=command.name)
        return back, (Event("came-back", command.seat),)
    return match if seat.name == command.name else match.with_seat(command.seat, name=command.name), ()


def leave(match: Match, index: int) -> tuple[Match, Events]:
    events: Events
    if isinstance(match.phase, Lobby):
        # Nothing is kept of someone who has left a lobby.
        match, events = replace(match, seats=match.seats[:index] + match.seats[index + 1 :]), (Event("left"),)
    else:
        # No new step: another player's turn goes on, with its clock and its buttons.
        level, left_in = match.seats[index].ai_level, len(match.penalties) + 1
        match = match.with_seat(index, level=level, away=False, left_in=left_in)
        events = (Event("left", index),)
    if not match.people:
        match, more = ending.end(match if match.seats else replace(match, host=None), "deserted")
    elif isinstance(match.phase, Lobby):
        match, more = match.moved_on(), ()
    else:
        match, more = undo.settle(match)
    return match, events + more


def forget(match: Match, command: Forget) -> tuple[Match, Events]:
    events: Events = ()
    if match.is_open and (index := match.seat_of(command.player)) is not None:
        match, events = leave(match, index)
    return replace(
        knocking.without_knock(match, command.player),
        seats=tuple(
            Seat(level=seat.ai_level, taken_from=seat.taken_from, first_round=seat.first_round)
            if seat.player == command.player
            else seat
            for seat in match.seats
        ),
        displaced=tuple(each for each in match.displaced if each[1].player != command.player),
        removed=tuple(each for each in match.removed if each != command.player),
        host=None if match.host == command.player else match.host,
    ), events


def pass_on_host(match: Match) -> tuple[Match, Events]:
    """Find a new host for one who has left, or who is away while someone else is not."""
    host = match.seat_of(match.host)
    if not match.is_open or (host is not None and not match.seats[host].away):
        return match, ()
    heirs = [index for index, seat in enumerate(match.seats) if seat.active]
    if host is None:
        heirs += [index for index, seat in enumerate(match.seats) if seat.present]
    if not heirs:
        return match, ()
    events = (Event("host-changed", heirs[0]),) if match.rules.has_host else ()
    return replace(match, host=match.seats[heirs[0]].player), events
