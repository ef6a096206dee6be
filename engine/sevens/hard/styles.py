"""The ways in which Hard thinks another seat may play.

A style gives each playable card an appetite, and plays it with a chance in proportion. The appetite
depends on the card's *pattern*: the card and the seat's own cards behind it, as the 13 bits of one suit.
"""

import random
from collections.abc import Iterator
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from engine.cards import RANKS, SEVEN, Card, rank
from engine.sevens import tips
from engine.sevens.hard.bits import bits_of
from engine.sevens.rules import points
from engine.sevens.view import BEHIND

STYLES = 32
PATTERNS = 1 << len(RANKS)
CARELESS_STYLES = 5


def patterns() -> Iterator[tuple[Card, tuple[Card, ...]]]:
    """Every club, with every choice of own cards behind it."""
    for card in (name + "C" for name in RANKS):
        for size in range(len(BEHIND[card]) + 1):
            for own in combinations(BEHIND[card], size):
                yield card, own


def _traits(card: Card, own: tuple[Card, ...]) -> tuple[float, ...]:
    """What a player may like about a card: four measures of what it opens, then two of the card itself."""
    steps = [abs(rank(other) - rank(card)) for other in own]
    return (
        max(steps, default=0),
        sum(steps) / 2,
        2 * len(own),
        sum(map(points, own)) / 3,
        len(own) - len(BEHIND[card]),
        points(card) / 5,
    )


@cache
def appetites() -> NDArray[np.float32]:
    """The appetite of every style for every pattern."""
    rows = [bits_of((card, *own)) for card, own in patterns()]
    traits = np.array([_traits(card, own) for card, own in patterns()])
    dice = random.Random(SEVEN)
    scores = np.zeros((PATTERNS, STYLES))
    for style in range(CARELESS_STYLES, STYLES):
        mix = np.array([dice.random() ** 3 for _ in range(4)])
        taste = [*mix / mix.sum(), 0.7 * dice.random(), 0.5 * dice.random()]
        scores[rows, style] = (traits * taste).sum(axis=1) * 0.7 * 8 ** dice.random()
    scores[rows, -1] = [4 * tips.worth(card, own) for card, own in patterns()]
    return np.exp(np.clip(scores - 20, -80, 80)).astype(np.float32)
