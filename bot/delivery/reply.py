"""The answer to one interaction: always in time, and never public when it is meant to be private."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord

from bot.core.controls import leading_back
from bot.core.screen import Button, Screen
from bot.delivery import permissions
from bot.delivery.clock import now
from bot.delivery.messages import Keypad, buttons_on, message_parts
from bot.delivery.requests import COUNTERS, SECOND_COPY, SEND_ERRORS, describe, is_passing

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
"""Half of Discord's three seconds. The other half is for the way here and back."""
TOKEN_SECONDS = 14.5 * 60
ALREADY_ANSWERED = 40060
_OWN_RETRY_AFTER = 1
"""Seconds before discord.py repeats an answer after a 5xx, when it can meet its own first one."""


@dataclass(frozen=True, slots=True)
class Token:
    """Edits one message without a permission and outside the bot's rate limit, until it expires."""

    message_id: int
    edit: Callable[..., Awaitable[Any]]
    expires: float
    is_private: bool = False
    """Discord can make a message private that was meant for everyone."""
    delete: Callable[[], Awaitable[None]] | None = None


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction[Any],
        command_ids: Mapping[str, int],
        *,
        private: bool,
        post: Callable[[int, Screen], Awaitable[int]] | None = None,
    ) -> None:
        """`private` is the kind of answer that a slash command most likely gives, for a deferral.

        `post` sends a message to a channel as the bot.
        """
        self.interaction, self._command_ids, self._post = interaction, command_ids, post
        self._deferred_privately = private
        self._is_thinking = self._has_tried = self._is_answered = False
        self._pressed_token: Token | None = None
        self._on_pressed_token: Callable[[Token], None] | None = None
        self.way_back: Button | None = None
        """Leads to the list that the pressed message was. It stays from page to page, but not on a game."""
        self._arrived = now()
        self._expires = self._arrived + TOKEN_SECONDS
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)

    @property
    def is_unanswered(self) -> bool:
        return self._deferral is None and not self._is_done

    def token_for_pressed_message(self) -> Token | None:
        """The means to edit the pressed message, once the press is answered with an update or a deferral."""
        return self._pressed_token

    def keep_pressed_message(self, on_token: Callable[[Token], None]) -> None:
        """A new message will be sent as a follow-up, which leaves the token to the pressed one."""
        self._on_pressed_token = on_token

    async def acknowledge(self) -> None:
        """Make sure that Discord has an answer, without showing anything new."""
        if await self._take_first_answer():
            await self._defer()

    @property
    def is_in_a_list(self) -> bool:
        """Whether the pressed message is a list, or a page that was opened from one."""
        return bool(self.way_back or self._earlier_way_back())

    async def update(self, screen: Screen, keypad: Keypad | None = None) -> None:
        """Replace the message whose button was pressed."""
        if keypad is None and (back := self.way_back or self._earlier_way_back()):
            screen = leading_back(screen, back)
        if screen.picture or self._deferral:
            # While this waits for a deferral, another edit could relabel the keypad.
            keypad = None
        parts = await message_parts(screen, editing=True, command_ids=self._command_ids, keypad=keypad)
        if await self._take_first_answer():
            await self._answer(self.interaction.response.edit_message(**parts))
            self._hold_pressed_message()
        else:
            await self.interaction.edit_original_response(**parts)

    async def send(self, screen: Screen, *, private: bool = True) -> Token:
        """A new message. This is the one way for a command or button to post a public one, too."""
        if not private and (posted := await self._post_apart(screen)):
            return posted
        interaction = self.interaction
        parts = await message_parts(screen, editing=False, command_ids=self._command_ids)
        if self._on_pressed_token:
            await self.acknowledge()
        if await self._take_first_answer():
            answer = await self._answer(interaction.response.send_message(**parts, ephemeral=private))
            if isinstance(answer, discord.InteractionCallbackResponse) and answer.message_id:
                return self._token_for_original(answer.message_id, private or answer.is_ephemeral())
            original = await interaction.original_response()
            return self._token_for_original(original.id, private or original.flags.ephemeral)
        was_thinking, self._is_thinking = self._is_thinking, False
        # Filling in a deferral is an edit, which pings nobody.
        if was_thinking and private == self._deferred_privately and not screen.call:
            parts["attachments"] = parts.pop("files", [])
            original = await interaction.edit_original_response(**parts)
            return self._token_for_original(original.id, private or original.flags.ephemeral)
        if was_thinking:
            # A first follow-up would fill in the deferral and be as public as that was.
            await interaction.edit_original_response(content="…")
        message = await interaction.followup.send(**parts, ephemeral=private, wait=True)
        if was_thinking:
            with suppress(*SEND_ERRORS):
                await interaction.delete_original_response()
        return Token(
            message.id, message.edit, self._expires, private or message.flags.ephemeral, message.delete
        )

    async def tell(self, text: str) -> None:
        await self.send(Screen(text=text))

    @property
    def _is_done(self) -> bool:
        return self._is_answered or self.interaction.response.is_done()

    def _earlier_way_back(self) -> Button | None:
        found = (
            each for each in buttons_on(self.interaction.message) if each.press.action.startswith("back-")
        )
        return None if ":back-" in (self.interaction.custom_id or "") else next(found, None)

    async def _post_apart(self, screen: Screen) -> Token | None:
        """Post through the channel, since an answer to a private button looks like a reply to nothing."""
        pressed = self.interaction.message
        if not (
            self._post and pressed and pressed.flags.ephemeral and permissions.may_post(self.interaction)
        ):
            return None
        try:
            message_id = await self._post(pressed.channel.id, screen)
        except SEND_ERRORS as error:
            log.warning(
                "Interaction %d could not post in its channel: %s", self.interaction.id, describe(error)
            )
            return None
        channel = self.interaction.client.get_partial_messageable(pressed.channel.id)
        return Token(message_id, channel.get_partial_message(message_id).edit, expires=0)

    def _token_for_original(self, message_id: int, is_private: bool) -> Token:
        edit, delete = self.interaction.edit_original_response, self.interaction.delete_original_response
        return Token(message_id, edit, self._expires, is_private, delete)

    def _hold_pressed_message(self) -> None:
        if pressed := self.interaction.message:
            self._pressed_token = self._token_for_original(pressed.id, pressed.flags.ephemeral)
            if self._on_pressed_token:
                self._on_pressed_token(self._pressed_token)

    async def _answer(self, request: Awaitable[object]) -> object:
        """Make the first answer. If its confirmation is lost, ask Discord whether it arrived."""
        # After an earlier try, what has arrived could be that one's message, and a public one.
        is_first_try, self._has_tried = not self._has_tried, True
        asked = now()
        try:
            answer = await request
        except SEND_ERRORS as error:
            was_answered = getattr(error, "code", 0) == ALREADY_ANSWERED
            if not (is_first_try and (is_passing(error) or was_answered)):
                raise
            if was_answered and now() - asked < _OWN_RETRY_AFTER:
                log.warning(
                    "Interaction %d was already answered. Most likely %s. Stop it, or reset the token.",
                    self.interaction.id,
                    SECOND_COPY,
                )
            try:
                answer = await self.interaction.original_response()
            except SEND_ERRORS:
                raise error from None
        self._is_answered = True
        if COUNTERS.on_answer:
            COUNTERS.on_answer(max(0, now() - self._arrived))
        return answer

    async def _take_first_answer(self) -> bool:
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        return not self._is_done

    def _start_deferring(self) -> None:
        COUNTERS.deferrals += 1
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        response, is_command = self.interaction.response, self.interaction.message is None
        try:
            await self._answer(response.defer(ephemeral=self._deferred_privately, thinking=is_command))
        except SEND_ERRORS as error:
            log.warning("Interaction %d could not be deferred: %s", self.interaction.id, describe(error))
        else:
            self._is_thinking = is_command
            self._hold_pressed_message()
