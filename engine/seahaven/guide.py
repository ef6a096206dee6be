"""A short game that brings in building, cells and kings one at a time. Each move takes one press."""

from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias

from engine.seahaven.rules import CELL, Move, Position, play
from engine.seahaven.variants import STANDARD

Topic: TypeAlias = Literal["build", "home", "cell", "few-cells", "leave-cell", "king", "practice"]


class Step(NamedTuple):
    move: Move
    topic: Topic


_COLUMNS = "8D TH KD/TD KC JS/TS 7S QH/KH 7C 8H/7H JH JC/QD 8S 9H/9D 8C/KS 7D 9S/QC 9C TC/JD QS"
_START = Position(STANDARD, tuple(tuple(each.split()) for each in _COLUMNS.split("/")), (None,) * 4, (6,) * 4)

STEPS = (
    Step(Move("JS", 9), "build"),
    Step(Move("8H", 5), "home"),
    Step(Move("9S", CELL), "cell"),
    Step(Move("KD", CELL), "few-cells"),
    Step(Move("QH", 3), "practice"),
    Step(Move("9S", 2), "leave-cell"),
    Step(Move("TH", CELL), "practice"),
    Step(Move("KC", 0), "king"),
    Step(Move("TC", 4), "practice"),
    Step(Move("JH", 3), "practice"),
)
POSITIONS = tuple(accumulate((step.move for step in STEPS), play, initial=_START))
"""Before each step, and after the last."""
