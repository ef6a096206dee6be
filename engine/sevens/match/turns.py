"""The course of a round: the deal, the turns and the score."""

from dataclasses import replace

from engine.cards import Card
from engine.errors import IllegalMove
from engine.sevens.match import clock, ending, knocking, undo
from engine.sevens.match.commands import Play
from engine.sevens.match.events import Event, Events
from engine.sevens.match.state import Match, Playing, Scored, Seat
from engine.sevens.rules import Round, deal_round, end_of

MISSES_BEFORE_AWAY = 2
SECOND_TAP_SECONDS = 0.6
"""Too short for a panel to reach its player and be read."""


def deal(match: Match) -> tuple[Match, Events]:
    match, arrivals = knocking.seat_the_admitted(match)
    played = len(match.penalties)
    round = deal_round(match.seed, match.deals[played] if match.deals else played + 1, match.rules)
    return match.moved_on(phase=Playing(round)), (Event("dealt"), *arrivals)


def deal_next(match: Match) -> tuple[Match, Events]:
    if not isinstance(match.phase, Scored):
        raise IllegalMove("round-not-over")
    return deal(match)


def play(match: Match, command: Play) -> tuple[Match, Events]:
    phase, seat = _in_play(match), command.seat
    round, turn = phase.round.play(seat, command.card), len(phase.round.history)
    if (command.by == "ai") != (clock.awaited(match) == "ai") or not (
        command.by == "ai" or match.seats[seat].active
    ):
        raise IllegalMove("not-your-turn")
    events: Events = (Event("played", seat, command.card),)
    if command.by == "auto":
        if phase.vote or len(phase.round.options) > 1:
            raise IllegalMove("not-forced")
        round = replace(round, by_auto=(*round.by_auto, turn))
    elif command.by == "ai":
        round = replace(round, by_ai=(*round.by_ai, turn))
        if phase.timed_out:
            events += (Event("timed-out", seat, command.card),)
            events += (Event("went-away", seat),) if match.seats[seat].away else ()
    else:
        if phase.vote:
            # Playing on is also an answer to an undo request: no.
            events = (undo.refusal(phase, seat), *events)
        if match.seats[seat].missed:
            match = match.with_seat(seat, missed=0)
    if not round.over:
        return match.moved_on(phase=Playing(round, undo_asked_for=phase.undo_asked_for)), events
    match, scored = _score(match, round)
    return match, events + scored


def is_second_tap(match: Match, seat: int, card: Card, now: float) -> bool:
    """Whether the card has only just come into the place of the one that its player last pressed."""
    round = _in_play(match).round
    if (turn := round.last_press()) is None or match.clock is None:
        return False
    who, last = round.history[turn]
    is_same_place = who == seat and last is not None and end_of(last) == end_of(card)
    return is_same_place and 0 < now - match.clock.runs_from < SECOND_TAP_SECONDS


def take_hint(match: Match, seat: int) -> tuple[Match, Events]:
    round = _in_play(match).round
    if round.turn != seat:
        raise IllegalMove("not-your-turn")
    if not round.playable:
        raise IllegalMove("only-pass")
    return match.with_seat(seat, assisted=True), ()


def time_out(match: Match) -> tuple[Match, Events]:
    """The event comes with the AI's card, so that it can name it."""
    phase = _in_play(match)
    missed = match.seats[phase.round.turn].missed + 1
    match = match.with_seat(phase.round.turn, missed=missed, away=missed >= MISSES_BEFORE_AWAY)
    return match.moved_on(phase=replace(phase, timed_out=True)), ()


def _in_play(match: Match) -> Playing:
    if not isinstance(match.phase, Playing):
        raise IllegalMove("round-over")
    return match.phase


def _score(match: Match, round: Round) -> tuple[Match, Events]:
    def counted(index: int, seat: Seat) -> Seat:
        cards = [turn for turn, (who, card) in enumerate(round.history) if card and who == index]
        by_ai = sum(turn in round.by_ai for turn in cards)
        return replace(seat, own_cards=seat.own_cards + len(cards) - by_ai, ai_cards=seat.ai_cards + by_ai)

    match = match.moved_on(
        phase=Scored(round),
        seats=tuple(counted(index, seat) for index, seat in enumerate(match.seats)),
        penalties=(*match.penalties, round.penalties),
        went_out=round.history[-1][0],
    )
    events = (Event("round-scored", round.history[-1][0]),)
    if not match.rules.is_over(match.totals, len(match.penalties)):
        return match, events
    match, ended = ending.end(match, "finished")
    return match, events + ended
