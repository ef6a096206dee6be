"""Messages that show a game. Each is edited by one writer at a time, and only its newest screen waits."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.core.app import Recent
from bot.core.screen import Screen
from bot.delivery.background import Background
from bot.delivery.clock import now, sleep
from bot.delivery.messages import Keypad, message_parts
from bot.delivery.pace import Lane, Pace
from bot.delivery.reply import TOKEN_SECONDS, Reply, Token
from bot.delivery.requests import SEND_ERRORS, Backoff, describe, is_passing, is_refused_screen

log = logging.getLogger(__name__)

Version = tuple[int, int]
"""A game's id and revision. A message that goes on to a new game goes on to a higher id."""

EDITING = Backoff(0.5, 10)
PATIENCE = 1.0
"""How long a press waits for the edit before it."""
RENEW_AFTER = 60
"""A younger token is not worth a second request."""
SETTLING = 3.0
"""For this long after a message is posted, Discord's apps may go back from an edit to what was posted."""
REFUSAL_SECONDS = 5 * 60
"""Refusals count towards a ban, so a message that met one is not tried more often than this."""
UNKNOWN_MESSAGE = 10008
MOST_REMEMBERED = 200_000


@dataclass(slots=True, eq=False)
class _Writer:
    """The right to edit a message. A press can take it from a writer that is held up."""

    sent_at: float | None = None
    """When it sent the request that is still under way, if there is one."""
    takeover: asyncio.TimerHandle | None = None

    @property
    def is_about_to_finish(self) -> bool:
        return self.sent_at is not None and now() - self.sent_at < PATIENCE


@dataclass(slots=True, eq=False)
class Display:
    message_id: int
    channel_id: int | None
    """None for a private message, which only a token can edit."""
    has_bot: bool = True
    """Where the bot is no member, a public message needs a token too."""
    version: Version = (0, 0)
    waiting: Screen | None = None
    shown: int | None = None
    """The hash of the screen that Discord has or is being sent. None when in doubt."""
    confirmed: Version = (0, 0)
    token: Token | None = None
    writer: _Writer | None = None
    requests: int = 0
    """How many edits are under way, overtaken ones included."""
    last_sent: Screen | None = None
    """The newest screen sent. It is kept while an older edit may still land on top of it."""
    fault: int | None = None
    """Discord's code for a refusal that would repeat. Nothing is sent until its cause may have gone."""
    refused_at: float = 0
    settles_at: float = 0
    sent_unsettled: Screen | None = None
    """The last edit, if it was sent before the message had settled. `repeat` waits to send it again."""
    repeat: asyncio.Task[None] | None = None
    on_fault: Callable[[int], Awaitable[None]] | None = None
    on_confirmed: Callable[[], None] | None = None
    keypad: Keypad = field(default_factory=Keypad)

    @property
    def is_busy(self) -> bool:
        return self.writer is not None

    @property
    def live_token(self) -> Token | None:
        return self.token if self.token and now() < self.token.expires else None

    @property
    def can_be_edited(self) -> bool:
        return self.fault is None and bool((self.channel_id and self.has_bot) or self.live_token)

    def put(self, version: Version, screen: Screen) -> None:
        if version >= self.version:
            self.version, self.waiting = version, screen

    def confirm(self, version: Version) -> None:
        self.confirmed = version
        if self.on_confirmed:
            self.on_confirmed()


