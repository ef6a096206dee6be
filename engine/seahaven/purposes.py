"""Say what the first move of a plan is for."""

from collections.abc import Sequence

from engine.cards import KING, Card, rank
from engine.seahaven.advice import Purpose
from engine.seahaven.rules import Move, Position, apply, automatic_move, fits_foundation


def purpose_of(position: Position, plan: Sequence[Move]) -> tuple[Purpose, Card | None]:
    """The most telling thing that is true of the move, and the card that it concerns."""
    card, to = move = plan[0]
    after = apply(position, move)
    if after.foundations != position.foundations:
        return "sends-home", card
    if automatic := automatic_move(after):
        return "sends-home", automatic.card

    source = position.column_of(card)
    base = position.columns[to][-1:] if isinstance(to, int) else None
    if base == () and rank(card) == KING:
        return "king-to-column", card
    if source is None:
        return "frees-cell", None
    left = after.columns[source]
    if not left:
        king = _king_that_takes(source, plan[1:])
        return ("empties-column-for-king", king) if king else ("empties-column", None)
    if wanted := [buried for buried in left if fits_foundation(after, buried)]:
        return "digs-out", wanted[-1]
    is_uncovered_used_next = len(plan) > 1 and (plan[1].card in left or plan[1].to == source)
    if base and not is_uncovered_used_next:
        return "builds", base[0]
    return "uncovers", left[-1]


def _king_that_takes(column: int, plan: Sequence[Move]) -> Card | None:
    """The king that the plan puts in this empty column, if the next card to go there is one."""
    card = next((move.card for move in plan if move.to == column), None)
    return card if card and rank(card) == KING else None
