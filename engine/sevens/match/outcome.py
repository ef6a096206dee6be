"""How a match ended."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Reason: TypeAlias = Literal["finished", "ended", "called-off", "night-over", "deserted", "lapsed"]
"""
finished    it reached its target, or its last round
ended       by someone who sat at the table
called-off  by a manager who never did
night-over  its night was ended, so its stage counts for nothing
deserted    everyone has left
lapsed      nobody came in time
"""


@dataclass(frozen=True, slots=True)
class Outcome:
    reason: Reason
    by: int | None = None
    """The seat that ended it."""
    walked_out: tuple[int, ...] = ()
    """The seats that left, ended it during a round, or kept it waiting past its limit."""
    staller: int | None = None
    """The seat that was keeping the others waiting when it was ended."""
