"""Whether a position can be won, and how. Budgets count positions, so answers never depend on the clock."""

from engine.seahaven.advice import Verdict
from engine.seahaven.deals import deal
from engine.seahaven.lines import without_detours
from engine.seahaven.rules import Move, Position, settle
from engine.seahaven.search import exact, general, lifts, par
from engine.seahaven.variants import STANDARD, VARIANTS

PAR_BUDGET = 500_000
SEARCH_BUDGET = 500_000
_POLISH_BUDGET = 60_000

# What a move weighs in the general search. Light moves find a win soon; heavy ones find a short win.
_QUICK_MOVE_COST = 3
_SHORT_MOVE_COSTS = (8, 13, 20)


def solve(position: Position) -> Verdict:
    """Any winning line, or a proof that there is none. Games with kings-only columns are always decided."""
    if lifts.models(position.variant):
        return exact.decide(position)
    return general.search(settle(position), SEARCH_BUDGET, _QUICK_MOVE_COST)


def solve_short(position: Position) -> Verdict:
    """The verdict of `solve`, with a line fit to show: the shortest, or failing that a short one."""
    position = settle(position)
    verdict = solve(position)
    if not verdict.winnable:
        return verdict
    if position.variant == STANDARD and (line := par.shortest_line(position, PAR_BUDGET)):
        return Verdict(True, line)
    lines = [verdict.moves]
    for move_cost in _SHORT_MOVE_COSTS:
        attempt = general.search(position, _POLISH_BUDGET, move_cost)
        if attempt.winnable:
            lines.append(attempt.moves)
    return Verdict(True, without_detours(position, min(lines, key=len)))


def shortest(position: Position, room: int = PAR_BUDGET) -> tuple[Move, ...] | None:
    """A line proved shortest. None if there is no win, the proof is over budget or the rules not standard."""
    if position.variant != STANDARD or not solve(position).winnable:
        return None
    return par.shortest_line(position, room)


def warm_up() -> None:
    """Compile the searches, or load them from the cache, so that the first real call is quick."""
    shortest(deal(1))
    solve(deal(1, VARIANTS["freecell"]))
