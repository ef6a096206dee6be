"""A line of moves written out in full, for readers who know only the rules."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeAlias

from engine.cards import DECK, KING, SUITS, Card, card_of, rank, suit
from engine.seahaven.rules import CELL, FOUNDATION, Move, Place, Position, may_be_needed

_SUIT_INDEX = {card: SUITS.index(suit(card)) for card in DECK}
_SUCCESSOR = {card: card_of(rank(card) + 1, suit(card)) for card in DECK if rank(card) < KING}

Step: TypeAlias = tuple[Card, tuple[Card, ...], str, str, bool]
"""A card, the run that lies on it and moves with it, from where, to where, and whether it is automatic.

Places are "column 3", "cell 1" or "foundation", counted from 1. A plain tuple, for speed.
"""


def transcribe(position: Position, moves: Iterable[Move]) -> Iterator[Step]:
    """The moves, which must be legal, with the automatic ones before, between and after them."""
    # The columns, then the cells, changed in place: a Position for each step costs more than the search.
    piles = [*position.columns, *((card,) if card else () for card in position.cells)]
    pile_of = {card: index for index, pile in enumerate(piles) for card in pile}
    variant, names = position.variant, _names(position.variant.columns, position.variant.cells)
    home = list(position.foundations)
    wanted = {card_of(top + 1, each) for each, top in zip(SUITS, home, strict=True) if top < KING}
    # The piles whose top card fits its foundation.
    ready = {index for index, pile in enumerate(piles) if pile and pile[-1] in wanted}
    remaining = iter(moves)
    to: Place
    while True:
        for source in sorted(ready) if ready else ():
            card, to, automatic = piles[source][-1], FOUNDATION, True
            if not may_be_needed(variant, home, card):
                break
        else:
            if not (move := next(remaining, None)):
                return
            (card, to), automatic = move, False

        source = pile_of[card]
        pile = piles[source]
        depth = pile.index(card)
        piles[source] = pile[:depth]
        if depth and pile[depth - 1] in wanted:
            ready.add(source)
        else:
            ready.discard(source)

        if to == FOUNDATION:
            home[_SUIT_INDEX[card]] += 1
            if successor := _SUCCESSOR.get(card):
                wanted.add(successor)
                if piles[pile_of[successor]][-1] == successor:
                    ready.add(pile_of[successor])
            yield card, (), names[source], FOUNDATION, automatic
        else:
            target = piles.index((), variant.columns) if to == CELL else to
            run = pile[depth:]
            piles[target] += run
            for moved in run:
                pile_of[moved] = target
            if run[-1] in wanted:
                ready.add(target)
            else:
                ready.discard(target)
            yield card, run[1:], names[source], names[target], automatic


@cache
def _names(columns: int, cells: int) -> tuple[str, ...]:
    return (*(f"column {n + 1}" for n in range(columns)), *(f"cell {n + 1}" for n in range(cells)))
