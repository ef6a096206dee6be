"""The compact model of games that build in suit and keep empty columns for kings.

A card is *fixed* while it lies where the search found it. Any other card is home, *held* in a cell, or
*standing*: on its successor, or a king at the foot of a column. It has nowhere else to be, so the sets
`fixed` and `held` are the whole position.

A step is a *lift*: the run on a *head* (a column's top fixed card, or a standing king) goes to the
cells, and the head goes on to a column or is *parked* in a cell too.
"""

from typing import NamedTuple

import numpy as np

from engine.seahaven.rules import Position
from engine.seahaven.search.bits import (
    ACES,
    ALL_CARDS,
    BIT_OF,
    KINGS,
    SLOT_OF,
    SLOTS,
    SPARE,
    Array,
    Cards,
    compiled,
    count,
    lowest,
    scramble,
    set_of,
    slot,
)
from engine.seahaven.search.frontier import NO_NODE, ROOT
from engine.seahaven.variants import Variant

NODE = np.dtype(
    [
        ("fixed", np.int64),
        ("held", np.int64),
        ("tops", np.int64),
        # The lift that led here, after `unloaded` had left the cells for the columns.
        ("unloaded", np.int64),
        ("parent", np.int32),
        ("head", np.int8),
        ("parked", np.bool_),
        ("moves", np.int16),
    ],
    align=True,
)


class Layout(NamedTuple):
    """What stays the same throughout a search."""

    beneath: Array
    """By slot: the card that this one lies on, if any."""
    feet: Cards
    """The lowest card of each column."""
    at_rest: Cards
    """Cards that lie as a standing card would, and so count as standing once they are uncovered."""
    blockers: Cards
    """Cards above a lower one of their suit: they cannot go home without moving first."""
    columns: int
    cells: int
    free_king_runs: bool


def models(variant: Variant) -> bool:
    return variant.in_suit and variant.kings_only


def start(position: Position, room: int) -> tuple[Layout, Array]:
    """The layout of a position, and room for nodes with the position at the root."""
    beneath = np.zeros(SLOTS, np.int64)
    fixed = tops = feet = at_rest = blockers = 0
    for column in filter(None, position.columns):
        below = pile = 0
        for card in column:
            bit = BIT_OF[card]
            beneath[SLOT_OF[card]] = below
            if below == bit << 1 or (not below and bit & KINGS):
                at_rest |= bit
            if pile & (bit - BIT_OF["A" + card[1]]):
                blockers |= bit
            below = bit
            pile |= bit
        fixed |= pile
        tops |= below
        feet |= BIT_OF[column[0]]
    variant = position.variant
    layout = Layout(beneath, feet, at_rest, blockers, variant.columns, variant.cells, variant.free_king_runs)
    fixed, tops = uncover(layout, fixed, tops, 0)
    nodes = np.empty(room, NODE)
    nodes[ROOT] = (fixed, set_of(position.cells) & loose_cards(fixed), tops, 0, NO_NODE, 0, False, 0)
    return layout, nodes


@compiled
def wanted_cards(fixed: Cards) -> Cards:
    """The lowest fixed card of each suit. Every card below it is home."""
    return fixed & ~((fixed | SPARE) - ACES)


@compiled
def loose_cards(fixed: Cards) -> Cards:
    """The cards that are neither fixed nor home."""
    return ALL_CARDS & ~fixed & ~((fixed | SPARE) - ACES)


@compiled
def empty_columns(layout: Layout, fixed: Cards, standing: Cards) -> int:
    return layout.columns - count(fixed & layout.feet) - count(standing & KINGS)


@compiled
def uncover(layout: Layout, fixed: Cards, tops: Cards, head: Cards) -> tuple[Cards, Cards]:
    """`fixed` and `tops` once `head` is gone, and with it all that then goes home or is at rest."""
    while True:
        card = lowest(tops & (head | wanted_cards(fixed) | layout.at_rest))
        if not card:
            return fixed, tops
        fixed ^= card
        tops ^= card | layout.beneath[slot(card)]


@compiled
def find(table: Array, nodes: Array, fixed: Cards, held: Cards) -> int:
    """The place in the table that has this position, or else the free one where it belongs."""
    place = scramble(fixed + scramble(held)) & (len(table) - 1)
    while table[place] != NO_NODE:
        node = table[place]
        if nodes[node]["fixed"] == fixed and nodes[node]["held"] == held:
            break
        place = (place + 1) & (len(table) - 1)
    return place
