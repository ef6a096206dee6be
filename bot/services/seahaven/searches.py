"""What runs inside a worker process. The solver is imported only there, as it is large."""

import os
import signal
import threading
import time
from collections.abc import Sequence

from engine.seahaven.advice import Advice, Diagnosis, Review
from engine.seahaven.rules import Move, Position
from engine.seahaven.variants import Variant


def start_worker(parent: int) -> None:
    # Ctrl-C reaches the whole process group, and the bot still needs its workers while it drains.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with, args=[parent], daemon=True).start()
    from engine.seahaven import solver

    solver.warm_up()


def _exit_with(parent: int) -> None:
    """A killed bot cannot stop its workers."""
    first_parent = os.getppid()
    while os.getppid() == first_parent and (os.name == "nt" or first_parent == parent):
        time.sleep(1)
    os._exit(0)


def advise(position: Position, plan: Sequence[Move]) -> Advice:
    from engine.seahaven import hints

    return hints.advise(position, plan)


def diagnose(positions: Sequence[Position]) -> Diagnosis:
    from engine.seahaven import hints

    return hints.last_winnable(positions)


def review(positions: Sequence[Position], moves: Sequence[Move]) -> Review:
    from engine.seahaven import review as reviews

    return reviews.review(positions, moves)


def par(position: Position) -> int | None:
    from engine.seahaven import solver

    line = solver.shortest(position)
    return None if line is None else len(line)


def solution(position: Position, *, has_par: bool) -> Advice:
    from engine.seahaven import hints, solver

    return hints.advise(position, (has_par and solver.shortest(position)) or ())


def pick_deal(candidates: Sequence[int], variant: Variant, difficulty: str | None) -> int | None:
    from engine.seahaven import difficulty as deals

    return deals.pick_deal(candidates, variant, difficulty)


def is_winnable(position: Position) -> bool:
    from engine.seahaven import solver

    return bool(solver.solve(position).winnable)
