"""What a Seahaven game is. Every card is face up, so all of it may be shown."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from engine.seahaven.game.history import History, Step
from engine.seahaven.game.modes import Coach, Mode, Puzzle
from engine.seahaven.lessons import NOTHING, Lesson
from engine.seahaven.rules import Move, Position, settle
from engine.seahaven.variants import Variant

Status: TypeAlias = Literal["playing", "won", "given-up"]


class Line(NamedTuple):
    """The moves that a game has kept, with the position before each and after the last."""

    positions: tuple[Position, ...]
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    mode: Mode
    dealt: Position
    position: Position
    started_at: float
    changed_at: float = 0
    """0 until its first change."""
    finished_at: float | None = None
    history: History = field(default_factory=History)
    moves: int = 0
    moves_made: int = 0
    """Also counts the moves that were taken back."""
    assisted: bool = False
    has_gone_back: bool = False
    """Undo or Restart has been used."""
    last_move: Move | None = None
    cell_move: Move | None = None
    """The move to a cell that can be made in place of the last move."""
    plan: tuple[Move, ...] = ()
    """The rest of the last hint's winning line; after the game, the solution."""
    learned: Lesson = NOTHING
    """What the player has shown under these rules, in this game and in those before it."""

    @property
    def variant(self) -> Variant:
        return self.position.variant

    @property
    def is_over(self) -> bool:
        return self.finished_at is not None

    @property
    def status(self) -> Status:
        return "playing" if not self.is_over else "won" if self.position.won else "given-up"

    @property
    def deal(self) -> int | None:
        """The deal's number, in a mode whose deals have one."""
        return getattr(self.mode, "deal", None)

    @property
    def coach(self) -> Coach:
        return getattr(self.mode, "coach", "never")

    @property
    def puzzle(self) -> Puzzle | None:
        return self.mode if isinstance(self.mode, Puzzle) else None

    @property
    def help_costs_its_rank(self) -> bool:
        return not self.assisted and self.mode.counts_for != "nothing"

    @property
    def counted_moves(self) -> int:
        return self.moves_made if self.mode.counts_undone_moves else self.moves

    @property
    def seconds(self) -> int:
        return max(0, int((self.finished_at or self.started_at) - self.started_at))

    def step(self, number: int) -> Step:
        """Step 0 is the deal."""
        return self.history.steps[number] if number else Step(None, settle(self.dealt), 0)

    def line(self) -> Line:
        latest = self.history.latest_moves()
        steps = [self.step(0), *(latest[count] for count in range(1, self.moves + 1))]
        return Line(tuple(step.position for step in steps), tuple(step.move for step in steps if step.move))
