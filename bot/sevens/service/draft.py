"""A table on its way from one stored revision to the next, and its views."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bot.core.app import Caller
from bot.core.model import Player
from bot.core.presses import Refusal
from bot.sevens.model import PanelView, Ping, TableView, Update
from bot.sevens.store.tables import Table
from engine.sevens.match import course, machines, views
from engine.sevens.match.commands import Attend, Command, Play
from engine.sevens.match.events import Events
from engine.sevens.match.machines import Answers, Auto
from engine.sevens.match.state import Match

_NEWS = {
    *("left", "took-over", "no-room", "host-changed", "timed-out"),
    *("undo-done", "undo-refused", "undo-withdrawn", "undo-expired"),
}
_FRESH_STARTS = {"joined", "dealt", "came-back", "undo-asked", "round-scored", "ended"}


@dataclass(frozen=True, slots=True)
class Draft:
    table: Table
    players: Mapping[int, Player]
    now: float
    events: Events = ()
    awaits_ai: bool = False
    """Hard has to think before play goes on."""

    @property
    def match(self) -> Match:
        return self.table.match

    def apply(self, command: Command) -> "Draft":
        match, events = course.apply(self.table.match, command, self.now)
        if match is self.table.match:
            return self
        is_a_move = isinstance(command, Play) and command.by == "player"
        is_old_news = is_a_move or any(event.kind in _FRESH_STARTS for event in events)
        # A card that has left the grid matters more than why the vote was settled.
        news = tuple(
            sorted(
                [each for each in events if each.kind in _NEWS], key=lambda each: each.kind != "undo-done"
            )[:1]
        )
        table = replace(self.table, match=match, news=news or (() if is_old_news else self.table.news))
        players = self.players
        if (match.seats is not self.match.seats or self.match.knocks or self.match.removed) and (
            known := match.known
        ) != self.match.known:
            table, players = table.only_of(known), {each: players[each] for each in known if each in players}
        return Draft(table, players, self.now, self.events + events)

    def noting(self, **changes: Any) -> "Draft":
        """The draft with a change to its table that no command of the match makes."""
        return replace(self, table=replace(self.table, **changes))

    def attended_by(self, presser: Caller) -> "Draft":
        """A seated player takes their seat back from the AI. A private table follows them to their server."""
        if (seat := self.match.seat_of(presser.user_id)) is None:
            return self
        table, home = self.table, self.table.place.guild_id
        if not table.mode.is_private:
            return self.apply(Attend(seat, presser.name_on(home, self.match.seats[seat].name)))
        shown_on = None if presser.guild_id == home else presser.guild_id
        moved = self if shown_on == table.shown_on else self.noting(shown_on=shown_on)
        return moved.apply(Attend(seat, presser.name))

    def with_machine_turns(self, answers: Answers) -> "Draft":
        """The draft played on until a person has to press or Hard has to think."""
        draft, autos = self, autos_of(self.table, self.players)
        while isinstance(due := machines.next_turn(draft.match, autos, answers), Play):
            draft = draft.apply(due)
        return replace(draft, awaits_ai=True) if due else draft

    def seat_of(self, caller: Caller) -> int:
        seat = self.match.seat_of(caller.user_id)
        if seat is None:
            raise Refusal(self.table.mode.left if caller.user_id in self.match.members else "rule-not-seated")
        return seat


def autos_of(table: Table, players: Mapping[int, Player]) -> dict[int, Auto]:
    """Unless they have chosen it, newcomers play their first round themselves, so that they can follow it."""
    people = table.match.people
    return {
        user_id: (player.auto or "off") if table.is_first_round_of(user_id) else player.auto_among(people)
        for user_id, player in players.items()
    }


def table_view(table: Table) -> TableView:
    has_newcomer = bool(table.newcomers) and not table.match.penalties
    match = views.public(table.match)
    return TableView(
        table.id,
        table.revision,
        table.place,
        match,
        table.news,
        table.ratings,
        has_newcomer,
        table.at_night,
        mode=table.mode,
        is_shared=table.is_shared,
        is_invitation=table.is_invitation,
        has_called=table.has_called,
        day=table.day,
        challenge=table.challenge,
        is_repeat=table.is_repeat,
        stars=table.stars,
        server_with_bot=table.server_with_bot,
        shown_on=table.place.guild_id if table.shown_on is None else table.shown_on,
        has_rematch=table.rematch_id is not None,
    )


def update_of(
    draft: Draft, refusal: Refusal | None = None, *, is_new: bool = False, spent_pings: tuple[Ping, ...] = ()
) -> Update:
    public, panels, autos = table_view(draft.table), {}, autos_of(draft.table, draft.players)
    for index, seat in enumerate(draft.match.seats):
        if seat.player is not None and seat.present:
            player, auto = draft.players[seat.player], autos[seat.player]
            hand = views.hand(draft.match, index, skips_forced=auto == "all")
            panels[seat.player] = PanelView(public, hand, player, seat.player in draft.table.newcomers, auto)
    return Update(public, panels, draft.events, refusal, spent_pings, is_new, draft.awaits_ai)
