"""The ways in which Hard thinks another seat may play.

A style gives each playable card an appetite, and plays it with a chance in proportion. The appetite
depends on the card's *pattern*: the card and the seat's own cards behind it, as the 13 bits of one suit.
No style is fitted to anyone outside this package: most are drawn at random from a broad family. At five
seats and more, one is Medium itself, which the kernels play by its worths and not by appetite.
"""

import random
from collections.abc import Iterator
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from engine.cards import RANKS, SEVEN, Card, rank
from engine.sevens import tips
from engine.sevens.hard import instinct
from engine.sevens.hard.bits import PATTERNS, bits_of
from engine.sevens.hard.lanes import LANES
from engine.sevens.rules import House

STYLES = LANES
CARELESS, QUIRKY, SENSIBLE = 4, 7, 17
"""How many of the styles play any card, follow some whim, and mean well."""
MEDIUM_FIRMNESS = (6.0,)
HABIT_FIRMNESS = (0.5, 1.0, 2.0)
"""The rest follow Medium's tips or the network's habits, with their scores multiplied by these."""
MEDIUM_WEIGHT = (0, 0, 24, 24, 24)
"""At each size of table. Unless it is 0, the first style is Medium itself, and as likely as this many others.

A seat at a large table makes too few choices to give its style away, so the first guess counts for more.
"""


def patterns(house: House) -> Iterator[tuple[Card, tuple[Card, ...]]]:
    """Every club, with every choice of own cards behind it."""
    for card in (name + "C" for name in RANKS):
        for size in range(len(house.behind[card]) + 1):
            for own in combinations(house.behind[card], size):
                yield card, own


def _traits(card: Card, own: tuple[Card, ...], house: House) -> tuple[float, ...]:
    """What a player may like about a card, on like scales. The first four measure the own cards it frees."""
    steps = [abs(rank(other) - rank(card)) for other in own]
    return (
        max(steps, default=0),
        sum(steps) / 2,
        2 * len(own),
        sum(map(house.points, own)) / 3,
        len(own) - len(house.behind[card]),
        house.points(card) / 2,
        3 * (rank(card) == SEVEN),
    )


def _sensible_taste(dice: random.Random) -> list[float]:
    """Frees its own cards by some mix of the measures, frees few for others, and sheds points."""
    mix = [dice.random() ** 3 for _ in range(4)]
    return [*(part / sum(mix) for part in mix), 0.7 * dice.random(), 0.2 * dice.random(), 0]


def _quirky_taste(dice: random.Random, number: int) -> list[float]:
    """Cares mostly for or against one trait of the card itself."""
    taste = [0.1 * dice.random() for _ in range(7)]
    taste[4 + number % 3] = 1 if number % 2 else -1
    return taste


@cache
def medium_worths(house: House) -> NDArray[np.float64]:
    """What Medium makes of each pattern: with other cards of the suit in hand, and as the last one."""
    worths = np.zeros((2, PATTERNS))
    for card, own in patterns(house):
        # A pattern does not show the rest of its suit. Leaving the card out of the hand skips the fourth tip.
        worths[:, bits_of((card, *own))] = tips.worth(card, own, house), tips.worth(card, (card, *own), house)
    return worths


@cache
def _fixed_scores(house: House) -> NDArray[np.float64]:
    traits = np.zeros((PATTERNS, 7))
    for card, own in patterns(house):
        traits[bits_of((card, *own))] = _traits(card, own, house)
    # Python promises that `random()` gives the same numbers in every version.
    dice = random.Random(1)
    tastes = [_quirky_taste(dice, number) for number in range(QUIRKY)]
    tastes += [_sensible_taste(dice) for _ in range(SENSIBLE)]
    return np.column_stack(
        [
            np.zeros((PATTERNS, CARELESS)),
            *((traits * taste).sum(axis=1) * 8 ** dice.random() for taste in tastes),
            np.outer(medium_worths(house)[0], MEDIUM_FIRMNESS),
        ]
    )


def appetites_with(weights: NDArray[np.float32], house: House) -> NDArray[np.float32]:
    """The appetite of every style for every pattern, given the network whose habits some styles follow."""
    scores = np.hstack([_fixed_scores(house), np.outer(instinct.habits(weights), HABIT_FIRMNESS)])
    # Shifted and clipped to stay within a float32.
    return np.ascontiguousarray(np.exp(np.clip(scores - 30, -80, 80)), np.float32)


@cache
def appetites(seats: int, house: House) -> NDArray[np.float32]:
    return appetites_with(instinct.weights(seats, house), house)
