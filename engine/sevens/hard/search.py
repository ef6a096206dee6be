"""Race the playable cards against each other over sampled deals."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.cards import Card
from engine.sevens.hard import evidence, kernels, stakes, styles
from engine.sevens.hard.bits import INDEX
from engine.sevens.view import View

BURN_IN = 40
HEATS = (256, 256, 512, 1024)
"""The deals in each heat. This is the whole budget: nothing depends on the clock."""
BATCH = 32
"""Deals that follow each other are alike, so noise is judged on the means of this many."""
DROP_AT = 2.0
"""A card leaves the race when it trails by this many standard errors."""


class Futures:
    """A stream of ways in which the round may go on, given what one seat knows."""

    def __init__(self, view: View, stream: int = 0) -> None:
        self._seen = evidence.read(view)
        self._hands = evidence.possible_hands(view, self._seen)
        self._dice = np.array([view.seed ^ stream], np.uint64)
        self.deals(BURN_IN)

    def deals(self, count: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The next deals and the styles of their seats, both counted from the viewer."""
        _, played, lacks, plays = self._seen
        return kernels.sample_deals(self._hands, played, lacks, plays, styles.appetites(), self._dice, count)

    def penalties(self, cards: Sequence[Card], count: int) -> NDArray[np.int64]:
        """The penalties by card, deal and seat. All the cards are tried in the same deals."""
        indices = np.array([INDEX[card] for card in cards], np.int64)
        return kernels.play_out(*self.deals(count), self._seen.down, indices, styles.appetites(), self._dice)


def best_card(view: View) -> Card:
    futures, cards = Futures(view), view.playable
    costs = np.empty((len(cards), 0))
    for deals in HEATS:
        heat = stakes.costs(view, futures.penalties(cards, deals))
        costs = np.hstack([costs, heat.reshape(len(cards), -1, BATCH).mean(axis=2)])
        leader = int(costs.sum(axis=1).argmin())
        best, gaps = cards[leader], costs - costs[leader]
        in_race = gaps.mean(axis=1) < DROP_AT * gaps.std(axis=1) / np.sqrt(gaps.shape[1] - 1)
        in_race[leader] = True
        cards, costs = [card for card, stays in zip(cards, in_race, strict=True) if stays], costs[in_race]
        if len(cards) == 1:
            break
    return best
