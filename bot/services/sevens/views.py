"""What the services hand to the screens. Nothing here holds a match."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from bot.model.days import DayResult
from bot.model.places import Invitee, NightTable, Ping, Place
from bot.model.settings import Player, Style
from bot.services.refusal import Refusal
from bot.storage.db.ids import number_of
from engine.sevens.match.events import Events
from engine.sevens.match.machines import Auto
from engine.sevens.match.views import HandView, MatchView, ScoredView


class DayView(NamedTuple):
    """An attempt at the daily deal, with the totals that it is compared with."""

    result: DayResult
    hard: int
    best: int


@dataclass(frozen=True, slots=True)
class TableView:
    id: int
    revision: int
    place: Place
    match: MatchView
    news: Events
    ratings: Mapping[int, tuple[int, int]]
    """By player: before and after the match."""
    has_newcomer: bool
    at_night: NightTable | None
    is_private: bool = False
    is_shared: bool = False
    is_invitation: bool = False
    has_called: bool = False
    has_rematch: bool = False
    day: date | None = None
    attempt: DayView | None = None
    server_with_bot: int | None = None
    shown_on: int = 0
    """The server or chat that it is drawn for. A private table follows its player."""

    @property
    def number(self) -> int:
        return number_of(self.id)


@dataclass(frozen=True, slots=True)
class PanelView:
    table: TableView
    hand: HandView
    player: Player
    first_match: bool
    auto: Auto
    """As it works at this table."""

    @property
    def on_turn(self) -> bool:
        return self.table.match.turn == self.hand.seat and self.table.match.wait != "ai"

    @property
    def is_asked_for_a_seat(self) -> bool:
        """An undo vote is answered first."""
        match, seat = self.table.match, self.hand.seat
        return match.first_knock is not None and match.seats[seat].is_host and seat not in match.undo_voters

    @property
    def must_answer(self) -> bool:
        return self.hand.seat in self.table.match.undo_voters or self.is_asked_for_a_seat

    @property
    def offers_auto(self) -> bool:
        is_forced = self.on_turn and len(self.hand.fitting) + self.table.match.plays_on < 2
        return is_forced and self.player.auto is None


@dataclass(frozen=True, slots=True)
class SheetView:
    """One round's page of the score sheet."""

    table: TableView
    number: int
    round: ScoredView
    may_review: bool


@dataclass(frozen=True, slots=True)
class Update:
    """A table after an attempt to change it."""

    table: TableView
    panels: Mapping[int, PanelView]
    """By player. Each is for that player's eyes only."""
    events: Events = ()
    refusal: Refusal | None = None
    spent_pings: tuple[Ping, ...] = ()
    is_new: bool = False
    """Something was stored. A refused press can still take a seat back from the AI."""
    awaits_ai: bool = False
    called: tuple[Invitee, ...] = ()
    """Those whom the first post of a new lobby is to ping."""

    @property
    def shared_style(self) -> Style:
        """The style that all the people at the table have chosen, if they agree."""
        styles = {panel.player.style for panel in self.panels.values()}
        return styles.pop() if len(styles) == 1 else "cards"

    def with_table(self, table: TableView) -> "Update":
        panels = {player: replace(panel, table=table) for player, panel in self.panels.items()}
        return replace(self, table=table, panels=panels)

    def already_told(self) -> "Update":
        """The update without its events and pings, for showing it a second time."""
        return replace(self, events=(), spent_pings=(), called=())

    def then(self, later: "Update") -> "Update":
        """Two updates as one."""
        return replace(
            later,
            events=self.events + later.events,
            refusal=self.refusal,
            spent_pings=self.spent_pings + later.spent_pings,
            is_new=self.is_new or later.is_new,
        )