class Displays:
    def __init__(self, client: discord.Client, background: Background, pace: Pace) -> None:
        self._client, self._background, self._pace = client, background, pace
        self.command_ids: dict[str, int] = {}
        """The ids that mentions of commands need, by name. They are filled in when the bot starts."""
        self.behind = 0
        """How many messages have an edit under way or waiting."""
        self._known: Recent[Display] = Recent(now, MOST_REMEMBERED)
        self._refused: Recent[Display] = Recent(now, MOST_REMEMBERED)
        self._lanes: Recent[Lane] = Recent(now, MOST_REMEMBERED)

    def get(self, message_id: int, channel_id: int | None) -> Display:
        return self._known.use(message_id, lambda: Display(message_id, channel_id))

    def pressed(self, message: discord.Message) -> Display:
        return self.get(message.id, None if message.flags.ephemeral else message.channel.id)

    def adopt(self, token: Token, channel_id: int | None, version: Version, screen: Screen) -> Display:
        """Take charge of a message that has just been sent."""
        display = self.get(token.message_id, None if token.is_private else channel_id)
        if not display.token:
            display.token, display.shown = token, hash(screen)
            display.version = display.confirmed = version
            display.settles_at = now() + SETTLING
        return display

    def note_posted(self, message_id: int, channel_id: int, version: Version, screen: Screen) -> None:
        """Take charge of a message that the bot has just posted by itself."""
        display = self.get(message_id, channel_id)
        if display.shown is None and not display.is_busy:
            display.shown, display.version, display.confirmed = hash(screen), version, version
            display.settles_at = now() + SETTLING

    def retire(self, message_id: int) -> Token | None:
        """Stop editing a message that is about to be deleted. Gives its token, if that still lives."""
        if display := self._known.get(message_id):
            display.fault, display.on_fault = UNKNOWN_MESSAGE, None
        return display.live_token if display else None

    def offer(self, display: Display, version: Version, screen: Screen) -> None:
        """Show the screen soon, unless a newer one comes first."""
        display.put(version, screen)
        if display.fault not in (None, UNKNOWN_MESSAGE) and abs(now() - display.refused_at) > REFUSAL_SECONDS:
            display.fault = None
        if not display.is_busy:
            self._take_over(display)

    def try_again(self, guild: discord.Guild) -> None:
        """Edit a server's refused messages again, since the cause may have gone."""
        for display in self._refused.drop_where(
            lambda each: bool(guild.get_channel_or_thread(each.channel_id or 0))
        ):
            if display.fault not in (None, UNKNOWN_MESSAGE):
                display.fault = None
                self._take_over(display)

    def renew_by(self, reply: Reply, message: discord.Message) -> None:
        """Whatever the press on this message is answered with, its token will edit the message."""
        display = self.pressed(message)
        if not display.token or display.token.expires - now() < TOKEN_SECONDS - RENEW_AFTER:
            reply.keep_pressed_message(lambda token: self._renew(display, token))

    async def answer(self, reply: Reply, display: Display, version: Version, screen: Screen) -> None:
        """Show the screen as the answer to a press on its message."""
        display.put(version, screen)
        display.fault = None
        is_free, error = not (display.writer and display.writer.is_about_to_finish), None
        if is_free and display.waiting and reply.is_unanswered:
            writer = self._appoint(display)
            try:
                error = await self._write(display, writer, partial(reply.update, keypad=display.keypad))
            finally:
                self._dismiss(display, writer)
        await reply.acknowledge()
        self._renew(display, reply.token_for_pressed_message())
        if error and is_refused_screen(error):
            raise error

    def _renew(self, display: Display, token: Token | None) -> None:
        if token:
            display.token, display.fault = token, None
        writer = display.writer
        if not (writer and writer.is_about_to_finish):
            self._take_over(display)
        elif display.waiting and not writer.takeover:
            writer.takeover = asyncio.get_running_loop().call_later(PATIENCE, self._overtake, display, writer)

    def _overtake(self, display: Display, writer: _Writer) -> None:
        if display.writer is writer:
            self._take_over(display)

    def _take_over(self, display: Display) -> None:
        if display.waiting and display.can_be_edited:
            flush = self._flush(display, self._appoint(display))
            self._background.start(flush, f"updating message {display.message_id}")

    def _appoint(self, display: Display) -> _Writer:
        self.behind += not display.is_busy
        display.writer = _Writer()
        return display.writer

    def _dismiss(self, display: Display, writer: _Writer) -> None:
        if display.writer is writer:
            self.behind -= 1
            display.writer = None

    async def _flush(self, display: Display, writer: _Writer) -> None:
        failures = 0
        try:
            # The answer to the press behind this edit leaves first.
            await asyncio.sleep(0)
            while _has_work(display, writer):
                if self._pace.ban.is_on:
                    await self._pace.ban.lifted()
                    continue
                token = display.live_token
                error = await self._edit(display, writer, token)
                if error is None or display.writer is not writer or is_refused_screen(error):
                    failures = 0
                elif is_passing(error):
                    # A second Display of this message would not know of this writer.
                    self._known.put(display.message_id, display)
                    failures += 1
                    await asyncio.sleep(EDITING.pause(failures) * random.uniform(0.75, 1))
                else:
                    await self._give_up_route(display, token, error)
        finally:
            self._dismiss(display, writer)

    async def _edit(self, display: Display, writer: _Writer, token: Token | None) -> Exception | None:
        if token:
            return await self._write(display, writer, partial(self._send, display, token.edit))
        if not display.channel_id:
            return None
        channel = self._client.get_partial_messageable(display.channel_id)
        async with (lane := self._lanes.use(channel.id, Lane)):
            if _has_work(display, writer):
                await lane.make_room(display.message_id)
                await self._pace.wait()
            if _has_work(display, writer):
                edit = channel.get_partial_message(display.message_id).edit
                return await self._write(display, writer, partial(self._send, display, edit))
        return None

    async def _send(self, display: Display, edit: Callable[..., Awaitable[object]], screen: Screen) -> None:
        parts = await message_parts(screen, editing=True, command_ids=self.command_ids, keypad=display.keypad)
        await edit(**parts)

    async def _write(
        self, display: Display, writer: _Writer, send: Callable[[Screen], Awaitable[None]]
    ) -> Exception | None:
        screen, version = display.waiting, display.version
        assert screen is not None
        display.waiting, display.last_sent, display.shown = None, screen, hash(screen)
        display.requests += 1
        writer.sent_at, failure = now(), None
        self._repeat_if_unsettled(display, screen)
        try:
            await send(screen)
        except SEND_ERRORS as error:
            log.warning("Message %d was not updated: %s", display.message_id, describe(error))
            failure = error
        except BaseException:
            display.shown = None
            raise
        finally:
            display.requests -= 1
            if writer.takeover:
                writer.takeover.cancel()
            writer.sent_at = writer.takeover = None
        if failure and is_refused_screen(failure):
            # It would be refused again, so no clock may wait for it. The next screen may pass.
            display.shown = None
            display.confirm(version)
        elif failure or display.writer is not writer:
            # An overtaken edit may have landed last, so the newest screen is sent again.
            display.waiting, display.shown = display.waiting or display.last_sent, None
            if not display.is_busy:
                self._take_over(display)
        else:
            display.confirm(version)
        if not display.requests:
            display.last_sent = None
        return failure

    def _repeat_if_unsettled(self, display: Display, screen: Screen) -> None:
        async def repeat() -> None:
            await sleep(self._client, min(early, SETTLING), woken_by=f"settling_of_{display.message_id}")
            newest = display.sent_unsettled
            display.settles_at, display.sent_unsettled, display.repeat = 0, None, None
            if newest:
                display.shown = None
                self.offer(display, display.version, display.waiting or newest)

        early = display.settles_at - now()
        display.sent_unsettled = screen if early > 0 else None
        if early > 0 and not display.repeat:
            display.repeat = asyncio.create_task(repeat())

    async def _give_up_route(self, display: Display, token: Token | None, error: Exception) -> None:
        code = getattr(error, "code", 0)
        if token and code != UNKNOWN_MESSAGE:
            if display.token is token:
                display.token = None
        elif token or not display.live_token:
            display.fault, display.refused_at = code, now()
            self._refused.put(display.message_id, display)
            if display.on_fault:
                await display.on_fault(code)


def _has_work(display: Display, writer: _Writer) -> bool:
    if display.writer is not writer or not display.waiting:
        return False
    if hash(display.waiting) == display.shown and not display.requests:
        display.waiting = None
        display.confirm(display.version)
        return False
    return display.can_be_edited
