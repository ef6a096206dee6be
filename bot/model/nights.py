"""A game night as it is stored: a night, and what only its messages and tables need."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.model.places import Place
from engine.sevens.night.state import Night


@dataclass(frozen=True, slots=True)
class StoredNight:
    """A night with its place and tables. It holds no card, so screens get it as it is.

    Kept as JSON, so a new field needs a default.
    """

    night: Night
    place: Place
    table_ids: tuple[int, ...] = ()
    """Of the latest stage."""
    threads: Mapping[int, int] = field(default_factory=dict)
    """By the number of a table. Later stages use them again."""
    id: int = 0
    revision: int = 0
