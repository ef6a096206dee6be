"""A game night as it is stored, its buttons and its limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from bot.core.model import Place
from bot.core.presses import Buttons
from engine.sevens.night.state import Night

BUTTONS = Buttons("ni", "game night", is_live=True)

# These are set above what people really do. docs/playing.md states them.
OPEN_NIGHTS = 10
OWN_OPEN_NIGHTS = 2

Announcement: TypeAlias = Literal["reminder", "result"]


@dataclass(frozen=True, slots=True)
class StoredNight:
    """A night with its place and tables. It holds no card, so screens get it as it is.

    Kept as JSON, so a new field needs a default.
    """

    night: Night
    place: Place
    table_ids: tuple[int, ...] = ()
    """The tables of the latest stage."""
    threads: Mapping[int, int] = field(default_factory=dict)
    """Each table's thread, by the table's number. Later stages use them again."""
    reminder_id: int | None = None
    """The reminder's message, which is deleted when the sign-up is over."""
    result_id: int | None = None
    following_id: int | None = None
    """Next week's night."""
    id: int = 0
    revision: int = 0

    @property
    def is_open(self) -> bool:
        return self.night.is_open

    @property
    def known(self) -> set[int]:
        return self.night.known


@dataclass(frozen=True, slots=True)
class Due:
    """An announcement, with all that is needed to word it."""

    kind: Announcement
    stored: StoredNight
    pinged: tuple[int, ...]
    following: StoredNight | None
