"""Making a night, and the one function that changes it."""

from dataclasses import replace
from typing import Literal, TypeAlias

from engine.errors import IllegalMove
from engine.sevens.match.clock import SKEW_SECONDS
from engine.sevens.night import commands as to
from engine.sevens.night import scoring, seating
from engine.sevens.night.state import (
    FEWEST_PEOPLE,
    MOST_PEOPLE,
    STAGES,
    Break,
    Entrant,
    Night,
    Over,
    Reason,
    SignUp,
    Stage,
    Weekly,
)

IDLE_SECONDS = 2 * 60 * 60
BREAK_SECONDS = 60
ORGANISER_ONLY_SECONDS = 10 * 60
"""After this, anyone who has joined may start a night that has no time."""
LATEST_START = 60 * 60
"""Seconds after its time. Nobody is still waiting by then."""
EMPTY_WEEKS = 2
REMINDER_SECONDS = 60 * 60

Event: TypeAlias = Literal["reminded", "seated", "ended"]
Outcome: TypeAlias = tuple[Night, tuple[Event, ...]]


def open_night(
    organiser: int | None,
    stages: int,
    seed: str,
    now: float,
    *,
    starts_at: float | None = None,
    weekly: Weekly | None = None,
) -> Night:
    if stages not in STAGES:
        raise ValueError(f"a night has {STAGES[0]} to {STAGES[-1]} stages, not {stages}")
    if weekly and starts_at is None:
        raise ValueError("a weekly night needs a time")
    return Night(seed, organiser, stages, now, starts_at, weekly, SignUp(now))


def empty_weeks(night: Night) -> int:
    """The nights in a row that nobody came to, up to this one. One that an outage took is passed over."""
    reason = night.phase.reason if isinstance(night.phase, Over) else None
    if scoring.players(night) or night.forgotten or reason == "ended":
        return 0
    return night.empty_weeks + (reason != "missed")


def next_week(night: Night, seed: str, now: float, starts_at: float) -> Night | None:
    """What follows a night that is over."""
    if not (isinstance(night.phase, Over) and night.weekly) or night.phase.stops_weeks:
        return None
    following = open_night(night.organiser, night.stages, seed, now, starts_at=starts_at, weekly=night.weekly)
    return replace(
        following,
        empty_weeks=empty_weeks(night),
        organiser_name=night.organiser_name,
        house_rules=night.house_rules,
        zone=night.weekly.zone,
    )


def deadline(night: Night) -> float | None:
    """A stage has none of its own: each of its tables has."""
    match night.phase:
        case SignUp(touched_at):
            return touched_at + IDLE_SECONDS if night.starts_at is None else night.starts_at
        case Break(until):
            return until
    return None


def wake_at(night: Night) -> float | None:
    """When `Tick` next has something to do. A night that was planned within the hour has no reminder."""
    phase, start = night.phase, night.starts_at
    if (
        isinstance(phase, SignUp)
        and start
        and not phase.has_reminded
        and night.opened_at < start - REMINDER_SECONDS
    ):
        return start - REMINDER_SECONDS
    return deadline(night)


def apply(night: Night, command: to.Command, now: float) -> Outcome:
    """Raises IllegalMove for a command that is refused. One that changes nothing gives the same object."""
    if not night.is_open and not isinstance(command, to.Forget | to.Tick | to.Outage):
        raise IllegalMove("night-over")
    match command:
        case to.Join():
            return _touched(night, _join(night, command), now), ()
        case to.Leave(player):
            return _touched(night, _leave(night, player), now), ()
        case to.Start():
            return _start(night, command, now)
        case to.TableDone():
            return _score_table(night, command, now)
        case to.End():
            return _end_on_request(night, command)
        case to.CallOff():
            # Nothing says who cut it short, and it may have been the leader.
            return _end(night, "ended", stops_weeks=True, counts=False)
        case to.Outage(ended):
            phase = night.phase
            is_held_up = isinstance(phase, SignUp) and night.starts_at is None and phase.touched_at < ended
            return replace(night, phase=SignUp(ended)) if is_held_up else night, ()
        case to.Forget(player):
            return _forget(night, player), ()
        case to.Tick():
            return _tick(_set_right(night, now), now)


def _touched(before: Night, night: Night, now: float) -> Night:
    if night == before or not isinstance(night.phase, SignUp):
        return night
    return replace(night, phase=replace(night.phase, touched_at=now))


def _with(night: Night, entrant: Entrant) -> Night:
    entrants = tuple(entrant if each.player == entrant.player else each for each in night.entrants)
    return night if entrants == night.entrants else replace(night, entrants=entrants)


def _join(night: Night, command: to.Join) -> Night:
    entrant = Entrant(command.player, command.name)
    if isinstance(night.phase, Stage) and len(night.scores) + 1 == night.stages:
        raise IllegalMove("night-last-stage")
    if night.entrant(command.player):
        return _with(night, entrant)
    if len(night.entrants) == MOST_PEOPLE:
        raise IllegalMove("night-full", count=MOST_PEOPLE)
    return replace(night, entrants=(*night.entrants, entrant))


def _leave(night: Night, player: int) -> Night:
    """Nothing is kept of someone who was never seated."""
    if not (entrant := night.entrant(player)):
        raise IllegalMove("night-not-in")
    if night.table_of(player) is None and not scoring.scores_of(night, player):
        return replace(night, entrants=tuple(each for each in night.entrants if each is not entrant))
    return _with(night, replace(entrant, is_in=False))


