"""What may be shown. This is the one place where hands and the seed are taken out."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from bot.services.refusal import Refusal
from bot.services.sevens import undo
from bot.storage.preferences import Player, Style
from bot.storage.table import Phase, Ping, Table
from engine.cards import Card
from engine.sevens.rules import Round, Turn, places, playable


@dataclass(frozen=True, slots=True)
class SeatView:
    name: str
    """Empty for a seat that only an AI has had."""
    level: str | None
    is_host: bool
    away: bool
    assisted: bool
    rated_last: bool
    cards: int
    revealed: tuple[Card, ...]
    """The cards left, once the round is scored."""
    total: int
    place: int
    rating: tuple[int, int] | None


@dataclass(frozen=True, slots=True)
class TableView:
    id: int
    channel_id: int
    step: int
    phase: Phase
    paused: bool
    level: str
    target: int
    rated: bool
    turn_seconds: int
    seats: tuple[SeatView, ...]
    penalties: tuple[tuple[int, ...], ...]
    history: tuple[Turn, ...]
    news_from: int
    event: str
    turn: int | None
    deadline: int | None
    undo_by: int | None
    undo_voters: tuple[int, ...]
    has_newcomer: bool


@dataclass(frozen=True, slots=True)
class PanelView:
    table: TableView
    seat: int
    hand: tuple[Card, ...]
    fitting: tuple[Card, ...]
    can_undo: bool
    first_match: bool
    style: Style

    @property
    def on_turn(self) -> bool:
        return self.table.turn == self.seat


@dataclass(frozen=True)
class Update:
    """A table after an attempt to change it."""

    table: Table
    players: Mapping[int, Player]
    refusal: Refusal | None = None
    spent_ping: Ping | None = None
    is_new: bool = False
    """Something was stored. A refused press can still take a seat back from the AI."""

    @property
    def shared_style(self) -> Style:
        """The style that all the people at the table have chosen, if they agree."""
        styles = {
            self.players[seat.user_id].style for seat in self.table.seats if seat.user_id and seat.present
        }
        return styles.pop() if len(styles) == 1 else "cards"

    @cached_property
    def public(self) -> TableView:
        return public_view(self.table)

    @cached_property
    def _round(self) -> Round:
        return self.table.current.round

    def panel_of(self, user_id: int) -> PanelView | None:
        table, seat = self.table, self.table.seat_of(user_id)
        if seat is None:
            return None
        round = self._round
        hand = round.hands[seat] if table.phase == "playing" else ()
        return PanelView(
            table=self.public,
            seat=seat,
            hand=hand,
            fitting=tuple(playable(hand, round.down)),
            can_undo=undo.undoable_turn(table, seat) not in (None, table.undo_asked_for),
            first_match=table.seats[seat].first_match,
            style=self.players[user_id].style,
        )


def public_view(table: Table) -> TableView:
    round, totals, clock = table.current.round, table.totals, table.clock
    is_scored, order = bool(round.dealt) and round.over, places(totals)
    seats = tuple(
        SeatView(
            name=seat.name,
            level=seat.level,
            is_host=seat.user_id is not None and seat.user_id == table.host,
            away=seat.away,
            assisted=seat.assisted,
            rated_last=seat.walked_out and table.rated and not table.is_open,
            cards=len(round.hands[index]) if round.dealt else 0,
            revealed=round.hands[index] if is_scored else (),
            total=totals[index],
            place=order[index],
            rating=seat.rating,
        )
        for index, seat in enumerate(table.seats)
    )
    is_counting_down = clock.waiting and (clock.waiting[0] != "anyone" or table.paused)
    return TableView(
        id=table.id,
        channel_id=table.channel_id,
        step=table.step,
        phase=table.phase,
        paused=table.paused,
        level=table.level,
        target=table.target,
        rated=table.rated,
        turn_seconds=table.turn_seconds,
        seats=seats,
        penalties=tuple(table.penalties),
        history=round.history,
        news_from=table.news_from,
        event=table.event,
        turn=round.turn if table.phase == "playing" else None,
        deadline=int(clock.deadline) if is_counting_down and clock.deadline else None,
        undo_by=table.undo.seat if table.undo else None,
        undo_voters=tuple(undo.voters(table)),
        has_newcomer=any(seat.first_match for seat in table.seats) and not table.penalties,
    )
