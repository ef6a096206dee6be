"""Turns a stored table into its views."""

from bot.model.places import Ping
from bot.services.refusal import Refusal
from bot.services.sevens.draft import Draft
from bot.services.sevens.views import PanelView, TableView, Update
from bot.storage.sevens.table import Table
from engine.sevens.match import views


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
        is_private=table.is_private,
        is_shared=table.is_shared,
        is_invitation=table.is_invitation,
        has_called=table.has_called,
        day=table.day,
        server_with_bot=table.server_with_bot,
        shown_on=table.place.guild_id if table.shown_on is None else table.shown_on,
        has_rematch=table.rematch_id is not None,
    )


def update_of(
    draft: Draft, refusal: Refusal | None = None, *, is_new: bool = False, spent_pings: tuple[Ping, ...] = ()
) -> Update:
    public, panels, people = table_view(draft.table), {}, draft.match.people
    for index, seat in enumerate(draft.match.seats):
        if seat.player is not None and seat.present:
            player = draft.players[seat.player]
            auto = player.auto_among(people)
            hand = views.hand(draft.match, index, skips_forced=auto == "all")
            panels[seat.player] = PanelView(public, hand, player, seat.player in draft.table.newcomers, auto)
    return Update(public, panels, draft.events, refusal, spent_pings, is_new, draft.awaits_ai)
