"""Whether a position can be won, and how. Budgets count positions, so answers never depend on the clock."""

from engine.seahaven.advice import Verdict
from engine.seahaven.deals import deal
from engine.seahaven.rules import Move, Position, settle
from engine.seahaven.search import exact, general, lifts, par
from engine.seahaven.variants import STANDARD, VARIANTS

PAR_BUDGET = 1 << 20
SEARCH_BUDGET = 1 << 19


def solve(position: Position) -> Verdict:
    """A winning line or a proof that there is none. Only games with open columns can run out of budget."""
    if lifts.models(position.variant):
        return exact.decide(position)
    return general.search(settle(position), SEARCH_BUDGET, move_cost=1)


def shortest(position: Position) -> tuple[Move, ...] | None:
    """A line proved shortest; None if there is none, the proof is over budget or the rules are not standard."""
    if position.variant != STANDARD or not solve(position).winnable:
        return None
    return par.short_line(position, PAR_BUDGET)


def warm_up() -> None:
    """Compile the searches, or load them from the cache, so that the first real call is quick."""
    shortest(deal(1))
    solve(deal(1, VARIANTS["freecell"]))
