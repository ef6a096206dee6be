"""Race the playable cards against each other over sampled deals."""

from collections.abc import Sequence

import numpy as np

from engine.cards import Card
from engine.sevens.hard import evidence, instinct, kernels, stakes, styles
from engine.sevens.hard.bits import INDEX
from engine.sevens.hard.house import as_data
from engine.sevens.hard.kernels import Ints
from engine.sevens.view import View

BURN_IN = 150
"""Deals thrown away while the walk forgets where it started."""
HEATS = (512, 512, 1024, 2048)
MOST_PLAYOUTS = 14_000
"""The deals in each heat, and a cap on them times the cards. Nothing depends on the clock."""
BATCH = 64
"""Deals that follow each other are alike, so noise is judged on the means of this many."""
DROP_AT = 2.5
"""A card leaves the race when it trails by this many standard errors."""

_STREAM_GAP = 0x9E3779B97F4A7C15


class Futures:
    """Ways in which the round may go on, given what one seat knows. Streams are independent."""

    def __init__(self, view: View, stream: int = 0, *, learning: bool = False) -> None:
        """With `learning`, the seat's later choices come from a search tree that the playouts grow."""
        self._tree = np.zeros((kernels.TREE_ROWS if learning else 0, kernels.TREE_COLUMNS), np.float32)
        self._seats, self._house = view.seats, view.house
        self._seen = evidence.read(view)
        self._hands = evidence.possible_hands(view, self._seen)
        self._dice = np.array([(view.seed + stream * _STREAM_GAP) % 2**64], np.uint64)
        self.deals(BURN_IN)

    def deals(self, count: int) -> tuple[Ints, Ints]:
        """The hands and the styles of the next deals, with the seats counted from the viewer."""
        hands, seat_styles = np.empty((2, count, self._seats), np.int64)
        held = np.empty((self._seats, evidence.LARGEST_HAND), np.int64)
        fits = np.empty((self._seats, styles.STYLES), np.float32)
        appetites = styles.appetites(self._seats, self._house)
        kernels.sample_deals(
            as_data(self._house),
            self._hands,
            self._seen,
            appetites,
            self._dice,
            held,
            fits,
            hands,
            seat_styles,
        )
        return hands, seat_styles

    def penalties(self, cards: Sequence[Card | None], count: int) -> Ints:
        """The penalties by card, deal and seat. All the cards are tried in the same deals."""
        indices = np.array([INDEX[card] if card else kernels.DONE for card in cards], np.int64)
        penalties = np.empty((len(cards), count, self._seats), np.int64)
        tables = styles.appetites(self._seats, self._house), instinct.weights(self._seats, self._house)
        deals, path = self.deals(count), np.empty(evidence.LARGEST_HAND, np.int64)
        kernels.play_out(
            as_data(self._house),
            *deals,
            self._seen.down,
            self._seen.token_holder,
            indices,
            *tables,
            self._dice,
            self._tree,
            path,
            penalties,
        )
        return penalties


def best_card(view: View) -> Card | None:
    futures, cards, playouts = Futures(view, learning=True), view.options, 0
    costs = np.empty((len(cards), 0))
    for deals in HEATS:
        playouts += deals * len(cards)
        if len(cards) == 1 or playouts > MOST_PLAYOUTS:
            break
        heat = stakes.costs(view, futures.penalties(cards, deals))
        costs = np.hstack([costs, heat.reshape(len(cards), -1, BATCH).mean(axis=2)])
        leader = costs.sum(axis=1).argmin()
        gaps = costs - costs[leader]
        in_race = gaps.mean(axis=1) < DROP_AT * gaps.std(axis=1) / np.sqrt(gaps.shape[1] - 1)
        in_race[leader] = True
        cards, costs = [card for card, stays in zip(cards, in_race, strict=True) if stays], costs[in_race]
    return cards[int(costs.sum(axis=1).argmin())]
