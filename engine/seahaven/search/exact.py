"""Decide a position of the compact model, by visiting tidy positions only.

In a tidy position every card that can stand on its successor does. That costs nothing, since the card
can return to the cell it freed, and it leaves a few thousand positions where there were millions.
"""

from engine.seahaven.advice import Verdict
from engine.seahaven.rules import Position
from engine.seahaven.search.bits import (
    KINGS,
    Array,
    Cards,
    chain_below,
    compiled,
    compiled_search,
    count,
    lowest,
    slot,
)
from engine.seahaven.search.frontier import (
    LOST,
    NO_NODE,
    OUT_OF_ROOM,
    ROOT,
    Frontier,
    has_nodes,
    new_frontier,
    new_table,
    pop,
    push,
)
from engine.seahaven.search.lifts import Layout, empty_columns, find, loose_cards, start, uncover
from engine.seahaven.search.spelling import line_to

_FIRST_ROOM = 1 << 13


def decide(position: Position) -> Verdict:
    # Small tables are quick to clear and do for most positions; the others start over with more room.
    room = _FIRST_ROOM
    while True:
        layout, nodes = start(position, room)
        goal = _search(layout, nodes, new_table(room), new_frontier(room))
        if goal == LOST:
            return Verdict(False)
        if goal != OUT_OF_ROOM:
            return Verdict(True, line_to(goal, nodes, position))
        room *= 4


@compiled
def _tidied(fixed: Cards, tops: Cards, held: Cards) -> Cards:
    """The cards that must stay in the cells. Kings stay, because giving one a column is a choice."""
    loose = loose_cards(fixed)
    return held & loose & ~chain_below(tops | (loose & KINGS & ~held), loose)


@compiled_search
def _search(layout: Layout, nodes: Array, table: Array, frontier: Frontier) -> int:
    size = ROOT + 1
    push(frontier, ROOT, 0)
    while has_nodes(frontier):
        parent = pop(frontier)
        fixed, tops = nodes[parent]["fixed"], nodes[parent]["tops"]
        if not fixed:
            return parent
        held = _tidied(fixed, tops, nodes[parent]["held"])
        standing = loose_cards(fixed) & ~held
        has_empty_column = empty_columns(layout, fixed, standing) > 0
        if not has_empty_column:
            heads = tops | (standing & KINGS)
        elif held & KINGS:
            # Some king may as well take the column now: it can give it up again.
            heads = (tops | held) & KINGS
        else:
            heads = tops

        while heads:
            head = lowest(heads)
            heads ^= head
            parked = not (has_empty_column if head & KINGS else (head << 1) & (tops | standing))
            to_cells = chain_below(head, standing) | (head if parked else 0)
            if layout.free_king_runs and head & KINGS and not parked:
                to_cells = 0
            if count(held | to_cells) > layout.cells:
                continue
            new_fixed, new_tops = uncover(layout, fixed, tops, head)
            new_held = _tidied(new_fixed, new_tops, (held & ~head) | to_cells)
            place = find(table, nodes, new_fixed, new_held)
            if table[place] != NO_NODE:
                continue
            if size == len(nodes):
                return OUT_OF_ROOM
            child = nodes[size]
            child["fixed"], child["tops"], child["held"] = new_fixed, new_tops, new_held
            child["parent"], child["head"], child["parked"] = parent, slot(head), parked
            child["unloaded"] = standing
            table[place] = size
            work_left = count(new_fixed) + count(new_fixed & layout.blockers)
            push(frontier, size, 2 * work_left + count(new_held))
            size += 1
    return LOST
