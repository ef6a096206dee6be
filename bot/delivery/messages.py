"""Screens in the form that discord.py sends."""

import asyncio
import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from typing import Any

import discord

from bot.core.model import Invitee
from bot.core.presses import button_id, read_button_id
from bot.core.screen import Button, Screen, Tone, split_to_fit

_BARE_SIGN = re.compile("[♣♦♥♠](?![\ufe0e\ufe0f])")
# A player's name cannot hold one, because its backticks are escaped.
_COMMAND = re.compile(r"(?<!\\)`/(([a-z]+)(?: [a-z]+)?)`")
NO_MENTIONS = discord.AllowedMentions.none()
_PICTURE = "picture.png"
_STYLES = {tone: discord.ButtonStyle(tone) for tone in Tone}


def with_text_signs(text: str) -> str:
    """A phone draws a bare suit sign as an emoji, and ♠ and ♣ then vanish on the dark theme."""
    # Looking for each sign is many times quicker than the pattern, on the long texts of emojis.
    has_sign = "♣" in text or "♦" in text or "♥" in text or "♠" in text
    return _BARE_SIGN.sub(lambda sign: sign[0] + "\ufe0e", text) if has_sign else text


def with_mentions(text: str, command_ids: Mapping[str, int]) -> str:
    """Commands that are written as code become mentions, which can be tapped.

    >>> with_mentions("Try `/sevens hand` or `/help`.", {"sevens": 7})
    'Try </sevens hand:7> or `/help`.'
    """

    def mention(found: re.Match[str]) -> str:
        return f"</{found[1]}:{command_ids[found[2]]}>" if found[2] in command_ids else found[0]

    return _COMMAND.sub(mention, text) if "`/" in text else text


_label = lru_cache(1024)(with_text_signs)


class Keypad:
    """A message's buttons. While they keep their places, relabelling is cheaper than new ones."""

    def __init__(self) -> None:
        self._row_lengths: list[int] | None = None
        self._buttons: list[discord.ui.Button[Any]] = []
        self._shown: list[Button] = []

    def showing(self, screen: Screen) -> discord.ui.View:
        if (row_lengths := [len(row) for row in screen.rows]) != self._row_lengths:
            self._lay_out(row_lengths)
        before, self._shown = self._shown, list(chain(*screen.rows))
        for sent, button, old in zip_longest(self._buttons, self._shown, before):
            if button != old:
                sent.label, sent.custom_id = _label(button.label), button_id(button.press)
                sent.style, sent.disabled = _STYLES[button.tone], not button.enabled
        return self._view

    def _lay_out(self, row_lengths: list[int]) -> None:
        self._row_lengths, self._shown, self._view = row_lengths, [], discord.ui.View(timeout=None)
        self._buttons = [
            discord.ui.Button(custom_id="", row=row)
            for row, length in enumerate(row_lengths)
            for _ in range(length)
        ]
        for button in self._buttons:
            self._view.add_item(button)
        # Presses are routed by their id, and discord.py does not keep a view that has been stopped.
        self._view.stop()


async def message_parts(
    screen: Screen,
    *,
    editing: bool,
    command_ids: Mapping[str, int] | None = None,
    keypad: Keypad | None = None,
) -> dict[str, Any]:
    """The arguments for sending a screen. If `keypad` is shared, send them before awaiting anything else."""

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
        "view": (keypad or Keypad()).showing(screen),
        "allowed_mentions": NO_MENTIONS,
    }
    if editing:
        if screen.keeps_call:
            del parts["content"]
        return parts | {"attachments": files}
    if screen.call:
        parts |= {"content": screen.call.text, "allowed_mentions": only(screen.call.invitees)}
    return parts | {"files": files} if files else parts


def buttons_on(message: discord.Message | None) -> Iterator[Button]:
    for row in message.components if message else ():
        for each in row.children if isinstance(row, discord.ActionRow) else ():
            if isinstance(each, discord.Button) and (press := read_button_id(each.custom_id or "")):
                yield Button(each.label or "", press)


def only(invitees: Sequence[Invitee]) -> discord.AllowedMentions:
    users, roles = (
        [discord.Object(each.id) for each in invitees if each.is_role is kind] for kind in (False, True)
    )
    return discord.AllowedMentions(everyone=False, users=users, roles=roles or False)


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
