"""Messages that show a game. Each has one request under way at most, and only its newest screen waits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from http import HTTPStatus

import discord

from bot.delivery.background import Background
from bot.delivery.messages import SEND_ERRORS, message_parts
from bot.delivery.pace import Pace
from bot.delivery.reply import Reply, Token, describe
from bot.delivery.wall_clock import now
from bot.services.app import Press
from bot.services.recent import Recent
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

Version = tuple[int, int]
"""A game's id and revision. A message that goes on to a new game goes on to a higher id."""

RETRY_AFTER = 0.5
UNKNOWN_MESSAGE = 10008
MOST_REMEMBERED = 200_000


@dataclass(slots=True, eq=False)
class Display:
    message_id: int
    channel_id: int | None
    """None for a private message, which only a token can edit."""
    version: Version = (0, 0)
    waiting: Screen | None = None
    shown: int | None = None
    """The hash of the screen that Discord has."""
    token: Token | None = None
    is_busy: bool = False
    fault: int | None = None
    """Discord's code for a refusal that would repeat. Nothing is sent until a press shows that it is over."""
    on_fault: Callable[[int], Awaitable[None]] | None = None
    last_pick: tuple[Press, float] | None = None

    def put(self, version: Version, screen: Screen) -> None:
        if version >= self.version:
            self.version, self.waiting = version, screen


class Displays:
    def __init__(self, client: discord.Client, background: Background, pace: Pace) -> None:
        self._client, self._background, self._pace = client, background, pace
        self.command_ids: dict[str, int] = {}
        """By name, for mentions. Filled in when the bot starts."""
        self._known: Recent[Display] = Recent(now, MOST_REMEMBERED)

    def get(self, message_id: int, channel_id: int | None) -> Display:
        return self._known.use(message_id, lambda: Display(message_id, channel_id))

    def pressed(self, message: discord.Message) -> Display:
        return self.get(message.id, None if message.flags.ephemeral else message.channel.id)

    def adopt(self, token: Token, channel_id: int | None, version: Version, screen: Screen) -> Display:
        """Take charge of a message that has just been sent."""
        display = self.get(token.message_id, channel_id)
        if not display.token:
            display.token, display.version, display.shown = token, version, hash(screen)
        return display

    def offer(self, display: Display, version: Version, screen: Screen) -> None:
        """Show the screen soon, unless a newer one comes first."""
        display.put(version, screen)
        if not display.is_busy and display.waiting and display.fault is None:
            display.is_busy = True
            self._background.start(self._flush(display), f"updating message {display.message_id}")

    async def answer(self, reply: Reply, display: Display, version: Version, screen: Screen) -> None:
        """Show the screen as the answer to a press on its message."""
        display.put(version, screen)
        display.fault = None
        if display.is_busy:
            await reply.acknowledge()
            display.token = reply.token_for_pressed_message() or display.token
            self.offer(display, version, screen)
            return
        display.is_busy = True
        try:
            if display.waiting and reply.is_unanswered:
                await self._write(display, reply.update)
            await reply.acknowledge()
            display.token = reply.token_for_pressed_message() or display.token
        finally:
            await self._flush(display)

    async def _flush(self, display: Display) -> None:
        has_retried = False
        try:
            while display.waiting and display.fault is None:
                token = display.token if display.token and now() < display.token.expires else None
                if hash(display.waiting) == display.shown or not (token or display.channel_id):
                    display.waiting = None
                elif error := await self._edit(display, token):
                    if _would_repeat(error):
                        await self._give_up_route(display, token, error)
                    elif has_retried:
                        return
                    else:
                        has_retried = True
                        await asyncio.sleep(RETRY_AFTER)
        finally:
            display.is_busy = False

    async def _edit(self, display: Display, token: Token | None) -> Exception | None:
        if token:
            edit = token.edit
        else:
            await self._pace.wait()
            channel = self._client.get_partial_messageable(display.channel_id or 0)
            edit = channel.get_partial_message(display.message_id).edit

        async def send(screen: Screen) -> None:
            await edit(**await message_parts(screen, editing=True, command_ids=self.command_ids))

        return await self._write(display, send)

    async def _write(self, display: Display, send: Callable[[Screen], Awaitable[None]]) -> Exception | None:
        screen, display.waiting = display.waiting, None
        assert screen is not None
        try:
            await send(screen)
        except SEND_ERRORS as error:
            log.warning("Message %d was not updated: %s", display.message_id, describe(error))
            display.waiting, display.shown = display.waiting or screen, None
            return error
        display.shown = hash(screen)
        return None

    async def _give_up_route(self, display: Display, token: Token | None, error: Exception) -> None:
        code = getattr(error, "code", 0)
        if token and code != UNKNOWN_MESSAGE:
            if display.token is token:
                display.token = None
            return
        display.fault = code
        if display.on_fault:
            await display.on_fault(code)


def _would_repeat(error: Exception) -> bool:
    if not isinstance(error, discord.HTTPException) or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return False
    return error.status != HTTPStatus.TOO_MANY_REQUESTS or bool(error.code)
