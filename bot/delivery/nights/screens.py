"""Keeps a night's one message current, and posts its tables."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial

import discord

from bot.delivery.background import Background
from bot.delivery.channels import Channels
from bot.delivery.displays import Displays
from bot.delivery.messages import SEND_ERRORS
from bot.delivery.reply import Reply, describe
from bot.delivery.retries import until_stored
from bot.delivery.tables.screens import TableScreens
from bot.services.app import App
from bot.services.nights import attending
from bot.services.nights.gate import NightUpdate
from bot.storage.evening import Evening
from bot.ui.look import Look
from bot.ui.night import night_screen, thread_name
from bot.ui.screen import Screen

log = logging.getLogger(__name__)


class NightScreens:
    def __init__(
        self, app: App, displays: Displays, channels: Channels, tables: TableScreens, background: Background
    ) -> None:
        self._app, self._displays, self._channels = app, displays, channels
        self._tables, self._background = tables, background

    def publish(self, update: NightUpdate) -> None:
        evening, place = update.evening, update.evening.place
        if place.message_id is not None:
            display = self._displays.get(place.message_id, place.channel_id)
            self._displays.offer(display, (evening.id, evening.revision), _screen(evening))
        self._follow_up(update)

    async def answer(self, reply: Reply, message: discord.Message, update: NightUpdate) -> None:
        """Redraw the night's message, which was pressed."""
        evening = update.evening
        self._follow_up(update)
        display = self._displays.pressed(message)
        await self._displays.answer(reply, display, (evening.id, evening.revision), _screen(evening))
        if evening.place.message_id is None:
            await self._move(evening, message.channel.id, message.id)

    async def post(self, reply: Reply, channel_id: int, evening: Evening) -> None:
        """At the bottom of a channel, in place of its earlier message."""
        async with self._app.one_at_a_time("posting night", evening.id):
            screen = _screen(evening)
            token = await reply.send(screen, private=False)
            self._displays.adopt(token, channel_id, (evening.id, evening.revision), screen)
            await self._move(evening, channel_id, token.message_id)

    def _follow_up(self, update: NightUpdate) -> None:
        name = f"night {update.evening.id}"
        for evening in filter(None, (update.evening, update.following)):
            if evening.place.message_id is None and evening.night.is_open:
                self._background.start(self._post_by_itself(evening.id), f"posting {name}")
        if update.unposted:
            self._background.start(
                self._post_tables(update.evening, update.unposted), f"the tables of {name}"
            )
        for table_id in update.left_over:
            self._background.start(self._call_off(table_id), f"ending a table of {name}")

    async def _post_by_itself(self, night_id: int) -> None:
        if (posting := self._app.one_at_a_time("posting night", night_id)).locked():
            return
        async with posting:
            evening = await attending.as_stored(self._app, night_id)
            if evening.place.message_id is not None:
                return
            try:
                message_id = await self._channels.post(
                    evening.place.channel_id, _screen(evening), once_as=f"night {night_id}"
                )
            except SEND_ERRORS as error:
                log.warning("Night %d could not be posted: %s", night_id, describe(error))
            else:
                await self._move(evening, evening.place.channel_id, message_id)

    async def _move(self, evening: Evening, channel_id: int, message_id: int) -> None:
        self.publish(
            await until_stored(lambda: attending.place(self._app, evening.id, channel_id, message_id))
        )
        if (before := evening.place).message_id not in (None, message_id):
            self._channels.delete_later(before.channel_id, before.message_id or 0)

    async def _post_tables(self, evening: Evening, table_ids: Sequence[int]) -> None:
        if (posting := self._app.one_at_a_time("posting tables", evening.id)).locked():
            return
        async with posting, asyncio.TaskGroup() as posts:
            for table_id in table_ids:
                update = await attending.table_now(self._app, table_id)
                assert update.table.stage
                thread = await self._thread_for(evening, update.table.stage.number)
                posts.create_task(
                    self._tables.introduce(update, *filter(None, (thread, evening.place.channel_id)))
                )

    async def _thread_for(self, evening: Evening, number: int) -> int | None:
        """It is stored before a table is posted in it, so that no crash hides a table from its night."""
        if known := evening.threads.get(number):
            return known
        name = thread_name(Look(evening.place.locale), number)
        if thread := await self._channels.open_thread(evening.place.channel_id, name):
            store = partial(attending.remember_thread, self._app, evening.id, number, thread)
            self.publish(await until_stored(store))
        return thread

    async def _call_off(self, table_id: int) -> None:
        self._tables.publish(await attending.call_off_table(self._app, table_id))


def _screen(evening: Evening) -> Screen:
    return night_screen(Look(evening.place.locale), evening)
