"""The weights of the small network that plays Hard's own seat in the playouts.

It sees what the table shows, never a sampled hand, so a playout cannot count on cards that the seat
will not see. The table is read as eight *arms*: the two halves of each suit, from the seven outwards.
An arm's state is which of its cards are still to come, and which of those the seat holds.
`python -m benchmarks.train_instinct` writes the weights, a file for each size of table and way of play.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.sevens.hard.bits import PATTERNS
from engine.sevens.hard.lanes import LANES
from engine.sevens.rules import STANDARD, House

UNITS = LANES
ARM_STATES = 512
COUNT_STATES = 56
"""The seats share these evenly. A hand too large for its share is read as the largest that fits."""
# The rows of the weights: what each arm state and each seat's card count adds to the hidden units,
# then how the hidden units score the next card of each arm state, then the habits.
COUNT_ROWS = ARM_STATES
SCORE_ROWS = COUNT_ROWS + COUNT_STATES
HABIT_ROWS = SCORE_ROWS + ARM_STATES
ROWS = HABIT_ROWS + PATTERNS // UNITS


def file(seats: int, house: House) -> Path:
    """Rules that differ only in their opening card share one, since the network takes all suits alike."""
    is_plain = replace(house, name="", opening_card="") == replace(STANDARD.house, name="", opening_card="")
    return Path(__file__).with_name(f"instinct{seats}{'' if is_plain else f'-{house.name}'}.npy")


@cache
def weights(seats: int, house: House) -> NDArray[np.float32]:
    stored: NDArray[np.float16] = np.load(file(seats, house))
    return stored.astype(np.float32)


def habits(weights: NDArray[np.float32]) -> NDArray[np.float32]:
    """A score for each pattern, fitted to the network's play: the style of a strong opponent."""
    return weights[HABIT_ROWS:].reshape(PATTERNS)
