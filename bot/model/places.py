"""Where on Discord a game is shown, and who is called to it."""

from dataclasses import dataclass
from typing import NamedTuple


def group_of(channel_id: int) -> int:
    """What a chat between people has for a `guild_id`. No server's is negative, and the bot's DMs share 0."""
    return -channel_id


@dataclass(frozen=True, slots=True)
class Place:
    guild_id: int
    channel_id: int
    locale: str
    message_id: int | None = None
    has_bot: bool = True
    """Without it there are only interaction tokens: no channel edits, pings or threads."""

    def is_near(self, guild_id: int, channel_id: int) -> bool:
        """Whether this is the same server or chat. Older tables have the `guild_id` 0 in every DM."""
        return self.guild_id == guild_id or self.channel_id == channel_id


class Invitee(NamedTuple):
    id: int
    is_role: bool = False

    @property
    def mention(self) -> str:
        return f"<@&{self.id}>" if self.is_role else f"<@{self.id}>"


class Posted(NamedTuple):
    message_id: int
    channel_id: int | None
    """None for a private message."""


@dataclass(frozen=True, slots=True)
class Ping:
    channel_id: int
    message_id: int
    step: int
    """The last at which it is of use."""


@dataclass(frozen=True, slots=True)
class NightTable:
    """A table's place in a game night."""

    night_id: int
    channel_id: int
    """Of the night's own message."""
    stage: int
    stages: int
    number: int
    """Among the stage's tables, from 0."""
