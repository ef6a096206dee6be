"""Posts Home once, when the bot joins a server."""

import logging

import discord

from bot.delivery import permissions
from bot.delivery.channels import Channels
from bot.delivery.messages import SEND_ERRORS
from bot.delivery.reply import describe
from bot.services import home
from bot.services.app import App
from bot.ui.home import home_screen
from bot.ui.look import Look
from bot.ui.words import language_of

log = logging.getLogger(__name__)


async def greet(app: App, channels: Channels, guild: discord.Guild) -> None:
    channel = guild.system_channel
    if channel is None or permissions.missing_to_post(channel):
        return
    if defaults := await home.greeting(app, guild.id):
        look = Look(defaults.language or language_of(str(guild.preferred_locale)))
        try:
            await channels.post(channel.id, home_screen(look, is_greeting=True))
        except SEND_ERRORS as error:
            log.warning("Channel %d got no greeting: %s", channel.id, describe(error))
