"""Positions for the tests, and a plain search that knows nothing but the rules."""

import random
from collections import deque
from dataclasses import replace
from functools import reduce

from engine.cards import DECK, SUITS, rank, suit
from engine.seahaven.deals import deal
from engine.seahaven.notation import interpret
from engine.seahaven.rules import Position, moves_of, play, settle
from engine.seahaven.variants import VARIANTS


def board(*columns, cells="", rules="standard"):
    """A position from the cards that matter. Each suit is home up to its lowest card here."""
    variant = VARIANTS[rules]
    piles = [tuple(column.split()) for column in columns] + [()] * (variant.columns - len(columns))
    held = [None if card == "-" else card for card in cells.split()]
    cards = [card for pile in (*piles, held) for card in pile if card]
    home = tuple(min((rank(card) - 1 for card in cards if suit(card) == s), default=13) for s in SUITS)
    return Position(variant, tuple(piles), tuple(held + [None] * (variant.cells - len(held))), home)


def read_board(data, variant, layout=None):
    return interpret(data, variant, layout).position


def legal_moves(position):
    return [move for card in position.exposed() for move in moves_of(position, card)]


def replay(position, moves):
    return reduce(play, moves, settle(position))


def wander(number, variant, steps):
    """The positions of a game of random moves."""
    rng = random.Random(number)
    positions = [settle(deal(number, variant))]
    while len(positions) <= steps and (moves := legal_moves(positions[-1])):
        positions.append(play(positions[-1], rng.choice(moves)))
    return positions


def endgame(seed, variant, cards):
    """The last cards of a game, heaped at random on up to four columns, with some cells taken."""
    rng = random.Random(seed)
    home = [13] * 4
    for _ in range(cards):
        home[rng.choice([index for index in (0, 0, 1, 1, 2, 3) if home[index]])] -= 1
    left = [card for card in DECK if rank(card) > home[SUITS.index(suit(card))]]
    rng.shuffle(left)
    cells = [left.pop() if rng.random() < 0.6 else None for _ in range(variant.cells)]
    columns = [()] * variant.columns
    used = rng.sample(range(variant.columns), min(variant.columns, rng.randint(2, 4)))
    for card in left:
        columns[rng.choice(used)] += (card,)
    return settle(Position(variant, tuple(columns), tuple(cells), tuple(home)))


def cramped(variant):
    """The same rules with so little room that a small position can be lost, and searched in full."""
    return replace(variant, columns=3, cells=2 if variant.kings_only else 1, dealt_cells=())


def shape(position):
    return tuple(sorted(position.columns)), frozenset(position.cells) - {None}


def fewest_moves(position):
    """By breadth-first search over every legal move; None if the position is lost."""
    queue, seen = deque([(position, 0)]), {shape(position)}
    while queue:
        position, moves = queue.popleft()
        if position.won:
            return moves
        for move in legal_moves(position):
            after = play(position, move)
            if shape(after) not in seen:
                seen.add(shape(after))
                queue.append((after, moves + 1))
    return None
