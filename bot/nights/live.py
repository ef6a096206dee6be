"""Keeps a night's own message current, and posts its tables, its reminder and its result."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import discord

from bot.core.look import Look
from bot.core.model import Posted
from bot.core.outbox import Owed
from bot.core.screen import Screen
from bot.db.shelves import Shelf
from bot.delivery.channels import Move
from bot.delivery.context import Runtime
from bot.delivery.displays import UNKNOWN_MESSAGE
from bot.delivery.outbox import Letter, NotYet
from bot.delivery.reply import Reply
from bot.delivery.requests import THREAD_ARCHIVED, UNKNOWN_CHANNEL, until_stored
from bot.delivery.scheduler import LOOK_EVERY
from bot.delivery.waker import Waker
from bot.nights.model import Announcement, StoredNight
from bot.nights.screens import announcement, night_screen, thread_name
from bot.nights.service import announcements, attending, gate
from bot.nights.service.gate import NightUpdate
from bot.sevens.live.tables import LiveTables
from bot.sevens.model import Update
from bot.sevens.service import gate as table_gate
from engine.sevens.match.commands import NightOver
from engine.sevens.night.commands import Tick
from engine.sevens.night.state import SignUp


class LiveNights:
    def __init__(self, runtime: Runtime) -> None:
        self._app, self._displays, self._channels = runtime.app, runtime.displays, runtime.channels
        self._tables, self._background = runtime.part(LiveTables), runtime.background
        runtime.outbox.writers |= {
            announcements.OWN_MESSAGE: self._write_own_message,
            "reminder": partial(self._write_announcement, "reminder"),
            "result": partial(self._write_announcement, "result"),
        }

    def publish(self, update: NightUpdate, *, checks_message: bool = False) -> None:
        """With `checks_message`, an open night's message is sent even if unchanged, to see if it is gone."""
        stored, place = update.stored, update.stored.place
        if place.message_id is not None:
            display = self._displays.get(place.message_id, place.channel_id)
            display.on_fault = partial(self._note_fault, stored)
            if display.fault == THREAD_ARCHIVED:
                # Posting the night's tables reopens the thread.
                display.fault = None
            if checks_message and stored.night.is_open:
                display.shown = None
            self._displays.offer(display, (stored.id, stored.revision), _screen(stored))
        self._follow_up(update)

    async def lose_channel(self, guild_id: int, channel_id: int) -> None:
        for update in await attending.lose_channel(self._app, guild_id, channel_id):
            self.publish(update)

    async def answer(self, reply: Reply, message: discord.Message, update: NightUpdate) -> None:
        """Redraw the night's message, which was pressed."""
        stored = update.stored
        self._follow_up(update)
        display = self._displays.pressed(message)
        await self._displays.answer(reply, display, (stored.id, stored.revision), _screen(stored))
        if stored.place.message_id is None:
            await self._arrive(stored, message.channel.id, message.id)

    async def post(self, reply: Reply, stored: StoredNight) -> None:
        """Put the night at the bottom of a channel, in place of its earlier message."""
        async with self._app.one_at_a_time("posting night", stored.id):
            await self._channels.repost(
                reply, (stored.id, stored.revision), _screen(stored), self._move(stored)
            )

    def _follow_up(self, update: NightUpdate) -> None:
        name = f"night {update.stored.id}"
        if update.stored.reminder_id or update.stored.result_id:
            self._background.start(self._keep_announcements_true(update.stored), f"the messages of {name}")
        if update.unposted:
            self._background.start(self._post_tables(update.stored, update.unposted), f"the tables of {name}")
        for table_id in update.left_over:
            self._background.start(self._call_off(table_id), f"ending a table of {name}")

    async def _note_fault(self, stored: StoredNight, code: int) -> None:
        if code == UNKNOWN_CHANNEL:
            await self.lose_channel(stored.place.guild_id, stored.place.channel_id)
        elif code == UNKNOWN_MESSAGE and stored.night.is_open and stored.place.message_id:
            self.publish(await attending.lose_message(self._app, stored.id, stored.place.message_id))

    async def _write_own_message(self, owed: Owed) -> Letter | None:
        if self._app.one_at_a_time("posting night", owed.about[0]).locked():
            raise NotYet
        stored = await attending.as_shown(self._app, owed.about[0])
        if stored.place.message_id or not stored.night.is_open:
            return None
        return Letter(_screen(stored), on_arrival=partial(self._arrive, stored, owed.channel_id))

    async def _write_announcement(self, kind: Announcement, owed: Owed) -> Letter | None:
        stored = await attending.as_shown(self._app, owed.about[0])
        is_too_late = kind == "reminder" and not isinstance(stored.night.phase, SignUp)
        if is_too_late or (stored.reminder_id if kind == "reminder" else stored.result_id):
            return None
        due = await announcements.worded(self._app, stored, kind)
        screen = announcement(Look(stored.place.locale), due)

        async def remember(message_id: int) -> None:
            self._displays.note_posted(message_id, owed.channel_id, (stored.id, 0), screen)
            if kind == "reminder":
                await gate.change(self._app, stored.id, note=partial(replace, reminder_id=message_id))
            else:
                await gate.change(self._app, stored.id, note=partial(replace, result_id=message_id))

        return Letter(screen, due.pinged, remember)

    async def _keep_announcements_true(self, stored: StoredNight) -> None:
        """A reminder goes with the sign-up, and a result loses the name of whoever deletes their data."""
        channel_id = stored.place.channel_id
        if stored.reminder_id and not isinstance(stored.night.phase, SignUp):
            self._channels.delete_later(channel_id, stored.reminder_id)
            await gate.change(self._app, stored.id, note=partial(replace, reminder_id=None))
        if stored.result_id:
            due = await announcements.worded(self._app, stored, "result")
            screen = announcement(Look(stored.place.locale), due)
            display = self._displays.get(stored.result_id, channel_id)
            self._displays.offer(display, (stored.id, stored.revision), screen)

    async def _arrive(self, stored: StoredNight, channel_id: int, message_id: int) -> None:
        await self._channels.move_to(Posted(message_id, channel_id), self._move(stored))

    def _move(self, stored: StoredNight) -> Move:
        async def store(now: Posted) -> Posted | None:
            channel_id = now.channel_id or stored.place.channel_id
            self.publish(await attending.place(self._app, stored.id, channel_id, now.message_id))
            return stored.place.posted

        return Move(store)

    async def _post_tables(self, stored: StoredNight, table_ids: Sequence[int]) -> None:
        if (posting := self._app.one_at_a_time("posting tables", stored.id)).locked():
            return
        async with posting, asyncio.TaskGroup() as posts:
            for table_id in table_ids:
                update = await table_gate.change(self._app, table_id)
                assert update.table.at_night
                thread = await self._thread_for(stored, update.table.at_night.number)
                posts.create_task(self._introduce(stored, update, thread))

    async def _introduce(self, stored: StoredNight, update: Update, thread: int | None) -> None:
        channel_id = await self._tables.introduce(update, *filter(None, (thread, stored.place.channel_id)))
        if thread and channel_id == stored.place.channel_id:
            self.publish(await attending.forget_thread(self._app, stored.id, thread))

    async def _thread_for(self, stored: StoredNight, number: int) -> int | None:
        """The table's thread. A new one is stored before it is used, so that no crash hides the table."""
        if known := stored.threads.get(number):
            return known
        name = thread_name(Look(stored.place.locale), number)
        if thread := await self._channels.open_thread(stored.place.channel_id, name):
            store = partial(attending.remember_thread, self._app, stored.id, number, thread)
            self.publish(await until_stored(store))
        return thread

    async def _call_off(self, table_id: int) -> None:
        self._tables.publish(await table_gate.apply(self._app, table_id, NightOver()))


def _screen(stored: StoredNight) -> Screen:
    return night_screen(Look(stored.place.locale), stored)


class NightWaker(Waker):
    def __init__(self, runtime: Runtime, shelf: Shelf[StoredNight]) -> None:
        super().__init__(runtime.app, runtime.shards, shelf, "nights")
        self._nights, self._tables = runtime.part(LiveNights), runtime.part(LiveTables)

    async def wake(self, night_id: int, /, *, is_due: bool, is_swept: bool) -> None:
        stored = await attending.as_shown(self.app, night_id)
        if self.app.outages.is_cut_off(stored.place.guild_id):
            await self.postpone(night_id, LOOK_EVERY)
            return
        self._nights.publish(await gate.change(self.app, night_id, Tick()), checks_message=is_due)
        if is_swept:
            # A table that ended as the bot went down has no wake of its own left.
            self._tables.redraw_later(stored.table_ids)

    async def resume(self, night_id: int, /) -> None:
        self._nights.publish(await gate.change(self.app, night_id, Tick()))
