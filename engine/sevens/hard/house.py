"""A set of house rules as the numbers that the compiled code reads."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, SEVEN, rank
from engine.sevens.hard.bits import INDEX, bits_of
from engine.sevens.hard.styles import medium_worths
from engine.sevens.rules import House


class HouseData(NamedTuple):
    points: NDArray[np.int64]
    """By a card's index, as is `with_behind`."""
    with_behind: NDArray[np.int64]
    """The card, and those that wait for it."""
    medium_worths: NDArray[np.float64]
    to_eight: int
    plays_on_after: int
    """A set of cards."""
    token: int


@cache
def as_data(house: House) -> HouseData:
    points, with_behind = np.zeros((2, 64), np.int64)
    for card in DECK:
        points[INDEX[card]], with_behind[INDEX[card]] = (
            house.points(card),
            bits_of((card, *house.behind[card])),
        )
    plays_on_after = bits_of(card for card in DECK if rank(card) in house.plays_on_after)
    to_eight = SEVEN + 1 - house.eight_needs
    return HouseData(points, with_behind, medium_worths(house), to_eight, plays_on_after, house.token)
