"""Time in which nobody could play."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Outage:
    """Nobody could play from `began` to `ended`. Applying it to a game twice is the same as once."""

    began: float
    ended: float
    afresh: bool = False
    """Its start is not known exactly, so a short wait begins again."""
