"""What players and servers have chosen."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.sevens.match.machines import Auto

Style: TypeAlias = Literal["cards", "text", "words"]


@dataclass(frozen=True, slots=True)
class Player:
    user_id: int
    style: Style = "cards"
    auto: Auto | None = None
    """None until it has been offered or chosen."""
    pings: bool = True
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class GuildDefaults:
    guild_id: int
    clock: int = 90
    target: int = 100
