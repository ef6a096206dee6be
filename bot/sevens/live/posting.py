"""Posts a table's public message, and a new one when the old one can no longer be edited."""

import logging
from collections.abc import Callable
from dataclasses import replace

from cachetools import LRUCache

from bot.core.app import App
from bot.core.look import Look, language_of
from bot.core.model import Invitee, Posted
from bot.core.screen import Screen
from bot.delivery.channels import Channels, Move
from bot.delivery.displays import Displays
from bot.delivery.emojis import CardEmojis
from bot.delivery.reply import Reply
from bot.delivery.requests import SEND_ERRORS, describe
from bot.sevens.live.audience import Audience
from bot.sevens.model import Update
from bot.sevens.screens.table import call
from bot.sevens.service import messages

log = logging.getLogger(__name__)

_MOST_CHANNELS_TOLD = 10_000


class Posting:
    def __init__(
        self,
        app: App,
        displays: Displays,
        channels: Channels,
        emojis: CardEmojis,
        publish: Callable[[Update], None],
    ) -> None:
        self._app, self._displays, self._channels = app, displays, channels
        self._emojis, self._publish = emojis, publish
        self._told: LRUCache[int, bool] = LRUCache(_MOST_CHANNELS_TOLD)
        """The channels without the bot that know what they are missing."""

    def screen(self, audience: Audience, called: tuple[Invitee, ...]) -> Screen:
        words = call(audience.public_look(None), audience.latest.table, called) if called else None
        return replace(audience.table_screen(self._emojis.faces), call=words)

    async def as_answer(
        self, reply: Reply, audience: Audience, channel_id: int, called: tuple[Invitee, ...] = ()
    ) -> None:
        version, screen = audience.version, self.screen(audience, called)
        display = await self._channels.repost(reply, version, screen, self._move(audience))
        look = Look(language_of(str(reply.interaction.locale)))
        if display.channel_id:
            if not audience.has_bot and channel_id not in self._told:
                self._told[channel_id] = True
                await reply.tell(look.say("without-bot"))
            return
        audience.answered_in_private.add(reply.interaction.user.id)
        if audience.latest.table.match.phase == "lobby":
            # It stays for its Start, which makes it the player's panel.
            await reply.tell(look.say("forced-private"))
        else:
            self._displays.offer(display, version, Screen(text=look.say("forced-private")))

    async def again_if_frozen(self, reply: Reply, audience: Audience, update: Update) -> None:
        """Post the table anew where its token has expired and the bot has no other way to edit it."""
        interaction, table = reply.interaction, audience.latest.table
        if (
            audience.is_frozen
            and not audience.is_being_posted
            and (table.match.is_open or update.events)
            and interaction.channel_id == table.place.channel_id
            and interaction.user.id not in audience.answered_in_private
        ):
            audience.is_being_posted = True
            try:
                await self.as_answer(reply, audience, table.place.channel_id)
            except SEND_ERRORS as error:
                log.warning("Table %d could not be posted again: %s", table.id, describe(error))
            finally:
                audience.is_being_posted = False

    async def in_channel(self, audience: Audience, channel_id: int) -> bool:
        """Post the table as the bot, and say whether that worked."""
        version, screen = audience.version, audience.table_screen(self._emojis.faces)
        table = audience.latest.table
        first = f"table {table.id}" if table.place.message_id is None else None
        try:
            message_id = await self._channels.post(channel_id, screen, once_as=first)
        except SEND_ERRORS as error:
            log.warning("Table %d could not be posted: %s", table.id, describe(error))
            return False
        # A post from before a crash may show an earlier revision.
        if not (first and table.revision):
            self._displays.note_posted(message_id, channel_id, version, screen)
        await self.move(audience, channel_id, message_id)
        return True

    async def move(self, audience: Audience, channel_id: int, message_id: int) -> None:
        await self._channels.move_to(Posted(message_id, channel_id), self._move(audience))

    def _move(self, audience: Audience) -> Move:
        async def store(now: Posted) -> Posted | None:
            # A server can force an answer to be private, and that is not the table's message.
            if now.channel_id is None:
                return None
            moved, before = await messages.place(
                self._app, audience.latest.table.id, now.channel_id, now.message_id, has_bot=audience.has_bot
            )
            self._publish(moved)
            return before.posted

        return Move(store, has_bot=audience.has_bot)

    def remove_if_unused(self, audience: Audience) -> bool:
        """Delete a lobby that nobody started, unless it pinged someone. Says whether it goes."""
        table, public = audience.latest.table, audience.public
        if not (table.match.phase == "closed" and not table.has_called and public and public.channel_id):
            return False
        if public.fault is None:
            self._channels.delete_later(public.channel_id, public.message_id, has_bot=audience.has_bot)
        return True
