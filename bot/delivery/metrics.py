"""What this process counts as it goes. `monitor.py` serves it."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(slots=True)
class Tally:
    deferrals: int = 0
    rate_limited: int = 0
    unanswered: int = 0
    on_answer: Callable[[float], None] | None = None
    """Told the seconds that each first answer took."""


TALLY = Tally()
