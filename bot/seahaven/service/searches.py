"""Questions for the solver, each as one job for `Workers`."""

from engine.seahaven import hints, solver
from engine.seahaven.advice import Advice
from engine.seahaven.rules import Position


def par(position: Position) -> int | None:
    line = solver.shortest(position)
    return None if line is None else len(line)


def solution(position: Position, *, has_par: bool) -> Advice:
    return hints.advise(position, (has_par and solver.shortest(position)) or ())


def is_winnable(position: Position) -> bool | None:
    return solver.solve(position).winnable
