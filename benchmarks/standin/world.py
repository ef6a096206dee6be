"""What the stand-in remembers: people, messages, and what became of each interaction."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from bot.services.app import Press
from bot.ui.screen import button_id, read_button_id

Json = dict[str, Any]

EPHEMERAL = 64
_ids = itertools.count(1 << 60)


def new_id() -> int:
    return next(_ids)


class Answer(IntEnum):
    MESSAGE = 4
    THINKING = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7


@dataclass(frozen=True)
class Person:
    guild_id: int = 1 << 50
    channel_id: int = field(default_factory=new_id)
    id: int = field(default_factory=new_id)

    def neighbour(self) -> "Person":
        return Person(self.guild_id, self.channel_id)


@dataclass(eq=False)
class Message:
    channel_id: int
    body: Json
    is_private: bool = False
    id: int = field(default_factory=new_id)

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.body.get("components") or () for button in row["components"]]

    @property
    def labels(self) -> list[str]:
        """Without the invisible mark after a suit sign."""
        return [button["label"].replace("\ufe0e", "") for button in self.buttons]

    @property
    def seen(self) -> int:
        """The revision of a Seahaven game, or the step of a Sevens table, that it shows."""
        return _press_of(self.buttons[0]).seen

    @property
    def game_id(self) -> int:
        return _press_of(self.buttons[0]).game_id

    def enabled(self, *actions: str) -> list[Press]:
        presses = (_press_of(button) for button in self.buttons if not button.get("disabled"))
        return [press for press in presses if press.action in actions]

    def label(self, press: Press) -> str:
        return self.labels[[each["custom_id"] for each in self.buttons].index(button_id(press))]


@dataclass(eq=False)
class Exchange:
    """One interaction. Awaiting `answered` gives the kind of its first answer."""

    person: Person
    message: Message | None
    """The message that its token edits: the one pressed, or the one that answered it."""
    id: int = field(default_factory=new_id)
    sent_at: float = field(default_factory=time.monotonic)
    answered: asyncio.Future[Answer] = field(default_factory=asyncio.Future)
    seconds: float = 0
    """Until the first answer."""
    followups: list[Message] = field(default_factory=list)


def _press_of(button: Json) -> Press:
    press = read_button_id(button["custom_id"])
    assert press is not None
    return press
