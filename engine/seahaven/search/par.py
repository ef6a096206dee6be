"""The fewest moves that win under the standard rules: A* over lifts, each priced in single moves.

Any line can be reordered, at no extra cost, so that a run goes to the cells only when its head moves
next, and a card leaves its cell only when the next lift needs that cell or builds on that card. The
search tries just such lines.
"""

from typing import NamedTuple

import numpy as np

from engine.seahaven.rules import Move, Position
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

NO_LIMIT = 10_000


class Memory(NamedTuple):
    """Searches of one layout can follow each other in it, and each starts from what the others proved."""

    nodes: Array
    table: Array
    needed: Array
    """By node: no win from there is shorter."""
    is_on_a_line: Array
    """By node: a shortest win has gone through it. Among equals it is tried first."""
    frontier: Frontier


def new_memory(nodes: Array) -> Memory:
    room = len(nodes)
    return Memory(
        nodes, new_table(room), np.empty(room, np.int16), np.empty(room, np.bool_), new_frontier(room)
    )


def shortest_line(position: Position, room: int) -> tuple[Move, ...] | None:
    """None unless a win is found, and so proved shortest, within `room` positions."""
    layout, nodes = start(position, room)
    goal, _ = search(layout, *new_memory(nodes), ROOT, NO_LIMIT)
    return None if goal in (LOST, OUT_OF_ROOM) else line_to(goal, nodes, position)


@compiled
def _moves_needed(layout: Layout, fixed: Cards, tops: Cards, held: Cards) -> int:
    """A lower bound: every blocker must move, and so must the run that stands on one."""
    in_the_way = chain_below(tops & layout.blockers, loose_cards(fixed) & ~held)
    return count(fixed & layout.blockers | in_the_way)


@compiled
def _follow_up_from(head: Cards, cards: Cards) -> bool:
    """Whether `cards` are the next ones above `head` in its suit: only then does a carry clear them all."""
    return (cards + (head << 1)) & cards == 0


@compiled_search
def search(
    layout: Layout,
    nodes: Array,
    table: Array,
    needed: Array,
    is_on_a_line: Array,
    frontier: Frontier,
    root: int,
    limit: int,
) -> tuple[int, int]:
    """The end of the shortest win of fewer than `limit` moves, and the first node left unused.

    The nodes before `root` are those of earlier searches.
    """
    size = root + 1
    table[find(table, nodes, nodes[root]["fixed"], nodes[root]["held"])] = root
    needed[root], is_on_a_line[root] = 0, False
    push(frontier, root, 0)
    while has_nodes(frontier):
        parent = pop(frontier)
        fixed, tops, in_cells = nodes[parent]["fixed"], nodes[parent]["tops"], nodes[parent]["held"]
        if not fixed:
            return parent, size
        if table[find(table, nodes, fixed, in_cells)] != parent:
            continue  # A shorter way here has been found since.
        loose = loose_cards(fixed)

        unloaded = -1
        while unloaded:  # Every subset of the cards in cells, ending with none.
            unloaded = in_cells if unloaded < 0 else (unloaded - 1) & in_cells
            held = in_cells ^ unloaded
            standing = loose & ~held
            empty = empty_columns(layout, fixed, standing)
            if empty < 0 or ((unloaded & ~KINGS) << 1) & ~(tops | standing):
                continue  # One of them has nowhere to go.
            free = layout.cells - count(held)

            # A king gives up its column only when there are too few for the other kings.
            heads = tops | (standing & KINGS if empty < count((fixed | held) & KINGS) else 0)
            while heads:
                head = lowest(heads)
                heads ^= head
                run = chain_below(head, standing)
                if (run | head) & unloaded:
                    continue
                can_build = (empty > 0 and head & tops) if head & KINGS else (head << 1) & (tops | standing)
                for parked in range(0 if can_build else 1, 2):
                    spare_cells = free - count(run) - parked
                    # What was unloaded must have been needed: for its cells, or as the pile to build on.
                    is_built_on = not parked and _follow_up_from(head, unloaded)
                    if spare_cells < 0 or (unloaded and spare_cells and not is_built_on):
                        continue
                    new_fixed, new_tops = uncover(layout, fixed, tops, head)
                    new_held = (held | run | head * parked) & loose_cards(new_fixed)
                    moves = nodes[parent]["moves"] + count(unloaded | run | head)
                    place = find(table, nodes, new_fixed, new_held)
                    met = table[place]
                    if met >= root and nodes[met]["moves"] <= moves:
                        continue
                    to_go = (
                        _moves_needed(layout, new_fixed, new_tops, new_held)
                        if met == NO_NODE
                        else needed[met]
                    )
                    if moves + to_go >= limit:
                        continue
                    if size == len(nodes):
                        return OUT_OF_ROOM, size
                    child = nodes[size]
                    child["fixed"], child["tops"], child["held"] = new_fixed, new_tops, new_held
                    child["parent"], child["head"], child["parked"] = parent, slot(head), parked
                    child["unloaded"], child["moves"] = unloaded, moves
                    table[place], needed[size] = size, to_go
                    is_on_a_line[size] = met != NO_NODE and is_on_a_line[met]
                    push(frontier, size, 2 * (moves + to_go) + (not is_on_a_line[size]))
                    size += 1
    return LOST, size
