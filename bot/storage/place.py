"""Where on Discord a Sevens table is shown."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    guild_id: int
    channel_id: int
    locale: str
    message_id: int | None = None


@dataclass(frozen=True, slots=True)
class Ping:
    channel_id: int
    message_id: int
    step: int
    """The last at which it is of use."""
