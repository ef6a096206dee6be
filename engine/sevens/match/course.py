"""Making a match, and the one function that changes it."""

from collections.abc import Sequence
from dataclasses import replace

from engine.errors import IllegalMove
from engine.sevens.match import clock, ending, knocking, seating, turns, undo
from engine.sevens.match import commands as to
from engine.sevens.match.events import Event, Events
from engine.sevens.match.state import Match, Seat
from engine.sevens.rules import Rules


def open_lobby(
    seats: Sequence[Seat],
    rules: Rules,
    seed: str,
    now: float,
    *,
    level: str = "medium",
    turn_seconds: int = 0,
    deals: tuple[int, ...] = (),
) -> Match:
    """The first person is the host."""
    players = [seat.player for seat in seats if seat.present]
    if not players or None in players or len(set(players)) < len(players) or len(seats) > rules.seats:
        raise ValueError(f"a match needs 1 to {rules.seats} seats, with at least one person and nobody twice")
    return clock.with_clock_set(
        Match(rules, seed, level, turn_seconds, now, tuple(seats), players[0], deals=deals), now
    )


def start_match(
    seats: Sequence[Seat],
    rules: Rules,
    seed: str,
    now: float,
    *,
    level: str = "medium",
    turn_seconds: int = 0,
) -> Match:
    """A match with its first round dealt, and AI in the seats that are not given."""
    lobby = open_lobby(seats, rules, seed, now, level=level, turn_seconds=turn_seconds)
    return clock.with_clock_set(seating.fill_and_deal(lobby)[0], now)


def apply(match: Match, command: to.Command, now: float) -> tuple[Match, Events]:
    """Raises IllegalMove for a command that is refused. One that changes nothing gives the same object."""
    match, events = _carry_out(match, command, now)
    match, succession = seating.pass_on_host(match)
    return clock.with_clock_set(match, now), events + succession


def _carry_out(match: Match, command: to.Command, now: float) -> tuple[Match, Events]:
    if not match.is_open and not isinstance(command, to.Forget):
        if isinstance(command, to.Attend) and command.seat in range(len(match.seats)):
            # A result can be shown long afterwards, and then has the name that its player has now.
            is_theirs = match.seats[command.seat].present
            return match.with_seat(command.seat, name=command.name) if is_theirs else match, ()
        if isinstance(command, to.Attend | to.Tick | to.Outage):
            return match, ()
        raise IllegalMove("table-closed")
    if isinstance(
        command, to.Attend | to.TakeHint | to.AskUndo | to.AnswerUndo | to.AnswerKnock | to.Remove | to.Leave
    ) and not (command.seat in range(len(match.seats)) and match.seats[command.seat].present):
        raise IllegalMove("not-seated")
    if not match.rules.allows_help and isinstance(command, to.TakeHint | to.AskUndo):
        raise IllegalMove("night-no-help")
    match command:
        case to.Play():
            return turns.play(match, command)
        case to.Attend():
            return seating.attend(match, command, now)
        case to.Join():
            return seating.join(match, command, now)
        case to.AnswerKnock():
            return knocking.answer(match, command)
        case to.Withdraw(player):
            return knocking.withdraw(match, player)
        case to.Remove():
            return seating.remove(match, command)
        case to.Start():
            return seating.start(match, command, now)
        case to.Deal():
            return turns.deal_next(match)
        case to.TakeHint(seat):
            return turns.take_hint(match, seat)
        case to.AskUndo():
            return undo.ask(match, command)
        case to.AnswerUndo():
            return undo.answer(match, command)
        case to.Leave(seat):
            return seating.leave(match, seat)
        case to.End():
            return ending.end_on_request(match, command, now)
        case to.NightOver():
            return ending.end(match, "night-over")
        case to.Forget():
            return seating.forget(match, command)
        case to.Tick():
            return _tick(clock.set_right(match, now), now)
        case to.Outage():
            return clock.made_up_for(match, command), ()


def _tick(match: Match, now: float) -> tuple[Match, Events]:
    timer, wake_at, deadline = match.clock, clock.wake_at(match), clock.deadline(match)
    if timer is None or wake_at is None or deadline is None or now < wake_at:
        return match, ()
    if now < deadline:
        assert match.round
        timer = replace(timer, owes_ping=False, has_reminded=not timer.owes_ping)
        is_heard = timer.wait == "turn" or clock.pings_each_turn(match)
        return replace(match, clock=timer), (Event("reminded", match.round.turn),) * is_heard
    match timer.wait:
        case "lobby" | "anyone":
            return ending.lapse(match)
        case "undo":
            return undo.drop(match, "undo-expired")
        case "deal":
            return turns.deal(match)
        case "turn":
            return turns.time_out(match)
        case "ai":
            return replace(match, clock=None), ()
