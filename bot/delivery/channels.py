"""Messages that the bot posts and deletes by itself, within Discord's limit for the whole bot."""

import hashlib
import logging
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final, NamedTuple

import discord

from bot.core.model import Invitee, Posted
from bot.core.screen import Screen
from bot.delivery import permissions
from bot.delivery.background import Background
from bot.delivery.displays import Display, Displays, Version
from bot.delivery.messages import message_parts, only
from bot.delivery.pace import Pace
from bot.delivery.reply import Reply
from bot.delivery.requests import SEND_ERRORS, Backoff, describe, until_sent, until_stored

log = logging.getLogger(__name__)

POSTING = Backoff(0.5, 1, in_all=1.5)
"""A ping is soon out of date, and a message that should be gone is not."""
DELETING = Backoff(0.5, 10, in_all=60)
_LONGEST_NONCE = 25
THREAD_MINUTES: Final = 1440
"""Edits do not count as activity, so a thread must outlast the night without any."""


class Move(NamedTuple):
    """How a game goes from one message to another."""

    store: Callable[[Posted], Awaitable[Posted | None]]
    """Stores the new message, and gives the one that it replaces."""
    note: Callable[[Posted], Screen] | None = None
    """Draws what the old message says from now on. Without a note, it is deleted."""
    has_bot: bool = True


class Channels:
    def __init__(
        self, client: discord.Client, displays: Displays, background: Background, pace: Pace
    ) -> None:
        self._client, self._displays, self._background, self._pace = client, displays, background, pace

    async def post(self, channel_id: int, screen: Screen, *pinged: int, once_as: str | None = None) -> int:
        """Post as the bot, and give the message's id. Only `pinged`, or those whom it calls, are notified.

        For some minutes, also across a restart, the same `once_as` gives the earlier message as it is.
        """
        invitees = screen.call.invitees if screen.call else [*map(Invitee, pinged)]
        # Discord makes one message for each nonce, however often it is sent.
        name = f"{channel_id} {once_as or secrets.token_hex()}"
        nonce = hashlib.sha256(name.encode()).hexdigest()[:_LONGEST_NONCE]

        async def send() -> int:
            parts = await message_parts(screen, editing=False, command_ids=self._displays.command_ids)
            parts["allowed_mentions"] = only(invitees)
            await self._pace.wait()
            return (await self._client.get_partial_messageable(channel_id).send(**parts, nonce=nonce)).id

        return await until_sent(send, POSTING)

    async def repost(
        self, reply: Reply, version: Version, screen: Screen, move: Move, *, private: bool = False
    ) -> Display:
        """Answer with a new message for a game, which takes the place of its earlier one."""
        token = await reply.send(screen, private=private)
        display = self._displays.adopt(token, reply.interaction.channel_id, version, screen)
        await self.move_to(Posted(display.message_id, display.channel_id), move, version)
        return display

    async def move_to(self, now: Posted, move: Move, version: Version = (0, 0)) -> None:
        """Store that a game is on this message, and retire the one that it was on."""
        before = await until_stored(partial(move.store, now))
        if before is None or before.message_id == now.message_id:
            return
        if move.note:
            self._displays.offer(self._displays.get(*before), version, move.note(before))
        else:
            self.delete_later(before.channel_id or 0, before.message_id, has_bot=move.has_bot)

    async def open_thread(self, channel_id: int, name: str) -> int | None:
        """Give the id of a new public thread, or None where the bot may not open one."""
        channel = self._client.get_channel(channel_id)
        if not (isinstance(channel, discord.TextChannel) and permissions.may_open_threads(channel)):
            return None
        await self._pace.wait()
        try:
            thread = await channel.create_thread(
                name=name, type=discord.ChannelType.public_thread, auto_archive_duration=THREAD_MINUTES
            )
        except SEND_ERRORS as error:
            log.warning("No thread was opened in channel %d: %s", channel_id, describe(error))
            return None
        return thread.id

    def delete_later(self, channel_id: int, message_id: int, *, has_bot: bool = True) -> None:
        """Delete a message in the background. Where the bot is no member, that takes a live token."""
        token = self._displays.retire(message_id)

        async def through_channel() -> None:
            await self._pace.wait()
            await self._client.get_partial_messageable(channel_id).get_partial_message(message_id).delete()

        async def delete(request: Callable[[], Awaitable[None]]) -> None:
            try:
                await until_sent(request, DELETING)
            except SEND_ERRORS as error:
                log.info("Message %d was not deleted: %s", message_id, describe(error))

        if request := (token and token.delete) or (through_channel if has_bot else None):
            self._background.start(delete(request), f"deleting message {message_id}")