def _start(night: Night, command: to.Start, now: float) -> Outcome:
    if not isinstance(night.phase, SignUp):
        raise IllegalMove("night-started")
    if not (command.is_manager or command.player == night.organiser):
        if night.starts_at is not None:
            raise IllegalMove("night-starts-itself")
        if not night.entrant(command.player) or now < night.opened_at + ORGANISER_ONLY_SECONDS:
            raise IllegalMove("organiser-starts", minutes=ORGANISER_ONLY_SECONDS // 60)
    if len(night.entrants) < FEWEST_PEOPLE:
        raise IllegalMove("night-too-few", count=FEWEST_PEOPLE)
    return _seat(night)


def _seat(night: Night) -> Outcome:
    if sum(each.is_in for each in night.entrants) < FEWEST_PEOPLE:
        return _end(night, "too-few")
    tables = seating.tables(night)
    entrants = tuple(replace(each, is_in=False) for each in night.entrants)
    return replace(night, entrants=entrants, phase=Stage(tables, tuple(range(len(tables))))), ("seated",)


def _score_table(night: Night, done: to.TableDone, now: float) -> Outcome:
    stage = night.phase
    if not isinstance(stage, Stage) or done.number not in stage.waiting:
        raise IllegalMove("night-no-such-table")
    people = stage.tables[done.number]
    totals = done.totals or (0,) * seating.rules_for(len(people)).seats
    scores = stage.scores
    for seat, player in enumerate(people):
        if entrant := night.entrant(player):
            is_played = seat in done.played_through
            own = scoring.score(entrant.player, seat, totals, is_played=is_played)
            # A table that was lost is nobody's fault, so it is a draw and its players stay in.
            scores += (own if done.totals else replace(own, halves=own.seats - 1),)
            night = _with(night, replace(entrant, is_in=entrant.is_in or is_played or not done.totals))
    if waiting := tuple(number for number in stage.waiting if number != done.number):
        return replace(night, phase=Stage(stage.tables, waiting, scores)), ()
    night = replace(night, scores=(*night.scores, scores), phase=Break(now + BREAK_SECONDS))
    return _end(night, "finished") if len(night.scores) == night.stages else (night, ())


def _end_on_request(night: Night, command: to.End) -> Outcome:
    """Calling off a sign-up also stops its weeks."""
    if not (command.is_manager or command.player == night.organiser):
        raise IllegalMove("organiser-ends")
    if isinstance(night.phase, SignUp) and night.entrant(command.player):
        # Those who remain are the ones to be told.
        night = _leave(night, command.player)
    return _end(night, "ended", stops_weeks=isinstance(night.phase, SignUp), by=command.player)


def _end(
    night: Night, reason: Reason, *, stops_weeks: bool = False, by: int | None = None, counts: bool = True
) -> Outcome:
    """A stage that is not finished counts for nothing."""
    result = scoring.result(night, by)
    result = replace(result, counts=counts and result.counts)
    night = replace(night, phase=Over(reason, result))
    stops_weeks = night.weekly is not None and (stops_weeks or empty_weeks(night) >= EMPTY_WEEKS)
    return replace(night, phase=Over(reason, result, stops_weeks)), ("ended",)


def _forget(night: Night, player: int) -> Night:
    if player not in night.known:
        return night
    phase = night.phase
    if isinstance(phase, Over):
        result = phase.result
        placings = tuple(
            replace(each, player=None) if each.player == player else each for each in result.placings
        )
        phase = replace(phase, result=replace(result, placings=placings))
    if isinstance(phase, Stage):
        phase = Stage(
            tuple(tuple(None if each == player else each for each in table) for table in phase.tables),
            phase.waiting,
            tuple(each for each in phase.scores if each.player != player),
        )
    return replace(
        night,
        organiser=None if night.organiser == player else night.organiser,
        organiser_name="" if night.organiser == player else night.organiser_name,
        phase=phase,
        entrants=tuple(each for each in night.entrants if each.player != player),
        scores=tuple(tuple(each for each in stage if each.player != player) for stage in night.scores),
        forgotten=night.forgotten + (player in scoring.players(night)),
    )


def _set_right(night: Night, now: float) -> Night:
    """A wait that seems to begin in the future was timed before the host's clock was set back."""
    phase = night.phase
    if isinstance(phase, SignUp) and phase.touched_at > now + SKEW_SECONDS:
        return replace(night, phase=replace(phase, touched_at=now), opened_at=min(night.opened_at, now))
    if isinstance(phase, Break) and phase.until > now + BREAK_SECONDS + SKEW_SECONDS:
        return replace(night, phase=Break(now + BREAK_SECONDS))
    return night


def _tick(night: Night, now: float) -> Outcome:
    due, wake = deadline(night), wake_at(night)
    if due is None or wake is None or now < wake:
        return night, ()
    if now < due:
        assert isinstance(night.phase, SignUp)
        return replace(night, phase=replace(night.phase, has_reminded=True)), ("reminded",)
    if isinstance(night.phase, SignUp) and night.starts_at is None:
        return _end(night, "idle")
    return _end(night, "missed") if now > due + LATEST_START else _seat(night)
