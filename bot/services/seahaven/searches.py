"""What runs inside a worker process. The solver is imported only there, as it is large."""

import logging
import os
import signal
import threading
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from engine.seahaven.advice import Advice, Diagnosis, Review
from engine.seahaven.rules import Move, Position
from engine.seahaven.variants import Variant


def start_worker(lifeline: Connection) -> None:
    # Ctrl-C reaches the whole process group, and the bot still needs its workers while it drains.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with, args=[lifeline], daemon=True).start()
    # The bot itself says so if compiled code cannot be kept.
    logging.getLogger("engine.compiled_cache").disabled = True
    # A fault here would only break the pool. The bot meets it again when it asks for `warm_up`.
    with suppress(OSError):
        warm_up()


def warm_up() -> None:
    from engine.seahaven import solver

    solver.warm_up()


def _exit_with(lifeline: Connection) -> None:
    """A killed bot cannot stop its workers, but every system closes its end of the pipe."""
    wait([lifeline])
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


def is_winnable(position: Position) -> bool | None:
    from engine.seahaven import solver

    return solver.solve(position).winnable
