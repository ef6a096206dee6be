"""Edits an interaction's message with nothing but its token.

Most of the bot's requests are these. discord.py's own method keeps the whole interaction in memory and
parses each answer into a message, so this goes straight to the layer below it.
"""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context


def editor_of(interaction: discord.Interaction[Any]) -> Callable[..., Awaitable[None]]:
    application_id, token, session = interaction.application_id, interaction.token, interaction._session

    async def edit(**parts: Any) -> None:
        with handle_message_parameters(**parts) as request:
            await async_context.get().edit_original_interaction_response(
                application_id,
                token,
                session=session,
                payload=request.payload,
                multipart=request.multipart,
                files=request.files,
            )

    return edit
