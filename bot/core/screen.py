"""A message as plain values, and the parts that many screens have."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, TypeVar

from bot.core.model import Invitee
from bot.core.presses import Press

T = TypeVar("T")

GREEN, GOLD, GREY, BLUE = 0x2E9E6B, 0xE3B23C, 0x80848E, 0x5865F2
ROW_WIDTH = 5
_LONGEST_DESCRIPTION, _LONGEST_FIELD = 4096, 1024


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
