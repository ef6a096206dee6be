"""Asking the host for a seat: one more in a full lobby, or an AI's from the next deal."""

from dataclasses import replace

from engine.errors import IllegalMove
from engine.sevens.match.commands import AnswerKnock, Join
from engine.sevens.match.events import Event, Events
from engine.sevens.match.state import Knock, Lobby, Match, Seat
from engine.sevens.rules import TABLE_SIZES

MOST_SEATS = TABLE_SIZES[-1]


def room(match: Match) -> int:
    """How many more people may ask."""
    if not (match.rules.takes_latecomers and match.is_open):
        return 0
    seats = MOST_SEATS if isinstance(match.phase, Lobby) else len(match.seats)
    return seats - match.people - sum(each.answer is not False for each in match.knocks)


def knock(match: Match, command: Join) -> tuple[Match, Events]:
    if earlier := next((each for each in match.knocks if each.player == command.player), None):
        if earlier.answer is False:
            raise IllegalMove("turned-away")
        return match, ()
    if not match.rules.takes_latecomers:
        raise IllegalMove("night-seats")
    if room(match) < 1:
        raise IllegalMove("table-full", count=MOST_SEATS if match.round is None else len(match.seats))
    return replace(match, knocks=(*match.knocks, Knock(command.player, command.name))), (Event("knocked"),)


def answer(match: Match, command: AnswerKnock) -> tuple[Match, Events]:
    if match.seats[command.seat].player != match.host:
        raise IllegalMove("host-admits")
    asked = next((each for each in match.knocks if each.player == command.player), None)
    if asked is None or asked.answer is not None:
        raise IllegalMove("no-knock")
    if command.agrees and isinstance(match.phase, Lobby):
        rules = replace(match.rules, seats=max(match.rules.seats, len(match.seats) + 1))
        return sit_in_lobby(replace(match, rules=rules), asked.player, asked.name)
    knocks = tuple(replace(each, answer=command.agrees) if each is asked else each for each in match.knocks)
    return replace(match, knocks=knocks), (Event("admitted" if command.agrees else "turned-away"),)


def withdraw(match: Match, player: int) -> tuple[Match, Events]:
    if not match.is_waiting(player):
        raise IllegalMove("no-knock")
    return without_knock(match, player), (Event("withdrew"),)


def sit_in_lobby(match: Match, player: int, name: str) -> tuple[Match, Events]:
    seats = (*match.seats, Seat(player, name))
    return without_knock(match, player).moved_on(seats=seats), (Event("joined", len(match.seats)),)


def without_knock(match: Match, player: int) -> Match:
    return replace(match, knocks=tuple(each for each in match.knocks if each.player != player))


def seat_the_admitted(match: Match) -> tuple[Match, Events]:
    """Seat the latecomers at a deal. Those turned away may ask again, and none waits for a seat in vain."""
    if not match.knocks:
        return match, ()
    events: Events = ()
    # Those who come back are first, or a latecomer could take their seat.
    for admitted in sorted(match.knocks, key=lambda each: each.player not in match.members):
        if admitted.answer:
            match, index = _take_over(match, admitted)
            events += (Event("took-over", index),)
    waiting = [each for each in match.knocks if each.answer is None]
    free = len(match.seats) - match.people
    too_late = [replace(each, answer=False, is_too_late=True) for each in waiting[free:]]
    events += (Event("no-room"),) * bool(too_late)
    return replace(match, knocks=(*waiting[:free], *too_late)), events


def seats_to_come(match: Match) -> dict[int, int]:
    """The seat that each admitted player would get if it were dealt now."""
    if not (match.is_open and any(each.answer for each in match.knocks)):
        return {}
    seated, events = seat_the_admitted(match)
    return {seated.seats[each.seat].player or 0: each.seat for each in events if each.seat is not None}


def _take_over(match: Match, knock: Knock) -> tuple[Match, int]:
    def claim(index: int) -> tuple[bool, bool]:
        """Their own seat, or else one that nobody may want back."""
        return match.seats[index].player != knock.player, match.seats[index].player is not None

    index = min((index for index, seat in enumerate(match.seats) if not seat.present), key=claim)
    old = match.seats[index]
    if old.player == knock.player:
        return match.with_seat(index, name=knock.name, level=None, missed=0, once_left=True), index
    if old.player is not None and old.taken_from is None:
        match = replace(match, displaced=(*match.displaced, (index, old)))
    new = Seat(
        knock.player, knock.name, taken_from=old.taken_from or old.level, first_round=len(match.penalties) + 1
    )
    return replace(match, seats=(*match.seats[:index], new, *match.seats[index + 1 :])), index
