"""What the end of a round costs a seat that plays for the match."""

import numpy as np
from numpy.typing import NDArray

from engine.sevens.view import View

NEAR_TARGET = 40
"""The standings start to count when the highest total is this close to the target."""
STANDINGS_SHARE = 0.9
"""How much of the weight they take over. The rest keeps a seat trying when its place is settled."""
PLACE_POINTS = 20
"""What one place at the end of the match is worth in penalty points. Winning is worth two places more."""
POINTS_PER_ROUND = 12
SWING_PER_ROUND = 7.5
"""The scale of the logistic curve that a round's luck gives the gap between two totals."""


def costs(view: View, penalties: NDArray[np.int64]) -> NDArray[np.float64]:
    """The cost in points of each outcome. The last axis of `penalties` is the seats, the viewer first."""
    own, *others = (penalties[..., seat] for seat in range(view.seats))
    ground_lost = np.asarray(own - sum(others) / len(others), np.float64)
    nearness = min(1.0, 1 - (view.target - max(view.totals)) / NEAR_TARGET)
    if nearness <= 0:
        return ground_lost
    totals = [
        penalties[..., seat] + view.totals[(view.seat + seat) % view.seats] for seat in range(view.seats)
    ]
    return (1 - STANDINGS_SHARE * nearness) * ground_lost + nearness * PLACE_POINTS * _places_lost(
        totals, view.target
    )


def _places_lost(totals: list[NDArray[np.int64]], target: int) -> NDArray[np.float64]:
    own, *others = totals
    to_go = target - np.maximum.reduce(totals)
    # Once the match is over nothing swings any more, and an equal total shares the better place.
    swing = np.where(to_go > 0, SWING_PER_ROUND * np.sqrt(0.5 + np.abs(to_go) / POINTS_PER_ROUND), 0.01)
    odds_ahead = [np.exp(np.clip((own - other - 0.5) / swing, -30, 30)) for other in others]
    seats_ahead = sum(odds / (1 + odds) for odds in odds_ahead)
    chance_to_win = 1 / (1 + sum(odds_ahead))
    return np.asarray(seats_ahead + 2 * (1 - chance_to_win))
