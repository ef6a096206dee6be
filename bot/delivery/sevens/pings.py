"""Pings: for a first guest, at the start, at half time, and at a slow table for each turn."""

import logging
from typing import NamedTuple

import discord

from bot.delivery.channels import Channels
from bot.delivery.messages import SEND_ERRORS
from bot.delivery.reply import describe
from bot.delivery.sevens.audience import Audience
from bot.model.places import Ping
from bot.services.sevens.views import Update
from bot.ui.sevens.table import ping_screen

log = logging.getLogger(__name__)

START_PING_LAPS = 2
"""By then everyone has had a turn, or a reminder has taken its place."""
_NEW_TURN = ("dealt", "played", "undo-done")


class Call(NamedTuple):
    players: list[int]
    has_started: bool


def called_by(update: Update) -> Call | None:
    if not update.events:
        return None
    willing = {user_id: panel for user_id, panel in update.panels.items() if panel.player.pings}
    kinds = {event.kind: event for event in update.events}
    if "joined" in kinds and update.table.is_invitation and update.table.match.step == 1:
        host = update.table.match.seats[0].player
        return Call([host], has_started=False) if host in willing else None
    is_slow = update.table.match.pings_each_turn
    has_begun = is_slow and not update.table.match.owes_ping and not kinds.keys().isdisjoint(_NEW_TURN)
    # If a reminder is not the last event, Auto has taken the turn.
    is_due = has_begun or update.events[-1].kind == "reminded"
    arrived: set[int | None] = {
        event.seat for event in update.events if event.kind == "took-over" and not is_slow
    }
    if "started" in kinds:
        arrived = {*range(len(update.table.match.seats))} - {kinds["started"].seat}
    if players := [user_id for user_id, panel in willing.items() if panel.hand.seat in arrived]:
        return Call(players, has_started=True)
    players = [user_id for user_id, panel in willing.items() if is_due and panel.on_turn]
    return Call(players, has_started=False) if players else None


async def send(channels: Channels, audience: Audience, update: Update, call: Call) -> Ping | None:
    table = update.table
    screen = ping_screen(audience.public_look(None), table, *call.players, has_started=call.has_started)
    try:
        message_id = await channels.post(table.place.channel_id, screen, *call.players)
    except SEND_ERRORS as error:
        log.warning("Table %d could not ping: %s", table.id, describe(error))
        audience.ping_is_refused = isinstance(error, discord.Forbidden | discord.NotFound)
        return None
    lasts = START_PING_LAPS * len(table.match.seats) * call.has_started
    return Ping(table.place.channel_id, message_id, table.match.step + lasts)
