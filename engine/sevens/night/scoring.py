"""What a stage gives, and who wins the night."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from engine.sevens.night.state import Break, Night, Over, Placing, Result, Score, Stage

FEWEST_TO_COUNT = 4
FULL_POINTS = 100
"""A stage's share is shown out of this, so that it is a whole number."""


class Standing(NamedTuple):
    place: int
    player: int
    points: Fraction
    excess: Fraction
    """The penalty above the means of their tables, which breaks a tie."""
    has_played: bool


def score(player: int, seat: int, totals: Sequence[int], *, is_played: bool) -> Score:
    """A stage that was not played through gives nothing, also in a tie."""
    own, seats = totals[seat], len(totals)
    halves = sum(2 * (own < other) + (own == other) for other in totals) - 1
    excess = own * seats - sum(totals)
    return Score(player, is_played, seats, halves * is_played, excess if is_played else max(0, excess))


def points(scores: Iterable[Score]) -> Fraction:
    return sum((Fraction(each.halves, 2 * (each.seats - 1)) for each in scores), Fraction())


def scores_of(night: Night, player: int) -> list[Score]:
    """A player's score in each stage, the present one included if their table is done."""
    stages = (*night.scores, night.phase.scores if isinstance(night.phase, Stage) else ())
    return [each for stage in stages for each in stage if each.player == player]


def standings(night: Night) -> list[Standing]:
    def unplaced(player: int) -> Standing:
        own = scores_of(night, player)
        excess = sum((Fraction(each.excess, each.seats) for each in own), Fraction())
        return Standing(0, player, points(own), excess, any(each.is_played for each in own))

    def rank(each: Standing) -> tuple[Fraction, bool, Fraction]:
        return -each.points, not each.has_played, each.excess

    ordered = sorted((unplaced(each.player) for each in night.entrants), key=rank)
    ranks = [*map(rank, ordered)]
    return [each._replace(place=1 + ranks.index(rank(each))) for each in ordered]


def shown(points: Fraction) -> int:
    """A half always rounds up, which `round` does only for every other number."""
    return int(points * FULL_POINTS + Fraction(1, 2))


def result(night: Night, ended_by: int | None = None) -> Result:
    """What the finished stages come to. Once the night is over, that never changes."""
    if isinstance(night.phase, Over):
        return night.phase.result
    # A stage that is under way is left out.
    night = replace(night, phase=Break(0))

    def placing(each: Standing) -> Placing:
        stages = (points(one for one in stage if one.player == each.player) for stage in night.scores)
        running, worth = tuple(map(shown, accumulate(stages))), shown(each.points / len(night.scores))
        return Placing(each.place, each.player, running, each.has_played, worth)

    seated = [each for each in night.entrants if scores_of(night, each.player)]
    ranked = standings(replace(night, entrants=tuple(each for each in seated if each.player != ended_by)))
    placings = [*map(placing, ranked)]
    if len(ranked) < len(seated):
        nothing, has_played = (0,) * len(night.scores), ended_by in players(night)
        placings.append(Placing(len(seated), ended_by, nothing, has_played, 0, has_walked_out=True))
    is_tie_broken = any(
        each.place > 1 and each.has_played and each.points == ranked[0].points for each in ranked
    )
    counts = len(players(night)) + night.forgotten >= FEWEST_TO_COUNT
    return Result(tuple(placings), counts, is_tie_broken)


def players(night: Night) -> set[int]:
    """The people who have played a finished stage through."""
    return {each.player for stage in night.scores for each in stage if each.is_played}
