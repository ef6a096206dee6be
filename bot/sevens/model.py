"""What the service hands to the screens, and the limits of a table. Nothing here holds a match."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal, NamedTuple

from bot.core.model import Invitee, Place, Player, Style
from bot.core.presses import Buttons, Refusal
from bot.db.columns import number_of
from bot.ledger.challenges import Tries
from bot.ledger.days import DayResult
from bot.ledger.stars import Outlook
from engine.sevens.match.events import Events
from engine.sevens.match.machines import Auto
from engine.sevens.match.views import HandView, MatchView, ScoredView
from engine.stars import Earned

BUTTONS = Buttons("sv", "Sevens table", is_live=True)

OPEN_TABLES = 10
LOWEST_TARGET, HIGHEST_TARGET = 25, 500
MOST_ROUNDS = 20
SHORTEST_CLOCK, LONGEST_CLOCK = 15, 3 * 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class Mode:
    """The ways in which one kind of table differs from the others."""

    name: str
    """The message that names it."""
    counts_for: Literal["rating", "night", "day"] = "rating"
    is_private: bool = False
    """One player has it to themselves, and it has no public message."""
    again: Literal["rematch", "again"] | None = None
    """The button that follows its result."""
    won: str = "match-won"
    left: str = "you-left"
    """What a player who has left is told when they press."""


OPEN = Mode("sevens", again="rematch")
QUICK = Mode("button-quick", is_private=True, again="again")
DAILY = Mode("daily-sevens", counts_for="day", is_private=True, left="day-given-up")
CHALLENGE = Mode("challenge", is_private=True)
STAGE = Mode("night", counts_for="night", won="table-won")


def check_table_options(target: int | None, clock: int | None, rounds: int | None = None) -> None:
    if rounds is not None and target is not None:
        raise Refusal("rounds-or-target")
    if rounds is not None and not 1 <= rounds <= MOST_ROUNDS:
        raise Refusal("bad-rounds", highest=MOST_ROUNDS)
    if target is not None and not LOWEST_TARGET <= target <= HIGHEST_TARGET:
        raise Refusal("bad-target", lowest=LOWEST_TARGET, highest=HIGHEST_TARGET)
    if clock and not SHORTEST_CLOCK <= clock <= LONGEST_CLOCK:
        raise Refusal("bad-clock", lowest=SHORTEST_CLOCK, highest=LONGEST_CLOCK)


@dataclass(frozen=True, slots=True)
class Ping:
    channel_id: int
    message_id: int
    step: int
    """The last step of the match at which the ping is of use."""


@dataclass(frozen=True, slots=True)
class NightTable:
    """A table's place in a game night."""

    night_id: int
    channel_id: int
    """The channel of the night's own message."""
    stage: int
    stages: int
    number: int
    """Its number among the stage's tables, from 0."""


class DayView(NamedTuple):
    """An attempt at the daily deal, with the totals that it is compared with."""

    result: DayResult
    hard: int
    best: int


class Skill(NamedTuple):
    """How the choices of a whole private match compare with Hard's."""

    good: int
    choices: int
    costliest_round: int


@dataclass(frozen=True, slots=True)
class TableView:
    id: int
    revision: int
    place: Place
    match: MatchView
    news: Events
    ratings: Mapping[int, tuple[int, int]]
    """Each player's rating before and after the match."""
    has_newcomer: bool
    at_night: NightTable | None
    mode: Mode = OPEN
    is_shared: bool = False
    is_invitation: bool = False
    has_called: bool = False
    has_rematch: bool = False
    day: date | None = None
    attempt: DayView | None = None
    stars: Mapping[int, Earned] = field(default_factory=dict)
    outlooks: Mapping[int, Outlook] = field(default_factory=dict)
    """Where the result leaves each player just now."""
    challenge: int | None = None
    is_repeat: bool = False
    """Its player has played its cards before."""
    tries: Tries = ()
    """The first tries at its cards, once it is over."""
    skill: Skill | None = None
    """It is worked out after the result is first shown."""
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
    """The player's Auto as it works at this table."""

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
        return is_forced and self.player.auto is None and self.table.match.people > 1

    @property
    def rounds_played(self) -> int:
        match = self.table.match
        return len(match.penalties) + 1 - match.seats[self.hand.seat].first_round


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
    """Each player's panel. It is for that player's eyes only."""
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
