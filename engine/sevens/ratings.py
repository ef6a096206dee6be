"""Ratings from finishing order, with OpenSkill."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

__all__ = ["AI_RATINGS", "NEW_RATING", "Rating", "lead_for", "rate", "shown"]


class Rating(NamedTuple):
    mu: float
    """The estimate of skill."""
    sigma: float
    """How unsure it is."""


NEW_RATING = Rating(25.0, 3.0)
AI_RATINGS = {"easy": Rating(11.1, 0.5), "medium": Rating(25.0, 0.5), "hard": Rating(28.8, 0.5)}
"""From `python -m benchmarks.ai levels`, with Medium as the anchor."""

# A small tau lets a settled rating drift less, so that luck does not reorder the leaderboard.
_MODEL = BradleyTerryFull(tau=0.05)


def rate(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """The ratings after a match. Place 1 is the best, and equal places tie."""
    if len(ratings) != len(places):
        raise ValueError(f"{len(ratings)} ratings but {len(places)} places")
    teams = _MODEL.rate([[_MODEL.rating(*rating)] for rating in ratings], ranks=list(map(float, places)))
    return [Rating(player.mu, player.sigma) for (player,) in teams]


def shown(rating: Rating) -> int:
    """The number on leaderboards: a skill that the player very likely has. A newcomer shows 1000."""
    return round(1000 + 40 * (rating.mu - NEW_RATING.mu - 2 * (rating.sigma - NEW_RATING.sigma)))


def lead_for(chance: float) -> float:
    """The lead in mu with which one settled player finishes ahead of another this often."""
    return math.sqrt(2) * _MODEL.beta * math.log(chance / (1 - chance))
