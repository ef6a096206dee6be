"""Taking back a card, which needs the consent of the other people at the table."""

from dataclasses import replace

from engine.errors import IllegalMove
from engine.sevens.match.commands import AnswerUndo, AskUndo
from engine.sevens.match.events import Event, Events, Kind
from engine.sevens.match.state import Match, Playing, Vote
from engine.sevens.rules import Round


def undoable_turn(round: Round, seat: int, *, skips_forced: bool) -> int | None:
    """The place in the history of the seat's last own card, unless another person has played one since.

    `Done` is a choice like a card. Another person's Auto counts as that person, or the button would
    tell that their turn was forced.
    """
    for turn in reversed(range(len(round.history))):
        who, card = round.history[turn]
        if (card is None and not round.house.is_done(round.history, turn)) or turn in round.by_ai:
            continue
        if who != seat:
            return None
        if turn not in round.by_auto and not (skips_forced and len(_before(round, turn).options) == 1):
            return turn
    return None


def voters(match: Match) -> tuple[int, ...]:
    """The seats that have yet to agree."""
    if not (isinstance(match.phase, Playing) and (vote := match.phase.vote)):
        return ()
    done = {vote.seat, *vote.agreed}
    return tuple(index for index, seat in enumerate(match.seats) if seat.active and index not in done)


def ask(match: Match, command: AskUndo) -> tuple[Match, Events]:
    phase = match.phase
    if not isinstance(phase, Playing) or phase.timed_out:
        raise IllegalMove("cannot-undo")
    turn = undoable_turn(phase.round, command.seat, skips_forced=command.skips_forced)
    if turn is None:
        raise IllegalMove("cannot-undo")
    if phase.vote or turn == phase.undo_asked_for:
        raise IllegalMove("undo-already-asked")
    asking = replace(phase, vote=Vote(command.seat, turn), undo_asked_for=turn)
    match, events = settle(replace(match, phase=asking))
    return match, (Event("undo-asked", command.seat), *events)


def answer(match: Match, command: AnswerUndo) -> tuple[Match, Events]:
    phase = match.phase
    if not (isinstance(phase, Playing) and phase.vote):
        raise IllegalMove("no-vote")
    if not command.agrees:
        return replace(match, phase=replace(phase, vote=None)), (refusal(phase, command.seat),)
    if command.seat not in voters(match):
        raise IllegalMove("undo-waits-for-others")
    vote = replace(phase.vote, agreed=(*phase.vote.agreed, command.seat))
    return settle(replace(match, phase=replace(phase, vote=vote)))


def refusal(phase: Playing, by: int) -> Event:
    assert phase.vote
    return (
        Event("undo-withdrawn", by)
        if by == phase.vote.seat
        else Event("undo-refused", phase.vote.seat, by=by)
    )


def drop(match: Match, why: Kind) -> tuple[Match, Events]:
    phase = match.phase
    assert isinstance(phase, Playing) and phase.vote
    return replace(match, phase=replace(phase, vote=None)), (Event(why, phase.vote.seat),)


def settle(match: Match) -> tuple[Match, Events]:
    """Take the card back if everyone who is still here has agreed."""
    phase = match.phase
    if not (isinstance(phase, Playing) and (vote := phase.vote)):
        return match, ()
    if not match.seats[vote.seat].present:
        return drop(match, "undo-withdrawn")
    if voters(match):
        return match, ()
    undone = match.with_seat(vote.seat, assisted=True).moved_on(
        phase=Playing(_before(phase.round, vote.turn))
    )
    return undone, (Event("undo-done", vote.seat, phase.round.history[vote.turn][1]),)


def _before(round: Round, turn: int) -> Round:
    return replace(
        round,
        history=round.history[:turn],
        by_ai=tuple(each for each in round.by_ai if each < turn),
        by_auto=tuple(each for each in round.by_auto if each < turn),
    )
