"""Ratings from finishing order, with OpenSkill."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

__all__ = ["NEW_RATING", "Rating", "ai_rating", "lead_for", "rate", "shown"]


class Rating(NamedTuple):
    mu: float
    """The estimate of skill."""
    sigma: float
    """How unsure it is."""


NEW_RATING = Rating(25.0, 3.0)
_AI_SKILLS = {
    3: {"easy": -4.4, "medium": 25.0, "hard": 30.6},
    4: {"easy": 11.1, "medium": 25.0, "hard": 28.8},
    5: {"easy": 18.6, "medium": 25.0, "hard": 28.1},
    6: {"easy": 19.2, "medium": 25.0, "hard": 27.2},
    7: {"easy": 21.6, "medium": 25.0, "hard": 27.1},
}
"""From `python -m benchmarks.ai levels`, with Medium as the anchor."""
_AI_SIGMA = 0.5

# A small tau lets a settled rating drift less, so that luck does not reorder the leaderboard.
_MODEL = BradleyTerryFull(tau=0.05)


def ai_rating(level: str, seats: int) -> Rating:
    """Luck decides more at a larger table, so there the levels lie closer together."""
    return Rating(_AI_SKILLS[seats][level], _AI_SIGMA)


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
