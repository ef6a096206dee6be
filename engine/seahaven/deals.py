"""Numbered deals use Microsoft FreeCell's shuffle, so players can compare with other programs."""

import random
from collections.abc import Sequence

from engine.cards import RANKS, SUITS, Card
from engine.errors import Unreadable
from engine.seahaven.rules import Position
from engine.seahaven.variants import STANDARD, Variant

LAST_DEAL = 2**31 - 1
LAST_SHARED_WITH_PYSOL = 32_000


def deal(number: int, variant: Variant = STANDARD) -> Position:
    """Deal `number` as it is laid out, before any automatic move."""
    if not 1 <= number <= LAST_DEAL:
        raise Unreadable(f"There is no deal {number}: deals go from 1 to {LAST_DEAL}.")
    deck = [rank + suit for rank in RANKS for suit in SUITS]
    order, state = [], number
    while deck:
        state = (state * 214013 + 2531011) % 2**31
        index = (state >> 16) % len(deck)
        order.append(deck[index])
        deck[index] = deck[-1]
        deck.pop()
    return lay_out(order, variant)


def pysol_deal(number: int, variant: Variant = STANDARD) -> Position:
    """PySolFC's game of this number, which above 32,000 is shuffled by a Mersenne Twister."""
    if number <= LAST_SHARED_WITH_PYSOL:
        return deal(number, variant)
    deck, twister = [rank + suit for suit in "CSHD" for rank in RANKS], random.Random(number)
    for last in range(len(deck) - 1, 0, -1):
        index = int(twister.random() * (last + 1))
        deck[last], deck[index] = deck[index], deck[last]
    return lay_out(deck[::-1], variant)


def lay_out(deck: Sequence[Card], variant: Variant = STANDARD) -> Position:
    """Deal row by row; the last cards go to the cells."""
    in_columns = len(deck) - len(variant.dealt_cells)
    held = dict(zip(variant.dealt_cells, deck[in_columns:], strict=True))
    return Position(
        variant,
        tuple(tuple(deck[index : in_columns : variant.columns]) for index in range(variant.columns)),
        tuple(held.get(index) for index in range(variant.cells)),
    )
