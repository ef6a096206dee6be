"""The fewest moves that win from each position of one standard game.

The searches run from the last position to the first, in one memory. The move that was played gives each a
win to beat, and what the searches before it visited is known to be no shortcut, so most have little to do.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.seahaven.rules import Move, Position
from engine.seahaven.search import par
from engine.seahaven.search.bits import BIT_OF, Cards, set_of
from engine.seahaven.search.frontier import LOST, NO_NODE, OUT_OF_ROOM, ROOT, clear, path_to
from engine.seahaven.search.lifts import Layout, loose_cards, start, uncover
from engine.seahaven.search.spelling import line_to


class Distance(NamedTuple):
    moves: int
    line: tuple[Move, ...] | None
    """A shortest win, unless the move that was played begins one."""


def distances(
    positions: Sequence[Position], moves: Sequence[Move], room: int, tries: int
) -> list[Distance | None]:
    """Of winnable positions. A search that fills the room gives None, and after `tries` of them all do."""
    layout, nodes = start(positions[0], room)
    roots = _roots(layout, nodes[ROOT]["fixed"], nodes[ROOT]["tops"], positions, moves)
    memory, root, limit = par.new_memory(nodes), ROOT, par.NO_LIMIT
    found: list[Distance | None] = [None] * len(positions)
    index = len(positions) - 1
    while index >= 0 and tries:
        goal = size = OUT_OF_ROOM
        if root < room:
            nodes[root] = (*roots[index], 0, NO_NODE, 0, False, 0)
            clear(memory.frontier)
            goal, size = par.search(layout, *memory, root, limit)
        if goal == OUT_OF_ROOM:
            if root == ROOT:
                # It had all the room to itself, so there is no use in trying again.
                index, limit = index - 1, limit + 1
            memory, root, tries = par.new_memory(nodes), ROOT, tries - 1
            continue
        line = None if goal == LOST else line_to(goal, nodes, positions[index])
        fewest = limit if line is None else len(line)
        found[index] = Distance(fewest, line)
        memory.is_on_a_line[root if line is None else path_to(goal, nodes)] = True
        # A shorter win from one of these nodes would have been a shorter win from the root.
        needed = memory.needed[root:size]
        np.maximum(needed, fewest - nodes["moves"][root:size], out=needed)
        index, root, limit = index - 1, size, fewest + 1
    return found


def _roots(
    layout: Layout, fixed: Cards, tops: Cards, positions: Sequence[Position], moves: Sequence[Move]
) -> list[tuple[Cards, Cards, Cards]]:
    """`fixed`, `held` and `tops` of each position, in the layout of the first."""
    roots = []
    for position, moved in zip(positions, [0, *(BIT_OF[move.card] for move in moves)], strict=True):
        fixed, tops = uncover(layout, fixed, tops, moved)
        roots.append((fixed, set_of(position.cells) & loose_cards(fixed), tops))
    return roots
