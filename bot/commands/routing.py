"""Connects Discord's commands and presses to their handlers."""

import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from bot.commands import admin, check, home, nights, personal, refused_sync, seahaven, sevens
from bot.commands.context import Context, Interaction, handle
from bot.commands.seahaven import daily_posts
from bot.commands.standings import history, leaderboards, stats
from bot.commands.wording import Translator
from bot.services.refusal import Refusal
from bot.storage import synced_commands
from bot.storage.db.database import Database
from bot.ui.screen import read_button_id

log = logging.getLogger(__name__)

BUTTONS = {
    "sh": seahaven.BUTTONS,
    "sv": sevens.BUTTONS,
    "ni": nights.BUTTONS,
    "menu": admin.BUTTONS
    | check.BUTTONS
    | daily_posts.BUTTONS
    | history.BUTTONS
    | home.BUTTONS
    | personal.BUTTONS
    | leaderboards.BUTTONS
    | stats.BUTTONS,
}


class Commands(app_commands.CommandTree[Any]):
    def add_all(self) -> None:
        everything: list[app_commands.Group | app_commands.Command[Any, ..., None]] = [
            home.play,
            seahaven.Seahaven(),
            sevens.Sevens(),
            admin.Admin(),
            leaderboards.leaderboard,
            stats.stats,
            history.history_command,
            personal.help_command,
            personal.settings_command,
            personal.privacy_command,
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
            is_unchanged = await synced_commands.synced_digest(connection, application) == digest
        theirs = await self.fetch_commands() if is_unchanged else []
        if {each.name for each in theirs} == {each["name"] for each in ours}:
            return theirs
        with refused_sync.explained():
            theirs = await self.sync()
        async with database.writing() as connection:
            await synced_commands.save_digest(connection, application, digest)
        log.info("The slash commands are synced.")
        return theirs

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """Only what fails before a handler comes here, such as a command from another version."""
        await handle(interaction, _fail, error)


async def route_press(interaction: Interaction) -> None:
    press = read_button_id(interaction.custom_id or "")
    if press and (handler := BUTTONS.get(press.kind, {}).get(press.action)):
        await handle(interaction, handler, press)
    else:
        await handle(interaction, _fail, Refusal("old-button"))


async def _fail(context: Context, error: Exception) -> None:
    raise error
