"""The ways to play Seahaven. Code asks a mode about its traits, and does not ask which mode it is."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal, TypeAlias

ANY_COLUMN = -1
"""For `Daily.tapped_column`: the cards have just come back in place of other buttons."""
FEWEST_MOVES, MOST_MOVES = 2, 10
"""A puzzle is won in so many moves."""
TOP_LEVEL = MOST_MOVES - 1
PUZZLES_A_DAY = 3
_RUN_TO_GO_UP, _RUN_TO_GO_DOWN = 3, -2

Coach: TypeAlias = Literal["on", "off", "never"]
Slip: TypeAlias = Literal["", "missed", "shown"]


class Traits:
    """What code asks of a mode. Each overrides these as plain class attributes.

    Three fields have a meaning of their own. `kind` is stored, and a mode's messages are named after it.
    `deal` says that its cards are a numbered deal's, so that help marks every game of them. With `coach`
    it can have the coach.
    """

    __slots__ = ()
    counts_for: ClassVar[Literal["deal", "day", "nothing"]] = "nothing"
    """The leaderboard that a result goes to. A result that counts can be shared."""
    is_private: ClassVar[bool] = False
    counts_undone_moves: ClassVar[bool] = False
    has_new_deal: ClassVar[bool] = False
    """It has `New deal`, which begins a `Numbered` game."""


@dataclass(frozen=True, slots=True)
class Numbered(Traits):
    deal: int
    difficulty: str = ""
    """What was asked for, so that `New deal` can ask again."""
    coach: Coach = "off"
    kind: Literal["deal"] = "deal"

    counts_for = "deal"
    has_new_deal = True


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


@dataclass(frozen=True, slots=True)
class Practice(Traits):
    """A past day's deal. It is private, since someone else may still have an attempt at it open."""

    day: str
    coach: Coach = "off"
    kind: Literal["replay"] = "replay"

    is_private = True
    has_new_deal = True


@dataclass(frozen=True, slots=True)
class Ladder(Traits):
    """A player's puzzles. They are all one game, in which each takes the place of the one before."""

    moves: int = FEWEST_MOVES
    """The present puzzle is won in this many."""
    slip: Slip = ""
    level: int = 1
    run: int = 0
    """The puzzles in a row without a miss, or below 0 those in a row with one."""
    solved: int = 0
    kind: Literal["ladder"] = "ladder"

    is_private = True

    @property
    def to_go_up(self) -> int | None:
        """How many more puzzles without a miss lead to the next level, if there is one."""
        return _RUN_TO_GO_UP - max(self.run, 0) if self.level < TOP_LEVEL else None

    def with_result(self) -> "Ladder":
        run = min(self.run, 0) - 1 if self.slip else max(self.run, 0) + 1
        step = (run == _RUN_TO_GO_UP) - (run == _RUN_TO_GO_DOWN)
        level, solved = min(max(1, self.level + step), TOP_LEVEL), self.solved + (self.slip != "shown")
        return replace(self, level=level, run=0 if step else run, solved=solved)


@dataclass(frozen=True, slots=True)
class DayPuzzles(Traits):
    """The attempt at a day's puzzles, which are one game too."""

    day: str
    moves: int
    slip: Slip = ""
    clean: tuple[bool, ...] = ()
    """For each puzzle that is over, whether it was solved without a miss."""
    kind: Literal["day-puzzles"] = "day-puzzles"

    is_private = True

    @property
    def is_done(self) -> bool:
        return len(self.clean) == PUZZLES_A_DAY

    def with_result(self) -> "DayPuzzles":
        return replace(self, clean=(*self.clean, not self.slip))


Puzzle: TypeAlias = Ladder | DayPuzzles
Mode: TypeAlias = Numbered | Daily | Practice | Ladder | DayPuzzles
