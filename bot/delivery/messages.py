"""Screens in the form that discord.py sends."""

import asyncio
import io
from collections.abc import Callable, Mapping
from typing import Any

import aiohttp
import discord

from bot.ui.markup import with_mentions, with_text_signs
from bot.ui.screen import Screen, Tone, button_id, split_to_fit

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
NO_MENTIONS = discord.AllowedMentions.none()
_PICTURE = "picture.png"
_STYLES = {tone: discord.ButtonStyle(tone) for tone in Tone}


async def message_parts(
    screen: Screen, *, editing: bool, command_ids: Mapping[str, int] | None = None
) -> dict[str, Any]:
    def finished(text: str) -> str:
        return with_text_signs(with_mentions(text, command_ids or {}))

    files = (
        [discord.File(io.BytesIO(screen.attachment[1]), screen.attachment[0])] if screen.attachment else []
    )
    if screen.picture:
        drawn = await asyncio.to_thread(screen.picture)
        files.append(discord.File(io.BytesIO(drawn), _PICTURE, description=screen.picture_text))
    parts = {
        "content": None if screen.title else finished(screen.text),
        "embeds": [_embed(screen, finished)] if screen.title else [],
        "view": _buttons(screen),
        "allowed_mentions": NO_MENTIONS,
    }
    if editing:
        return parts | {"attachments": files}
    return parts | {"files": files} if files else parts


def _buttons(screen: Screen) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(screen.rows):
        for button in row:
            view.add_item(
                discord.ui.Button(
                    style=_STYLES[button.tone],
                    label=with_text_signs(button.label),
                    custom_id=button_id(button.press),
                    disabled=not button.enabled,
                    row=number,
                )
            )
    # Presses are routed by their id, and discord.py does not keep a view that has been stopped.
    view.stop()
    return view


def _embed(screen: Screen, finished: Callable[[str], str]) -> discord.Embed:
    description, overflow = split_to_fit(finished(screen.text))
    embed = discord.Embed(title=screen.title, description=description, colour=screen.colour)
    for name, value in (*overflow, *screen.fields):
        embed.add_field(name=name, value=finished(value), inline=False)
    if screen.footer:
        embed.set_footer(text=screen.footer)
    if screen.picture:
        embed.set_image(url=f"attachment://{_PICTURE}")
    return embed
