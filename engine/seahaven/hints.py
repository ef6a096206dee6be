"""Hint and Check: the solver's answers, shaped for a player."""

from collections.abc import Sequence

from engine.seahaven import solver
from engine.seahaven.advice import Advice, Diagnosis
from engine.seahaven.lines import wins
from engine.seahaven.purposes import purpose_of
from engine.seahaven.rules import Move, Position, settle

_MOST_SEARCHES = 16
"""Bisection needs fewer; this bounds the work when search after search cannot tell."""


def advise(position: Position, plan: Sequence[Move] = ()) -> Advice:
    """A hint. A `plan` that still wins is kept, so following hints ends in a win and never circles."""
    position = settle(position)
    if not wins(position, plan):
        verdict = solver.solve_short(position)
        if not verdict.winnable:
            return Advice(verdict.winnable)
        plan = verdict.moves
    if not plan:
        return Advice(True)
    return Advice(True, tuple(plan), *purpose_of(position, plan))


def last_winnable(positions: Sequence[Position]) -> Diagnosis:
    """Find where a game was lost, given its positions from the start until now."""
    verdicts: dict[int, bool | None] = {}
    # All before a winnable position are winnable, and all after a lost one are lost.
    won, lost = -1, len(positions)
    for _ in range(_MOST_SEARCHES):
        untried = [index for index in range(won + 1, lost) if index not in verdicts]
        if not untried:
            break
        # The last position first: most games that are checked can still be won.
        index = untried[len(untried) // 2 if verdicts else -1]
        verdicts[index] = solver.solve(positions[index]).winnable
        if verdicts[index]:
            won = index
        elif verdicts[index] is False:
            lost = index
    index_won = won if won >= 0 else None
    if lost == len(positions):
        return Diagnosis(verdicts[lost - 1], index_won, exact=False)
    return Diagnosis(False, index_won, exact=won >= 0 and won + 1 == lost, lost_from=lost)
