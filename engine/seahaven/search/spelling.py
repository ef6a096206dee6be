"""Spell out the lifts of the compact model as a player's moves."""

from collections.abc import Iterator

from engine.seahaven.rules import CELL, Move, Position
from engine.seahaven.search.bits import BIT_OF, CARD_OF, KINGS, Array, Cards, chain_below
from engine.seahaven.search.frontier import path_to
from engine.seahaven.search.lifts import loose_cards


def line_to(goal: int, nodes: Array, position: Position) -> tuple[Move, ...]:
    path = nodes[path_to(goal, nodes)]
    lifts = path[1:]
    columns = _Columns(position)
    held = path["held"].item(0)
    moves = []
    for fixed, unloaded, head_slot, parked in zip(
        path["fixed"][:-1].tolist(),
        lifts["unloaded"].tolist(),
        lifts["head"].tolist(),
        lifts["parked"].tolist(),
        strict=True,
    ):
        head, loose = 1 << head_slot, loose_cards(fixed)
        held &= loose
        chain = chain_below(head, loose)
        # A card that this lift would only take off again stays in its cell.
        for card in reversed(list(_each(unloaded & held & ~chain))):
            moves.append(columns.build(card, fixed | (loose & ~held)))
            held ^= card

        run, in_columns = chain & ~held, fixed | (loose & ~held)
        moves_whole = position.variant.free_king_runs and head & KINGS and not parked
        to_cells = 0 if moves_whole else run | head if parked else run
        moves += [Move(CARD_OF[card], CELL) for card in _each(to_cells)]
        if not parked:
            moves.append(columns.build(head, in_columns, run & ~to_cells))
        held = (held & ~head) | to_cells
    return tuple(moves)


class _Columns:
    """The column that each card was last in, which the compact model does not keep."""

    def __init__(self, position: Position) -> None:
        self._count = len(position.columns)
        self._of = {BIT_OF[card]: index for index, column in enumerate(position.columns) for card in column}

    def build(self, card: Cards, in_columns: Cards, run: Cards = 0) -> Move:
        """Put a card, and any run that moves with it, on its successor or in the first empty column."""
        if card & KINGS:
            taken = {index for other, index in self._of.items() if other & in_columns}
            to = min(set(range(self._count)) - taken)
        else:
            to = self._of[card << 1]
        for moved in _each(card | run):
            self._of[moved] = to
        return Move(CARD_OF[card], to)


def _each(cards: Cards) -> Iterator[Cards]:
    while cards:
        yield cards & -cards
        cards &= cards - 1
