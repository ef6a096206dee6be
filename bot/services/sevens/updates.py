"""Turns a stored table into its views."""

from bot.model.places import Ping
from bot.services.refusal import Refusal
from bot.services.sevens.draft import Draft
from bot.services.sevens.views import PanelView, TableView, Update
from bot.storage.sevens.table import Table
from engine.sevens.match import views
from engine.sevens.match.machines import has_pressed_for_nothing


def table_view(table: Table) -> TableView:
    has_newcomer = bool(table.newcomers) and not table.match.penalties
    match = views.public(table.match)
    return TableView(
        table.id, table.revision, table.place, match, table.news, table.ratings, has_newcomer, table.at_night
    )


def update_of(
    draft: Draft, refusal: Refusal | None = None, *, is_new: bool = False, spent_pings: tuple[Ping, ...] = ()
) -> Update:
    public, panels = table_view(draft.table), {}
    for index, seat in enumerate(draft.match.seats):
        if seat.player is not None and seat.present:
            player = draft.players[seat.player]
            hand = views.hand(draft.match, index, skips_forced=player.auto == "all")
            round = draft.match.round
            has_passed = player.auto is None and round is not None and has_pressed_for_nothing(round, index)
            panels[seat.player] = PanelView(
                public, hand, player, seat.player in draft.table.newcomers, has_passed
            )
    return Update(public, panels, draft.events, refusal, spent_pings, is_new, draft.awaits_ai)
