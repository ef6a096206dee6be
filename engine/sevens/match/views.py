"""What may be shown of a match. This is the one place where hands and the seed are taken out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from engine.cards import Card
from engine.sevens.match import clock, counting, knocking, undo
from engine.sevens.match.counting import Verdict
from engine.sevens.match.outcome import Outcome
from engine.sevens.match.state import Ended, Knock, Match, Playing, Wait
from engine.sevens.rules import Round, Rules, Turn, places

PhaseName: TypeAlias = Literal["lobby", "playing", "scored", "ended", "closed"]
"""A match that ends before its first deal is closed."""


class SeatView(NamedTuple):
    player: int | None
    name: str
    """Empty for a seat that only an AI has had."""
    level: str | None
    is_host: bool
    away: bool
    assisted: bool
    cards: int
    revealed: tuple[Card, ...]
    """The cards left, once the round is scored."""
    total: int
    place: int
    verdict: Verdict | None
    has_won: bool
    first_round: int
    """The rounds before it were played by whoever had the seat then."""
    left_in: int


class Leaver(NamedTuple):
    seat: int
    player: int | None
    name: str
    left_in: int


@dataclass(frozen=True, slots=True)
class MatchView:
    """What everyone may see of a match. It does not tell which turns were forced."""

    step: int
    phase: PhaseName
    rules: Rules
    level: str
    turn_seconds: int
    opened_at: float
    seats: tuple[SeatView, ...]
    penalties: tuple[tuple[int, ...], ...]
    history: tuple[Turn, ...]
    turn: int | None
    paused: bool
    wait: Wait | None
    deadline: float | None
    undo_by: int | None
    undo_card: Card | None
    undo_voters: tuple[int, ...]
    outcome: Outcome | None
    verdict: Verdict | None
    knocks: tuple[Knock, ...]
    seats_to_come: Mapping[int, int]
    """By admitted player."""
    removed: tuple[int, ...]
    has_room: bool
    """Someone more may join, or ask to."""
    displaced: tuple[Leaver, ...]
    """Those whose seats were taken over."""
    pings_each_turn: bool
    owes_ping: bool
    went_out: int | None

    @property
    def first_knock(self) -> Knock | None:
        return next((each for each in self.knocks if each.answer is None), None)

    @property
    def is_open(self) -> bool:
        return self.outcome is None

    @property
    def plays_on(self) -> bool:
        """The seat on turn has just played, and may play another card or be done."""
        return self.rules.house.plays_on(self.history)

    @property
    def is_last_round(self) -> bool:
        return self.phase == "playing" and len(self.penalties) + 1 == self.rules.rounds

    @property
    def people(self) -> int:
        return sum(seat.level is None for seat in self.seats)

    def names(self, player: int) -> bool:
        return player in self.removed or any(
            each.player == player for people in (self.seats, self.displaced, self.knocks) for each in people
        )

    def seat_of(self, player: int) -> int | None:
        return next(
            (i for i, seat in enumerate(self.seats) if seat.player == player and not seat.level), None
        )


@dataclass(frozen=True, slots=True)
class HandView:
    """What only one seat's player may see."""

    seat: int
    dealt: tuple[Card, ...] = field(default=(), repr=False)
    cards: tuple[Card, ...] = field(default=(), repr=False)
    fitting: tuple[Card, ...] = field(default=(), repr=False)
    can_undo: bool = False
    last_press: int | None = None
    """The place in the history of the last turn that the player took by hand."""
    by_auto: tuple[Card | None, ...] = ()
    """The cards and passes of Auto since then."""


class ScoredView(NamedTuple):
    history: tuple[Turn, ...]
    revealed: tuple[tuple[Card, ...], ...]


def public(match: Match) -> MatchView:
    phase, round, totals = match.phase, match.round, match.totals
    outcome = phase.outcome if isinstance(phase, Ended) else None
    vote = phase.vote if isinstance(phase, Playing) else None
    is_counted, is_scored, order = bool(outcome and round), bool(round and round.over), places(totals)
    hands = round.hands if round else ((),) * len(match.seats)
    seats = [
        SeatView(
            player=seat.player,
            name=seat.name,
            level=seat.level,
            is_host=seat.player is not None and seat.player == match.host,
            away=seat.away,
            assisted=seat.assisted,
            cards=len(hands[index]),
            revealed=hands[index] if is_scored else (),
            total=totals[index],
            place=order[index],
            verdict=counting.verdict(match, index) if is_counted and seat.player is not None else None,
            has_won=is_counted and counting.is_win(match, index),
            first_round=seat.first_round,
            left_in=seat.left_in,
        )
        for index, seat in enumerate(match.seats)
    ]
    return MatchView(
        step=match.step,
        phase="closed" if outcome and not round else phase.kind,
        rules=match.rules,
        level=match.level,
        turn_seconds=match.turn_seconds,
        opened_at=match.opened_at,
        seats=tuple(seats),
        penalties=match.penalties,
        history=round.history if round else (),
        turn=phase.round.turn if isinstance(phase, Playing) else None,
        paused=match.paused,
        wait=match.clock.wait if match.clock else None,
        deadline=clock.deadline(match),
        undo_by=vote.seat if vote else None,
        undo_card=round.history[vote.turn][1] if vote and round else None,
        undo_voters=undo.voters(match),
        outcome=outcome,
        verdict=counting.verdict(match) if is_counted else None,
        knocks=match.knocks,
        seats_to_come=knocking.seats_to_come(match),
        removed=match.removed,
        has_room=knocking.room(match) > 0 or (not round and len(seats) < match.rules.seats),
        displaced=tuple(
            [Leaver(index, seat.player, seat.name, seat.left_in) for index, seat in match.displaced]
        ),
        pings_each_turn=clock.pings_each_turn(match),
        went_out=match.went_out,
        owes_ping=bool(match.clock and match.clock.owes_ping),
    )


def hand(match: Match, seat: int, *, skips_forced: bool = False) -> HandView:
    phase, round = match.phase, match.round
    if round is None:
        return HandView(seat)
    last = round.last_press(seat)
    since = [
        turn for turn in round.by_auto if (last is None or turn > last) and round.history[turn][0] == seat
    ]
    by_auto = tuple(
        [round.history[turn][1] for turn in since if not round.house.is_done(round.history, turn)]
    )
    if not isinstance(phase, Playing):
        return HandView(seat, round.dealt[seat], round.hands[seat], by_auto=by_auto)
    undoable = undo.undoable_turn(round, seat, skips_forced=skips_forced)
    return HandView(
        seat=seat,
        dealt=round.dealt[seat],
        cards=round.hands[seat],
        fitting=tuple(round.house.playable(round.hands[seat], round.down)),
        can_undo=match.rules.allows_help and not phase.vote and undoable not in (None, phase.undo_asked_for),
        last_press=last,
        by_auto=by_auto,
    )


def scored(round: Round) -> ScoredView:
    if not round.over:
        raise ValueError("the round is not over")
    return ScoredView(round.history, round.hands)
