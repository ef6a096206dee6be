"""Best-first search over a player's own moves, for every variant.

A *board* says what each card lies on. It does not say in which column or cell, so positions that
differ only in that are searched once.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.cards import DECK
from engine.seahaven.advice import Verdict
from engine.seahaven.rules import CELL, FOUNDATION, Move, Place, Position, builds_on
from engine.seahaven.search.bits import (
    ACES,
    ALL_CARDS,
    CARD_OF,
    KINGS,
    LANE,
    SLOT_OF,
    SLOTS,
    Array,
    Cards,
    compiled,
    compiled_search,
    count,
    lowest,
    scramble,
    set_of,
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
    path_to,
    pop,
    push,
)
from engine.seahaven.variants import Variant

# What a card can lie on, besides the slot of another card.
_TABLE, _CELL, _HOME = SLOTS, SLOTS + 1, SLOTS + 2
_SUIT = (1 << 13) - 1
_MOST_MOVES = 256

_NODE = np.dtype(
    [
        ("home", np.int64),
        ("held", np.int64),
        ("covered", np.int64),
        ("parent", np.int32),
        ("moves", np.int16),
        ("card", np.int8),
        ("onto", np.int8),
    ],
    align=True,
)


class _Rules(NamedTuple):
    bases: Array
    """By slot: the cards that this one can be built on."""
    columns: int
    cells: int
    in_suit: bool
    kings_only: bool
    runs: bool
    free_king_runs: bool


@cache
def _rules_of(variant: Variant) -> _Rules:
    bases = np.zeros(SLOTS, np.int64)
    for card in DECK:
        bases[SLOT_OF[card]] = set_of(base for base in DECK if builds_on(variant, card, base))
    return _Rules(
        bases,
        variant.columns,
        variant.cells,
        variant.in_suit,
        variant.kings_only,
        variant.runs,
        variant.free_king_runs,
    )


def search(position: Position, room: int, move_cost: int) -> Verdict:
    """Search at most `room` positions from a settled one. A higher `move_cost` favours short lines."""
    nodes, boards = np.empty(room, _NODE), np.empty((room, SLOTS), np.uint8)
    boards[ROOT] = _HOME
    for card in filter(None, position.cells):
        boards[ROOT, SLOT_OF[card]] = _CELL
    for column in position.columns:
        for depth, card in enumerate(column):
            boards[ROOT, SLOT_OF[card]] = SLOT_OF[column[depth - 1]] if depth else _TABLE
    held = set_of(position.cells)
    home = ALL_CARDS - held - sum(map(set_of, position.columns))
    nodes[ROOT] = (home, held, sum(set_of(column[:-1]) for column in position.columns), NO_NODE, 0, 0, 0)

    rules, words = _rules_of(position.variant), boards.view(np.int64)
    options = np.empty((_MOST_MOVES, 2), np.int64)
    goal = _search(rules, nodes, boards, words, new_table(room), new_frontier(room), options, move_cost)
    if goal in (LOST, OUT_OF_ROOM):
        return Verdict(False if goal == LOST else None)
    return Verdict(True, _line_to(goal, nodes, boards, position))


def _line_to(goal: int, nodes: Array, boards: Array, position: Position) -> tuple[Move, ...]:
    """Give the columns their numbers back, by following the card at the foot of each."""
    feet = [SLOT_OF[column[0]] if column else None for column in position.columns]
    moves = []
    for parent, child in pairwise(path_to(goal, nodes)):
        board = boards[parent].tolist()
        feet = [foot if foot is not None and board[foot] == _TABLE else None for foot in feet]
        card, onto = nodes["card"].item(child), nodes["onto"].item(child)
        to: Place
        if onto in (_CELL, _HOME):
            to = CELL if onto == _CELL else FOUNDATION
        elif onto == _TABLE:
            to = feet.index(None)
            feet[to] = card
        else:
            while board[onto] != _TABLE:
                onto = board[onto]
            to = feet.index(onto)
        moves.append(Move(CARD_OF[1 << card], to))
    return tuple(moves)


@compiled
def _next_home(home: Cards) -> Cards:
    return (home + ACES) & ALL_CARDS


@compiled
def _safe_to_send(rules: _Rules, home: Cards) -> Cards:
    """The cards that go home by themselves when they can: those that nothing needs to be built on."""
    if rules.in_suit:
        return ALL_CARDS
    # The lanes are clubs, diamonds, hearts, spades. Aces and twos are always safe.
    reds = ((home & (home >> 3 * LANE) & _SUIT) << 1) | 3
    blacks = (((home >> LANE) & (home >> 2 * LANE) & _SUIT) << 1) | 3
    return blacks | (reds << LANE) | (reds << 2 * LANE) | (blacks << 3 * LANE)


@compiled
def _list_moves(rules: _Rules, nodes: Array, boards: Array, node: int, options: Array) -> int:
    """Fill `options` with pairs of a card and what it can move onto, and return how many."""
    home, held = nodes[node]["home"], nodes[node]["held"]
    exposed = ALL_CARDS & ~home & ~nodes[node]["covered"]
    tops = exposed & ~held
    free, empty = rules.cells - count(held), rules.columns - count(tops)
    parking = 0 if rules.kings_only else empty
    limit = (free + 1) << parking if rules.runs else 1
    limit_to_empty = limit >> 1 if rules.runs and parking else limit

    found = 0
    while exposed:
        top = lowest(exposed)
        exposed ^= top
        card = slot(top)
        if top & _next_home(home):
            options[found, 0], options[found, 1] = card, _HOME
            found += 1
        if free and top & tops:
            options[found, 0], options[found, 1] = card, _CELL
            found += 1
        for length in range(1, 14):  # `card` walks down the run.
            beneath = boards[node, card]
            bases = rules.bases[card] & tops if length <= limit else 0
            while bases:
                base = lowest(bases)
                bases ^= base
                options[found, 0], options[found, 1] = card, slot(base)
                found += 1
            is_king = (1 << card) & KINGS != 0
            fits = length <= limit_to_empty or (is_king and rules.free_king_runs)
            if empty and beneath != _TABLE and fits and (is_king or not rules.kings_only):
                options[found, 0], options[found, 1] = card, _TABLE
                found += 1
            if not rules.bases[card] & (1 << beneath):
                break
            card = beneath
    return found


@compiled
def _play(rules: _Rules, nodes: Array, boards: Array, node: int, card: int, onto: int) -> None:
    """Make a move, and the automatic ones after it, in place."""
    home, held, covered = nodes[node]["home"], nodes[node]["held"], nodes[node]["covered"]
    while True:
        covered = (covered & ~(1 << boards[node, card]) | (1 << onto)) & ALL_CARDS
        held = held | (1 << card) if onto == _CELL else held & ~(1 << card)
        if onto == _HOME:
            home |= 1 << card
        boards[node, card] = onto
        automatic = _next_home(home) & ~covered & _safe_to_send(rules, home)
        if not automatic:
            break
        card, onto = slot(lowest(automatic)), _HOME
    nodes[node]["home"], nodes[node]["held"], nodes[node]["covered"] = home, held, covered


@compiled
def _find(table: Array, words: Array, node: int) -> int:
    """The place in the table that has this node's board, or else the free one where it belongs."""
    key = 0
    for word in range(SLOTS // 8):
        key = scramble(key + words[node, word])
    place = key & (len(table) - 1)
    while table[place] != NO_NODE:
        other = table[place]
        difference = 0
        for word in range(SLOTS // 8):
            difference |= words[node, word] ^ words[other, word]
        if not difference:
            break
        place = (place + 1) & (len(table) - 1)
    return place


@compiled
def _disorder(rules: _Rules, nodes: Array, boards: Array, node: int) -> int:
    """How far a position looks from won. It only orders the search, so no verdict rests on it."""
    home, held = nodes[node]["home"], nodes[node]["held"]
    tops = ALL_CARDS & ~home & ~held & ~nodes[node]["covered"]
    columns, wanted = count(tops), _next_home(home)
    blockers = over_lower = unbuilt = digging = 0
    while tops:
        top = lowest(tops)
        tops ^= top
        card, above = slot(top), 0
        while card != _TABLE:
            bit, beneath = 1 << card, boards[node, card]
            higher_ranks = _SUIT & -(2 << card % LANE)
            blockers |= above & (higher_ranks << card - card % LANE)
            over_lower |= above & (higher_ranks * ACES)
            if beneath != _TABLE and not rules.bases[card] & (1 << beneath):
                unbuilt |= bit
            if bit & wanted:
                digging += count(above)
            above |= bit
            card = beneath
    return (
        8 * count(ALL_CARDS & ~home)
        + 7 * count(held)
        + 6 * columns
        + 6 * count(over_lower & unbuilt)
        + 2 * count(blockers)
        + 3 * digging
    )


@compiled_search
def _search(
    rules: _Rules,
    nodes: Array,
    boards: Array,
    words: Array,
    table: Array,
    frontier: Frontier,
    options: Array,
    move_cost: int,
) -> int:
    """`words` is `boards` seen eight cards at a time, for copying and comparing."""
    size = ROOT + 1
    table[_find(table, words, ROOT)] = ROOT
    push(frontier, ROOT, 0)
    while has_nodes(frontier):
        parent = pop(frontier)
        if nodes[parent]["home"] == ALL_CARDS:
            return parent
        for option in range(_list_moves(rules, nodes, boards, parent, options)):
            if size == len(nodes):
                return OUT_OF_ROOM
            card, onto = options[option, 0], options[option, 1]
            nodes[size] = nodes[parent]
            for word in range(SLOTS // 8):
                words[size, word] = words[parent, word]
            _play(rules, nodes, boards, size, card, onto)
            place = _find(table, words, size)
            if table[place] != NO_NODE:
                continue
            child = nodes[size]
            child["parent"], child["card"], child["onto"] = parent, card, onto
            child["moves"] += 1
            table[place] = size
            push(frontier, size, move_cost * child["moves"] + _disorder(rules, nodes, boards, size))
            size += 1
    return LOST
