"""What each move of a game cost. Only what a search has proved is blamed."""

from collections.abc import Sequence

from engine.seahaven import solver
from engine.seahaven.advice import Diagnosis, Mark, Review
from engine.seahaven.hints import last_winnable
from engine.seahaven.rules import Move, Position
from engine.seahaven.search.distances import Distance, distances
from engine.seahaven.variants import STANDARD

_TRIES = 4
"""How often a review may fill the room of a par search."""


def review(positions: Sequence[Position], moves: Sequence[Move], room: int = solver.PAR_BUDGET) -> Review:
    """Of a game, given its positions from the start and the moves between them."""
    is_won = positions[-1].won
    diagnosis = Diagnosis(True, len(moves), exact=False) if is_won else last_winnable(positions)
    safe = diagnosis.index or 0
    if positions[0].variant != STANDARD or diagnosis.index is None:
        return Review((Mark("safe"),) * safe + _after_the_last_win(diagnosis, len(moves), None), diagnosis)
    found = distances(positions[: safe + 1], moves[:safe], room, _TRIES)
    marks = tuple(map(_mark, found, found[1:]))
    saving = found[-1].line[0] if found[-1] and found[-1].line else None
    return Review(
        marks + _after_the_last_win(diagnosis, len(moves), saving), diagnosis, _par_line(found, moves)
    )


def _mark(before: Distance | None, after: Distance | None) -> Mark:
    if before is None or after is None:
        return Mark("unknown")
    return Mark("costly", 1 + after.moves - before.moves, before.line[0]) if before.line else Mark("best")


def _after_the_last_win(diagnosis: Diagnosis, count: int, saving: Move | None) -> tuple[Mark, ...]:
    """The marks of the moves from the last position that is proved winnable."""
    first = diagnosis.index or 0
    if diagnosis.exact:
        return (Mark("lost", better=saving), *[Mark("too-late")] * (count - first - 1))
    lost = count if diagnosis.lost_from is None else diagnosis.lost_from
    return (Mark("unknown"),) * (lost - first) + (Mark("too-late"),) * (count - lost)


def _par_line(found: Sequence[Distance | None], moves: Sequence[Move]) -> tuple[Move, ...]:
    if found[0] is None:
        return ()
    # Up to the first position with a line of its own, nothing was shorter than the moves played.
    index, line = next((i, each.line) for i, each in enumerate(found) if each and each.line is not None)
    return (*moves[:index], *line)
