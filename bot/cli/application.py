"""`doctor --discord`: logs in and reads how the application is set up. It changes nothing there."""

from collections.abc import Iterable
from typing import NamedTuple

import discord
from discord import app_commands

from bot.client import all_commands
from bot.core.art.faces import NAMES
from bot.delivery.permissions import INVITED_WITH
from bot.delivery.requests import TimedConnector
from bot.delivery.routing import Commands
from bot.delivery.sync import ACTIVITIES_CURE, INSTALLS_CURE

_ENTRY_POINT = 4
"""The type of the command that Activities add. discord.py has no name for it."""


class Finding(NamedTuple):
    topic: str
    words: str
    is_fault: bool = False


async def examine(token: str) -> list[Finding]:
    """Discord's errors are raised. It opens no gateway connection, so a running bot is not disturbed."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    connector = TimedConnector()
    connector.open()
    async with discord.Client(intents=discord.Intents(guilds=True), connector=connector) as client:
        await client.login(token)
        application, tree = client.application, all_commands(client)
        assert application is not None
        commands, emojis = await tree.fetch_commands(), await client.fetch_application_emojis()
    return [
        Finding("Discord", f"accepts the token of {application.name}"),
        _installs(application),
        _invite(application),
        _interactions_url(application),
        _activities(commands),
        _commands(tree, commands),
        _emojis(emojis),
    ]


def _installs(application: discord.AppInfo) -> Finding:
    on_servers, by_users = application.guild_integration_config, application.user_integration_config
    if by_users and not on_servers:
        return Finding("Installs", f"servers cannot add the bot. {INSTALLS_CURE}", is_fault=True)
    if on_servers and not by_users:
        return Finding("Installs", "servers only. For group DMs, tick User Install on the Installation page.")
    return Finding("Installs", "servers and users" if on_servers else "Discord does not say")


def _invite(application: discord.AppInfo) -> Finding:
    if application.bot_require_code_grant:
        cure = "Turn off Requires OAuth2 Code Grant on the Bot page of the Developer Portal."
        return Finding("Invite", f"no link can add the bot. {cure}", is_fault=True)
    link, config = (
        discord.utils.oauth_url(application.id, permissions=INVITED_WITH),
        application.guild_integration_config,
    )
    defaults = config.oauth2_install_params if config else None
    if defaults and "bot" not in defaults.scopes:
        lacking = "the scope bot"
    elif defaults and not (defaults.permissions.administrator or defaults.permissions >= INVITED_WITH):
        lacking = "some of the bot's permissions"
    else:
        return Finding("Invite", link)
    return Finding("Invite", f"Discord's Add App button lacks {lacking} (Installation page), so use {link}")


def _interactions_url(application: discord.AppInfo) -> Finding:
    if not application.interactions_endpoint_url:
        return Finding("Interactions URL", "none, as it should be")
    cure = "Empty Interactions Endpoint URL on the General Information page of the Developer Portal."
    return Finding("Interactions URL", f"set, so no command or press reaches the bot. {cure}", is_fault=True)


def _activities(commands: Iterable[app_commands.AppCommand]) -> Finding:
    if any(command.type.value == _ENTRY_POINT for command in commands):
        words = f"on, so Discord refuses the bot's commands. {ACTIVITIES_CURE}"
        return Finding("Activities", words, is_fault=True)
    return Finding("Activities", "off, as they should be")


def _commands(tree: Commands, commands: Iterable[app_commands.AppCommand]) -> Finding:
    ours = {each.qualified_name for each in tree.walk_commands() if isinstance(each, app_commands.Command)}
    theirs = {name for each in commands if each.type.value != _ENTRY_POINT for name in _names(each)}
    if ours == theirs:
        return Finding("Commands", f"all {len(ours)} are there")
    words = f"{len(ours & theirs)} of {len(ours)} are there. The bot syncs them when it starts"
    others = ", ".join(f"/{name}" for name in sorted(theirs - ours))
    return Finding("Commands", f"{words}, which removes {others}." if others else f"{words}.")


def _names(command: app_commands.AppCommand) -> list[str]:
    subcommands = [each for each in command.options if isinstance(each, app_commands.AppCommandGroup)]
    return [each.qualified_name for each in subcommands] or [command.name]


def _emojis(emojis: Iterable[discord.Emoji]) -> Finding:
    count = len({emoji.name for emoji in emojis} & set(NAMES))
    if count == len(NAMES):
        return Finding("Card emojis", f"all {count} are uploaded")
    words = f"{count} of {len(NAMES)} are uploaded. The running bot adds the rest, and games work meanwhile."
    return Finding("Card emojis", words)
