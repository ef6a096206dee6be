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
    """Of public messages. Without one it is what Discord says."""
    private_boards: bool = False
    is_greeted: bool = False
    house_rules: str = "standard"
