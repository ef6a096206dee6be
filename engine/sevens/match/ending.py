"""Ending a match. `end` is the one place where that happens."""

from collections.abc import Iterable

from engine.errors import IllegalMove
from engine.sevens.match import clock
from engine.sevens.match.commands import End
from engine.sevens.match.events import Event, Events
from engine.sevens.match.outcome import Outcome, Reason
from engine.sevens.match.state import Ended, Lobby, Match, Playing


def end(
    match: Match,
    reason: Reason,
    *,
    by: int | None = None,
    walking_out: Iterable[int] = (),
    staller: int | None = None,
) -> tuple[Match, Events]:
    leavers = {
        index for index, seat in enumerate(match.seats) if seat.has_left or seat.once_left or index == staller
    }
    outcome = Outcome(reason, by, tuple(sorted({*leavers, *walking_out})), staller)
    # Whoever was admitted belongs to the rematch.
    admitted = tuple(each for each in match.knocks if each.answer)
    return match.moved_on(phase=Ended(outcome, match.round), knocks=admitted, removed=()), (
        Event("ended", by),
    )


def end_on_request(match: Match, command: End, now: float) -> tuple[Match, Events]:
    if not (match.rules.players_may_end or command.is_manager):
        raise IllegalMove("night-goes-on")
    own, staller = match.seat_of(command.player), clock.staller(match, now)
    is_kept_waiting = own is not None and staller is not None
    if not (command.is_manager or command.player == match.host or is_kept_waiting):
        host = match.seat_of(match.host)
        raise IllegalMove("host-ends", name="?" if host is None else match.seats[host].name)
    by = next((index for index, seat in enumerate(match.seats) if seat.player == command.player), None)
    if by is None or not match.rules.players_may_end:
        # A manager who stops their own table at a night must not keep a lead by it.
        return end(match, "called-off", walking_out=[] if by is None else [by], staller=staller)
    # During a round they have seen their hand, which the standings so far would let them dodge.
    walks_out = isinstance(match.phase, Playing) and staller is None
    return end(match, "ended", by=by, walking_out=[by] if walks_out else [], staller=staller)


def lapse(match: Match) -> tuple[Match, Events]:
    """End a deserted match. Whoever kept it waiting has walked out: between rounds, that is everyone."""
    phase = match.phase

    def was_awaited(index: int) -> bool:
        if isinstance(phase, Playing):
            return match.seats[index].away or index == phase.round.turn
        return not isinstance(phase, Lobby)

    absent = [index for index, seat in enumerate(match.seats) if seat.present and was_awaited(index)]
    return end(match, "lapsed", walking_out=absent)
