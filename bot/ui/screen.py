"""A message as plain values, and the ids of its buttons."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, TypeVar

from bot.model.places import Invitee
from bot.services.app import Press

T = TypeVar("T")

GREEN, GOLD, GREY, BLUE = 0x2E9E6B, 0xE3B23C, 0x80848E, 0x5865F2
ROW_WIDTH = 5
_LONGEST_DESCRIPTION, _LONGEST_FIELD = 4096, 1024

_BUTTON_ID = re.compile(r"([a-z]+):(\d{1,18}):(\d{1,9}):([a-z_-]+):([\w.-]{0,48})", re.ASCII)


class Tone(IntEnum):
    """Discord's button styles."""

    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Button(NamedTuple):
    label: str
    press: Press
    tone: Tone = Tone.GREY
    enabled: bool = True


class Call(NamedTuple):
    """Words above an embed, which ping when the message is posted."""

    text: str
    invitees: tuple[Invitee, ...]


@dataclass(frozen=True, slots=True)
class Screen:
    """With a title it is an embed, without one a plain message."""

    title: str = ""
    text: str = ""
    fields: tuple[tuple[str, str], ...] = ()
    footer: str = ""
    colour: int = GREEN
    rows: tuple[tuple[Button, ...], ...] = ()
    picture: Callable[[], bytes] | None = field(default=None, compare=False)
    """Draws a PNG. It is called off the event loop."""
    picture_text: str = ""
    attachment: tuple[str, bytes] | None = None
    call: Call | None = field(default=None, compare=False)
    keeps_call: bool = False
    """An edit leaves the call that the message was posted with."""


def button_id(press: Press) -> str:
    """Posted messages hold these ids, so the format and every action's name must stay."""
    return f"{press.kind}:{press.game_id}:{press.seen}:{press.action}:{press.argument}"


def read_button_id(text: str) -> Press | None:
    match = _BUTTON_ID.fullmatch(text)
    if match is None:
        return None
    press = Press(match[1], int(match[2]), int(match[3]), match[4], match[5])
    if press.action.startswith("page-") and press.argument.count(".") == 1:
        # Posted leaderboards can have their page number where a game's id belongs.
        return menu_press(press.action, f"{press.argument}.{press.game_id}")
    return press


def menu_press(action: str, argument: str = "") -> Press:
    """A button that belongs to no game."""
    return Press("menu", 0, 0, action, argument)


def split_to_fit(text: str) -> tuple[str, list[tuple[str, str]]]:
    """An embed's description, and nameless fields for the lines that it has no room for."""
    pieces, limit = [], _LONGEST_DESCRIPTION
    while len(text) > limit:
        end = text.rindex("\n", 0, limit + 1)
        pieces.append(text[:end])
        text, limit = text[end:].lstrip("\n"), _LONGEST_FIELD
    description, *overflow = [*pieces, text]
    return description, [("\u200b", piece) for piece in overflow]


def in_rows(items: Sequence[T], width: int = ROW_WIDTH) -> tuple[tuple[T, ...], ...]:
    return tuple(tuple(items[start : start + width]) for start in range(0, len(items), width))


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def code_block(rows: Iterable[str]) -> str:
    return "```\n" + "\n".join(row.rstrip() for row in rows) + "\n```"
