"""The answer to one interaction: always in time, and never public when it is meant to be private."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord

from bot.delivery.messages import SEND_ERRORS, message_parts
from bot.delivery.wall_clock import now
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
"""Half of Discord's three seconds. The other half is for the way here and back."""
TOKEN_SECONDS = 14.5 * 60


@dataclass(frozen=True, slots=True)
class Token:
    """Edits one message without a permission and outside the bot's rate limit, until it expires."""

    message_id: int
    edit: Callable[..., Awaitable[Any]]
    expires: float


class Reply:
    def __init__(
        self, interaction: discord.Interaction[Any], command_ids: Mapping[str, int], *, private: bool
    ) -> None:
        """`private` is the kind of answer that a slash command most likely gives, for a deferral."""
        self._interaction, self._command_ids = interaction, command_ids
        self._deferred_privately = private
        self._is_thinking = False
        self._expires = now() + TOKEN_SECONDS
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)

    @property
    def is_unanswered(self) -> bool:
        return self._deferral is None and not self._interaction.response.is_done()

    def token_for_pressed_message(self) -> Token | None:
        """Known once the press is answered with an update or a deferral."""
        interaction = self._interaction
        if interaction.message is None or not interaction.response.is_done():
            return None
        return Token(interaction.message.id, interaction.edit_original_response, self._expires)

    async def acknowledge(self) -> None:
        """Make sure that Discord has an answer, without showing anything new."""
        if await self._take_first_answer():
            await self._defer()

    async def update(self, screen: Screen) -> None:
        """Replace the message whose button was pressed."""
        parts = await message_parts(screen, editing=True, command_ids=self._command_ids)
        if await self._take_first_answer():
            await self._interaction.response.edit_message(**parts)
        else:
            await self._interaction.edit_original_response(**parts)

    async def send(self, screen: Screen, *, private: bool = True) -> Token:
        interaction = self._interaction
        parts = await message_parts(screen, editing=False, command_ids=self._command_ids)
        if await self._take_first_answer():
            answer = await interaction.response.send_message(**parts, ephemeral=private)
            message_id = answer.message_id or (await interaction.original_response()).id
            return Token(message_id, interaction.edit_original_response, self._expires)
        was_thinking, self._is_thinking = self._is_thinking, False
        if was_thinking and private == self._deferred_privately:
            parts["attachments"] = parts.pop("files", [])
            original = await interaction.edit_original_response(**parts)
            return Token(original.id, interaction.edit_original_response, self._expires)
        if was_thinking:
            # A first follow-up would fill in the deferral and be as public as that was.
            await interaction.edit_original_response(content="…")
        message = await interaction.followup.send(**parts, ephemeral=private, wait=True)
        if was_thinking:
            with suppress(*SEND_ERRORS):
                await interaction.delete_original_response()
        return Token(message.id, message.edit, self._expires)

    async def tell(self, text: str) -> None:
        await self.send(Screen(text=text))

    async def _take_first_answer(self) -> bool:
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        return not self._interaction.response.is_done()

    def _start_deferring(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        is_command = self._interaction.message is None
        try:
            await self._interaction.response.defer(ephemeral=self._deferred_privately, thinking=is_command)
            self._is_thinking = is_command
        except SEND_ERRORS as error:
            log.warning("Interaction %d could not be deferred: %s", self._interaction.id, describe(error))


def describe(error: BaseException) -> str:
    """Without the error's own text, which can hold a token in a URL."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
