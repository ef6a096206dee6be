"""Calls a player to the table."""

import logging

import discord

from bot.delivery.channels import Channels
from bot.delivery.messages import SEND_ERRORS
from bot.delivery.reply import describe
from bot.delivery.tables.audience import Audience
from bot.services.sevens.views import Update
from bot.storage.place import Ping
from bot.ui.look import countdown
from bot.ui.screen import Screen

log = logging.getLogger(__name__)


def reminded(update: Update) -> int | None:
    """The player whose time is half gone, unless Auto has taken the turn since or they want no pings."""
    if not update.events or update.events[-1].kind != "reminded":
        return None
    return next(
        (user_id for user_id, panel in update.panels.items() if panel.on_turn and panel.player.pings), None
    )


async def remind(channels: Channels, audience: Audience, update: Update, user_id: int) -> Ping | None:
    table, when = update.table, countdown(update.table.match.deadline or 0)
    text = audience.public_look(None).say("ping", who=f"<@{user_id}>", when=when)
    try:
        message_id = await channels.post(table.place.channel_id, Screen(text=text), user_id)
    except SEND_ERRORS as error:
        log.warning("Table %d could not ping: %s", table.id, describe(error))
        audience.ping_is_refused = isinstance(error, discord.Forbidden | discord.NotFound)
        return None
    return Ping(table.place.channel_id, message_id, table.match.step)
