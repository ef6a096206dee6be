"""Connects Discord's commands and presses to their handlers."""

import hashlib
import json
import logging
from contextlib import suppress
from typing import Any

from discord import app_commands

from bot.core.presses import MENU, Press, Refusal, UnknownButton, menu_press, read_button_id
from bot.core.screen import Button
from bot.db.database import Database
from bot.delivery import sync
from bot.delivery.context import Context, Interaction, handle
from bot.delivery.options import Translator

log = logging.getLogger(__name__)


class Commands(app_commands.CommandTree[Any]):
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
        is_unchanged = await database.read(sync.synced_digest, application) == digest
        theirs = await self.fetch_commands() if is_unchanged else []
        if {each.name for each in theirs} == {each["name"] for each in ours}:
            return theirs
        with sync.explaining_refusals():
            theirs = await self.sync()
        await database.write(sync.save_digest, application, digest)
        log.info("The slash commands are synced.")
        return theirs

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """Only what fails before a handler comes here, such as a command from another version."""
        await handle(interaction, _fail, error)


async def route_press(interaction: Interaction) -> None:
    await handle(
        interaction, _carry_out, read_button_id(interaction.custom_id or "") or menu_press("unknown")
    )


async def _carry_out(context: Context, press: Press) -> None:
    """A button that the bot no longer knows changes nothing, and shows its game or page as it is now."""
    buttons = context.runtime.buttons.get(press.kind, MENU)
    try:
        action, press = buttons.find(press)
        if not (context.is_second_tap and action.ignores_double_tap):
            await action.handler(context, press)
    except UnknownButton:
        with suppress(Refusal):
            await buttons.show_as_it_is(context, press)
        raise


async def open_from_list(context: Context, press: Press, back: Button) -> None:
    """Carry out a game's button in the place of a list. The action of `back` begins with `back-`."""
    context.reply.way_back = back
    await _carry_out(context, press)


async def _fail(context: Context, error: Exception) -> None:
    raise error
