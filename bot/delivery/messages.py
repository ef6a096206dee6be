"""Screens in the form that discord.py sends."""

import asyncio
import io
from typing import Any

import aiohttp
import discord

from bot.ui.screen import Screen, button_id, split_to_fit

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
NO_MENTIONS = discord.AllowedMentions.none()
_PICTURE = "picture.png"
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value


class _Buttons(discord.ui.View):
    """Only drawn. Presses are routed by their id, so no view is kept in memory and none can time out."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._rows = screen.rows

    def is_finished(self) -> bool:
        return True

    def to_components(self) -> list[dict[str, Any]]:
        return [
            {
                "type": _ROW,
                "components": [
                    {
                        "type": _BUTTON,
                        "style": int(button.tone),
                        "label": button.label,
                        "custom_id": button_id(button.press),
                        "disabled": not button.enabled,
                    }
                    for button in row
                ],
            }
            for row in self._rows
        ]


async def message_parts(screen: Screen, *, editing: bool) -> dict[str, Any]:
    files = (
        [discord.File(io.BytesIO(screen.attachment[1]), screen.attachment[0])] if screen.attachment else []
    )
    if screen.picture:
        drawn = await asyncio.to_thread(screen.picture)
        files.append(discord.File(io.BytesIO(drawn), _PICTURE, description=screen.picture_text))
    parts = {
        "content": None if screen.title else screen.text,
        "embeds": [_embed(screen)] if screen.title else [],
        "view": _Buttons(screen),
        "allowed_mentions": NO_MENTIONS,
    }
    if editing:
        return parts | {"attachments": files}
    return parts | {"files": files} if files else parts


def _embed(screen: Screen) -> discord.Embed:
    description, overflow = split_to_fit(screen.text)
    embed = discord.Embed(title=screen.title, description=description, colour=screen.colour)
    for name, value in (*overflow, *screen.fields):
        embed.add_field(name=name, value=value, inline=False)
    if screen.footer:
        embed.set_footer(text=screen.footer)
    if screen.picture:
        embed.set_image(url=f"attachment://{_PICTURE}")
    return embed
