"""Connects Discord's commands and presses to their handlers."""

import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from bot.commands import seahaven, sevens
from bot.core.presses import Refusal, read_button_id
from bot.db.database import Database
from bot.delivery import sync
from bot.delivery.context import Context, Interaction, handle
from bot.delivery.options import Translator
from bot.nights import commands as nights_commands
from bot.pages.commands import admin, check, home, standings
from bot.seahaven.commands import slash
from bot.sevens.commands import slash as sevens_slash

log = logging.getLogger(__name__)

BUTTONS = {
    "sh": seahaven.BUTTONS,
    "sv": sevens.BUTTONS,
    "ni": nights_commands.BUTTONS,
    "menu": admin.BUTTONS
    | check.BUTTONS
    | admin.BUTTONS_4
    | standings.BUTTONS_6
    | home.BUTTONS
    | home.BUTTONS_3
    | standings.BUTTONS
    | standings.BUTTONS_5,
}


class Commands(app_commands.CommandTree[Any]):
    def add_all(self) -> None:
        everything: list[app_commands.Group | app_commands.Command[Any, ..., None]] = [
            home.play,
            slash.Seahaven(),
            sevens_slash.Sevens(),
            admin.Admin(),
            standings.leaderboard,
            standings.stats,
            standings.history_command,
            home.help_command,
            home.settings_command,
            home.privacy_command,
        ]
        for command in everything:
            self.add_command(command)

    def declare_places(self) -> None:
        """Every command works everywhere, unless it is `guild_only`. Then it also needs the bot there."""
        application = self.client.application
        # A command may name only the installs that are switched on in the Developer Portal.
        by_users = not (
            application and application.guild_integration_config and not application.user_integration_config
        )
        for command in self.get_commands():
            anywhere = not command.guild_only
            command.allowed_installs = app_commands.AppInstallationType(
                guild=True, user=anywhere and by_users
            )
            command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=anywhere, private_channel=anywhere and by_users
            )

    async def sync_if_changed(self, database: Database) -> list[app_commands.AppCommand]:
        """Give the commands as Discord has them, syncing only after a change: it limits how often."""
        translator, application = Translator(), self.client.application_id
        await self.set_translator(translator)
        self.declare_places()
        ours = [await command.get_translated_payload(self, translator) for command in self.get_commands()]
        digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
        async with database.reading() as connection:
            is_unchanged = await sync.synced_digest(connection, application) == digest
        theirs = await self.fetch_commands() if is_unchanged else []
        if {each.name for each in theirs} == {each["name"] for each in ours}:
            return theirs
        with sync.explaining_refusals():
            theirs = await self.sync()
        async with database.writing() as connection:
            await sync.save_digest(connection, application, digest)
        log.info("The slash commands are synced.")
        return theirs

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """Only what fails before a handler comes here, such as a command from another version."""
        await handle(interaction, fail, error)


async def route_press(interaction: Interaction) -> None:
    press = read_button_id(interaction.custom_id or "")
    if press and (handler := BUTTONS.get(press.kind, {}).get(press.action)):
        await handle(interaction, handler, press)
    else:
        await handle(interaction, fail, Refusal("old-button"))


async def fail(context: Context, error: Exception) -> None:
    raise error
