"""The plain values that every feature shares: settings, and places on Discord."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

Style: TypeAlias = Literal["cards", "text", "words"]
Auto: TypeAlias = Literal["off", "passes", "all"]
"""Which of a player's turns without a choice are played for them."""


@dataclass(frozen=True, slots=True)
class Player:
    user_id: int
    style: Style = "cards"
    auto: Auto | None = None
    """None until it has been chosen."""
    pings: bool = True
    hidden: bool = False

    def auto_among(self, people: int) -> Auto:
        """Unchosen, it is on only for someone who plays alone, since others could tell from its speed."""
        return self.auto or ("all" if people == 1 else "off")


@dataclass(frozen=True, slots=True)
class GuildDefaults:
    guild_id: int
    clock: int = 90
    target: int = 100
    language: str | None = None
    """The language of public messages. Without one, Discord's for the server is used."""
    private_boards: bool = False
    is_greeted: bool = False
    house_rules: str = "standard"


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

    @property
    def posted(self) -> "Posted | None":
        return Posted(self.message_id, self.channel_id) if self.message_id else None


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
