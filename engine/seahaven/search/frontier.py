"""What the searches share: a priority queue of node numbers, and the ways a search can end.

Priorities are small integers, so the queue is one linked stack per priority. Among equals the newest
node comes first, which drives a search deep.
"""

from typing import NamedTuple

import numpy as np

from engine.seahaven.search.bits import Array, compiled

# A search returns the number of the winning node, or one of these.
LOST = -1
OUT_OF_ROOM = -2

NO_NODE = 0
ROOT = 1
_PRIORITIES = 4096


class Frontier(NamedTuple):
    newest: Array
    """By priority: the node on top of its stack."""
    older: Array
    """By node: the next one down in its stack."""
    floor: Array
    """One number: no node has a lower priority."""


def new_frontier(room: int) -> Frontier:
    return Frontier(np.zeros(_PRIORITIES, np.int32), np.empty(room, np.int32), np.zeros(1, np.int64))


def clear(frontier: Frontier) -> None:
    frontier.newest.fill(NO_NODE)


def new_table(room: int) -> Array:
    """A hash table of node numbers, at most half full."""
    return np.zeros(2 << (room - 1).bit_length(), np.int32)


def path_to(goal: int, nodes: Array) -> list[int]:
    """The nodes from the root to `goal`."""
    parents, path = nodes["parent"], [goal]
    while (parent := parents.item(path[-1])) != NO_NODE:
        path.append(parent)
    return path[::-1]


@compiled
def push(frontier: Frontier, node: int, priority: int) -> None:
    priority = min(priority, _PRIORITIES - 1)
    frontier.older[node] = frontier.newest[priority]
    frontier.newest[priority] = node
    frontier.floor[0] = min(frontier.floor[0], priority)


@compiled
def has_nodes(frontier: Frontier) -> bool:
    """Also raises the floor to the best node, ready for `pop`."""
    while frontier.floor[0] < _PRIORITIES and frontier.newest[frontier.floor[0]] == NO_NODE:
        frontier.floor[0] += 1
    return bool(frontier.floor[0] < _PRIORITIES)


@compiled
def pop(frontier: Frontier) -> int:
    node: int = frontier.newest[frontier.floor[0]]
    frontier.newest[frontier.floor[0]] = frontier.older[node]
    return node
