"""What the stand-in remembers: people, messages, and what became of each interaction."""

import asyncio
import math
import time
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, auto
from typing import Any, Literal, NamedTuple

from discord.utils import DISCORD_EPOCH

from bot.core.presses import Press, button_id, read_button_id

Json = dict[str, Any]
Route = Literal["callback", "token", "channel", "threads", "emojis", "application"]

EPHEMERAL = 64
_last_id = 0


def new_id() -> int:
    """Like Discord's, it says when it was made."""
    global _last_id
    _last_id = max(_last_id + 1, int(1000 * time.time() - DISCORD_EPOCH) << 22)
    return _last_id


def born_at(id: int) -> float:
    return ((id >> 22) + DISCORD_EPOCH) / 1000


class Request(NamedTuple):
    route: Route
    method: str
    major_id: int
    """Its channel, or the interaction whose token it carries."""
    message_id: int | None
    body: Any
    size: int
    """Of its body, in bytes."""


class Write(NamedTuple):
    """A request that answered an interaction or changed a message."""

    at: float
    message_id: int | None
    through_channel: bool
    size: int


class Refused(Exception):
    def __init__(self, status: int, body: Json, headers: dict[str, str] | None = None) -> None:
        self.status, self.body, self.headers = status, body, headers or {}


class Place(Enum):
    """Where the bot is no member, the app is installed on the person's own account."""

    SERVER = auto()
    BOTS_DM = auto()
    FOREIGN_SERVER = auto()
    STRICT_SERVER = auto()
    """Its members lack Use External Apps, so every answer is forced to be private."""
    GROUP_DM = auto()

    @property
    def has_bot(self) -> bool:
        return self in (Place.SERVER, Place.BOTS_DM)


class Answer(IntEnum):
    NONE = 0
    """None came in time, so the person sees "This interaction failed"."""
    MESSAGE = 4
    THINKING = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7


@dataclass(frozen=True)
class Person:
    guild_id: int = 1 << 50
    channel_id: int = field(default_factory=new_id)
    id: int = field(default_factory=new_id)
    place: Place = Place.SERVER

    def neighbour(self) -> "Person":
        return replace(self, id=new_id())


@dataclass(eq=False)
class Message:
    channel_id: int
    body: Json
    is_private: bool = False
    id: int = field(default_factory=new_id)
    asked_by: Person | None = None
    token_from: float = -math.inf
    """When the newest token that can edit it was made."""
    is_stray: bool = False
    """A follow-up whose reply was lost. The bot was never told its id, and follow-ups have no nonce."""

    @property
    def is_filled(self) -> bool:
        return bool(self.body.get("content") or self.body.get("embeds"))

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.body.get("components") or () for button in row["components"]]

    @property
    def labels(self) -> list[str]:
        """Without the invisible mark after a suit sign."""
        return [button["label"].replace("\ufe0e", "") for button in self.buttons]

    @property
    def seen(self) -> int:
        """The revision that a Seahaven board shows, or the step that a Sevens panel does."""
        return self._telling_press.seen

    @property
    def game_id(self) -> int:
        return self._telling_press.game_id

    @property
    def kind(self) -> str | None:
        """Of its buttons."""
        return self._telling_press.kind if self.buttons else None

    @property
    def _telling_press(self) -> Press:
        """Some buttons belong to no game, such as the guide's, and some to no step, such as `More`."""
        return max(map(_press_of, self.buttons), key=lambda press: (press.game_id > 0, press.seen))

    def enabled(self, *actions: str) -> list[Press]:
        presses = (_press_of(button) for button in self.buttons if not button.get("disabled"))
        return [press for press in presses if press.action in actions]

    def has(self, press: Press) -> bool:
        return any(button["custom_id"] == button_id(press) for button in self.buttons)

    def label(self, press: Press) -> str:
        return self.labels[self.place(press)]

    def place(self, press: Press) -> int:
        return [each["custom_id"] for each in self.buttons].index(button_id(press))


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
    came_for_a_gone_button: bool = False
    """Discord refuses such a press itself, and the bot never hears of it."""

    @property
    def has_failed(self) -> bool:
        return self.answered.done() and self.answered.result() is Answer.NONE

    @property
    def new_message(self) -> Message | None:
        """The last one that it was answered with, so far."""
        if self.followups:
            return self.followups[-1]
        has_own = self.answered.done() and self.answered.result() in (Answer.MESSAGE, Answer.THINKING)
        return self.message if has_own and self.message and self.message.is_filled else None

    def settle(self, kind: Answer) -> None:
        if not self.answered.done():
            self.seconds = time.monotonic() - self.sent_at
            self.answered.set_result(kind)


def _press_of(button: Json) -> Press:
    press = read_button_id(button["custom_id"])
    assert press is not None
    return press
