"""Messages that the bot posts and deletes by itself, within Discord's limit for the whole bot."""

import logging

import discord

from bot.delivery.background import Background
from bot.delivery.displays import Displays
from bot.delivery.messages import SEND_ERRORS, message_parts
from bot.delivery.pace import Pace
from bot.delivery.reply import describe
from bot.ui.screen import Screen

log = logging.getLogger(__name__)


class Channels:
    def __init__(
        self, client: discord.Client, displays: Displays, background: Background, pace: Pace
    ) -> None:
        self._client, self._displays, self._background, self._pace = client, displays, background, pace

    async def post(self, channel_id: int, screen: Screen, *pinged: int) -> int:
        """Gives the message's id. Nobody but `pinged` is notified."""
        parts = await message_parts(screen, editing=False, command_ids=self._displays.command_ids)
        users = [discord.Object(user_id) for user_id in pinged]
        parts["allowed_mentions"] = discord.AllowedMentions(everyone=False, roles=False, users=users)
        await self._pace.wait()
        return (await self._client.get_partial_messageable(channel_id).send(**parts)).id

    def delete_later(self, channel_id: int, message_id: int) -> None:
        self._background.start(self._delete(channel_id, message_id), f"deleting message {message_id}")

    async def _delete(self, channel_id: int, message_id: int) -> None:
        await self._pace.wait()
        try:
            await self._client.get_partial_messageable(channel_id).get_partial_message(message_id).delete()
        except SEND_ERRORS as error:
            log.info("Message %d was not deleted: %s", message_id, describe(error))
