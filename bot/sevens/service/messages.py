"""Keeps track of a table's message and of its ping."""

from dataclasses import replace

from bot.core.app import App, Caller
from bot.core.model import Place
from bot.core.presses import Refusal
from bot.sevens.model import Ping, Update
from bot.sevens.service import gate
from bot.sevens.service.draft import Draft
from engine.sevens.match.events import Event


async def fetch(app: App, caller: Caller, table_id: int) -> Update:
    """The table, for someone who may bring it to their channel."""

    def check(draft: Draft) -> Draft:
        is_elsewhere = draft.table.place.channel_id != caller.channel_id
        if draft.table.mode.is_private:
            raise Refusal("no-table")
        if not draft.match.is_open and not (draft.match.round and caller.user_id in draft.match.members):
            raise Refusal("rule-table-closed")
        if draft.match.is_open and draft.match.seat_of(caller.user_id) is None and is_elsewhere:
            raise Refusal("rule-not-seated")
        return draft

    return await gate.change(app, table_id, check)


async def place(
    app: App, table_id: int, channel_id: int, message_id: int, *, has_bot: bool = True
) -> tuple[Update, Place]:
    """Store where the table's message is, and also give the place where it was before."""
    before = []

    def move(draft: Draft) -> Draft:
        before.append(draft.table.place)
        there = replace(draft.table.place, channel_id=channel_id, message_id=message_id, has_bot=has_bot)
        # A night's table is posted unasked, and calls its players once it has a message.
        is_new = draft.table.at_night and draft.table.place.message_id is None and draft.match.is_open
        return replace(draft.noting(place=there), events=(Event("started"),) if is_new else ())

    return await gate.change(app, table_id, move), before[-1]


async def lose_thread(app: App, table_id: int, thread_id: int, channel_id: int) -> Update:
    """Leave a table that was in this thread without a message, so that it is posted again."""

    def move(draft: Draft) -> Draft:
        if draft.table.place.channel_id != thread_id:
            return draft
        return draft.noting(
            place=replace(draft.table.place, channel_id=channel_id, message_id=None), ping=None
        )

    return await gate.change(app, table_id, move)


async def remember_ping(app: App, table_id: int, ping: Ping) -> Update:
    """A table has one at a time."""
    return await gate.change(app, table_id, lambda draft: draft.noting(ping=ping))
