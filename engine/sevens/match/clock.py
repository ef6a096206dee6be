"""What a match waits for, and until when."""

from dataclasses import replace

from engine.outages import Outage
from engine.sevens.match.state import Clock, Ended, Lobby, Match, Playing, Scored, Wait

HOUR = 60 * 60
DAY = 24 * HOUR
LOBBY_SECONDS = 10 * 60
UNDO_SECONDS = 60
SHORTEST_BREAK = 60
"""Between rounds, to read the scores."""
AI_SECONDS = 30
"""After this, an AI that has not answered is asked again."""
LAPSE_DAYS = 14
STALL_SECONDS = DAY
SKEW_SECONDS = 5
"""By which the machines of one bot may disagree about the time."""
SLOW_FROM = HOUR
WATCHING_SECONDS = 3 * 60
"""For how long after a press a player at a slow table is taken to be watching."""


def is_slow(match: Match) -> bool:
    """Whether turns are so long that the players are not expected to be watching."""
    return match.turn_seconds >= SLOW_FROM or (not match.turn_seconds and match.people > 1)


def pings_each_turn(match: Match) -> bool:
    return is_slow(match) and match.people > 1 and not match.paused


def awaited(match: Match) -> Wait | None:
    phase = match.phase
    if isinstance(phase, Ended):
        return None
    if isinstance(phase, Lobby):
        return "lobby"
    if isinstance(phase, Playing):
        if phase.vote:
            return "undo"
        if phase.timed_out or not (match.seats[phase.round.turn].active or match.paused):
            return "ai"
    if match.paused or (match.people < 2 and match.rules.pauses):
        return "anyone"
    if isinstance(phase, Scored):
        return "deal"
    return "turn" if match.turn_seconds else "anyone"


def deadline(match: Match) -> float | None:
    clock = match.clock
    return clock.runs_from + _allowed(match, clock.wait) - clock.spent if clock else None


def wake_at(match: Match) -> float | None:
    """When `Tick` next has something to do: the deadline, a ping that was put off, or a turn's half time."""
    due, clock = deadline(match), match.clock
    if due is None or clock is None or clock.has_reminded:
        return due
    if clock.owes_ping:
        return clock.runs_from - clock.spent + WATCHING_SECONDS
    is_open_ended_turn = clock.wait == "anyone" and pings_each_turn(match)
    return due - _allowed(match, clock.wait) / 2 if clock.wait == "turn" or is_open_ended_turn else due


def staller(match: Match, now: float) -> int | None:
    """The seat that has kept other people waiting for over a day, at a table without a clock."""
    clock, phase = match.clock, match.phase
    if not (clock and clock.wait == "anyone" and isinstance(phase, Playing)) or match.paused:
        return None
    has_waited_too_long = clock.spent + now - clock.runs_from > STALL_SECONDS
    return phase.round.turn if has_waited_too_long and match.people > 1 else None


def with_clock_set(match: Match, now: float) -> Match:
    """The match with a new clock, if it now waits for something else than its clock is timing."""
    wait, old = awaited(match), match.clock
    if wait is None:
        return replace(match, clock=None) if old else match
    clock = Clock(wait, match.step, now, owes_ping=wait in ("turn", "anyone") and _is_watching(match, now))
    if old and old.step == match.step:
        if old.wait == wait:
            return match
        if wait == "undo":
            clock = replace(clock, held=_stopped(old, now))
        elif old.held and old.held.wait == wait:
            clock = replace(old.held, runs_from=now)
    return replace(match, clock=clock)


def made_up_for(match: Match, outage: Outage) -> Match:
    old = match.clock
    if old is None or old.runs_from >= outage.ended:
        return match

    def refunded(clock: Clock) -> Clock:
        return replace(clock, spent=0) if outage.afresh and _allowed(match, clock.wait) <= HOUR else clock

    clock = refunded(_stopped(old, outage.began))
    return replace(match, clock=replace(clock, runs_from=outage.ended, held=old.held and refunded(old.held)))


def set_right(match: Match, now: float) -> Match:
    """A wait that seems to begin in the future was timed before the host's clock was set back."""
    if match.clock is None or match.clock.runs_from <= now + SKEW_SECONDS:
        return match
    return replace(match, clock=replace(match.clock, runs_from=now), opened_at=min(match.opened_at, now))


def with_grace(match: Match, seconds: float) -> Match:
    """The present wait is that much longer."""
    return replace(match, clock=match.clock and replace(match.clock, spent=match.clock.spent - seconds))


def _is_watching(match: Match, now: float) -> bool:
    if not (isinstance(match.phase, Playing) and pings_each_turn(match)):
        return False
    pressed_at = match.seats[match.phase.round.turn].pressed_at
    return pressed_at is not None and now - pressed_at < WATCHING_SECONDS


def _stopped(clock: Clock, at: float) -> Clock:
    return replace(clock, spent=clock.spent + max(0, at - clock.runs_from))


def _allowed(match: Match, wait: Wait) -> float:
    if wait == "turn":
        return match.turn_seconds
    if wait == "deal":
        return SHORTEST_BREAK if is_slow(match) else max(match.turn_seconds, SHORTEST_BREAK)
    if wait in ("lobby", "undo") and is_slow(match):
        return match.turn_seconds or STALL_SECONDS
    return {"lobby": LOBBY_SECONDS, "undo": UNDO_SECONDS, "ai": AI_SECONDS, "anyone": LAPSE_DAYS * DAY}[wait]
