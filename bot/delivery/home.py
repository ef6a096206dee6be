"""Posts Home once, when the bot joins a server."""

from datetime import timedelta

import discord

from bot.delivery import permissions
from bot.delivery.outbox import Letter
from bot.services import admin, home
from bot.services.app import App
from bot.storage.outbox import Owed
from bot.ui.home import home_screen
from bot.ui.look import Look
from bot.ui.words import language_of


def is_new(guild: discord.Guild) -> bool:
    """A server that added the bot while it was down sends no event for that."""
    joined_at = guild.me and guild.me.joined_at
    return bool(joined_at and discord.utils.utcnow() - joined_at < timedelta(seconds=home.GREETING_SECONDS))


async def greet(app: App, guild: discord.Guild) -> None:
    if (channel := guild.system_channel) and not permissions.missing_to_post(channel):
        await home.owe_greeting(app, guild.id, channel.id)


async def write_greeting(client: discord.Client, app: App, owed: Owed) -> Letter:
    guild, defaults = client.get_guild(owed.guild_id), await admin.defaults_of(app, owed.guild_id)
    look = Look(defaults.language or language_of(str(guild and guild.preferred_locale)))
    return Letter(home_screen(look, is_greeting=True))
