"""The ways to play Seahaven. Code asks a mode about its traits, and does not ask which mode it is."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

ANY_COLUMN = -1
"""For `Daily.tapped_column`: the cards have just come back in place of other buttons."""


class Traits:
    """A mode also has a `kind`. It is stored with the game, and its messages are named after it."""

    __slots__ = ()
    counts_for: ClassVar[Literal["deal", "day", "nothing"]] = "nothing"
    """The leaderboard that a result goes to. A result that counts can be shared, and help marks it."""
    is_private: ClassVar[bool] = False
    counts_undone_moves: ClassVar[bool] = False
    has_new_deal: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Numbered(Traits):
    deal: int
    difficulty: str = ""
    """What was asked for, so that `New deal` can ask again."""
    kind: Literal["deal"] = "deal"

    counts_for = "deal"


@dataclass(frozen=True, slots=True)
class Daily(Traits):
    """The ranked attempt at a day's deal. Undone moves count, unless they came of a double tap."""

    day: str
    """As 2027-01-31."""
    tapped_column: int | None = None
    """The column whose button a second tap of the last press would land on."""
    double_tap: Literal["", "made", "forgiven"] = ""
    """The last step of the history came of one, and Undo may have taken it off the count."""
    kind: Literal["daily"] = "daily"

    counts_for = "day"
    is_private = True
    counts_undone_moves = True
    has_new_deal = False


@dataclass(frozen=True, slots=True)
class Practice(Traits):
    """A past day's deal. It is private, since someone else may still have an attempt at it open."""

    day: str
    kind: Literal["replay"] = "replay"

    is_private = True


Mode: TypeAlias = Numbered | Daily | Practice
