"""What a match counts for.

1. A match to 100 or more is rated, by finishing order.
2. Whoever walks out is rated as last.
3. A rating rises only in a finished match that the player played alone. Otherwise it can only fall.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from engine.sevens.match.outcome import Outcome
from engine.sevens.match.state import Ended, Match
from engine.sevens.ratings import Rating, ai_rating, rate
from engine.sevens.rules import places

Verdict: TypeAlias = Literal[
    "rated",
    "unrated",
    "walked-out",
    "no-round",
    "called-off",
    "ended-it",
    "cut-short",
    "assisted",
    "ai-played",
    "took-over",
    "stage",
    "forfeited",
    "night-over",
]
Part: TypeAlias = Literal["whole", "walked-out", "took-over", "ai-played", "cut-short"]
_COUNTS_FOR_NOTHING: tuple[Verdict, ...] = ("no-round", "took-over", "stage", "forfeited", "night-over")
_RATING_STAYS: tuple[Verdict, ...] = ("unrated", "no-round", "called-off")


@dataclass(frozen=True, slots=True)
class Result:
    seat: int
    place: int
    total: int
    rating: Rating
    is_played: bool
    """It belongs in the player's figures. A walk-out can move a rating without that."""
    is_rated: bool
    is_win: bool
    has_walked_out: bool


def verdict(match: Match, index: int | None = None) -> Verdict:
    """What an ended match counts for at one seat, or for anyone who did nothing to change that."""
    outcome = _outcome(match)
    if outcome.reason == "night-over":
        return "night-over"
    if match.rules.counts_for_night and not is_void(match):
        return "stage" if index is None or has_played_through(match, index) else "forfeited"
    if index is not None and match.seats[index].taken_from:
        return "took-over"
    if match.rules.rated and index in outcome.walked_out:
        return "walked-out"
    if not match.penalties:
        return "no-round"
    if not match.rules.rated:
        return "unrated"
    if outcome.reason == "called-off":
        return "called-off"
    if outcome.reason != "finished":
        is_own_doing = index is not None and index == outcome.by and outcome.staller is None
        return "ended-it" if is_own_doing else "cut-short"
    if index is not None and match.seats[index].assisted:
        return "assisted"
    return "ai-played" if index is not None and not has_played_through(match, index) else "rated"


def results(match: Match, ratings: Mapping[int, Rating]) -> dict[int, Result]:
    """Each player's result, leaving out those for whom the match counts for nothing.

    `ratings` are by seat, from before the match. A seat without one is rated as its AI.
    """
    before = [
        ratings.get(index) or ai_rating(seat.ai_level, len(match.seats))
        for index, seat in enumerate(match.seats)
    ]
    theirs = {player: (as_it_counts_for(match, player), index) for player, (index, _) in match.stakes.items()}
    return {
        player: _result(own, index, before)
        for player, (own, index) in theirs.items()
        if verdict(own, index) not in _COUNTS_FOR_NOTHING
    }


def as_it_counts_for(match: Match, player: int) -> Match:
    """The match with this player back in their seat, if they left and a latecomer took it."""
    index, seat = match.stakes[player]
    if seat is match.seats[index]:
        return match
    outcome = replace(_outcome(match), walked_out=(*_outcome(match).walked_out, index))
    seats = (*match.seats[:index], seat, *match.seats[index + 1 :])
    return replace(match, seats=seats, phase=Ended(outcome, match.round))


def part_of(match: Match, index: int) -> Part:
    """How much of an ended match the seat's player played. Only `whole` makes its place their own."""
    if index in _outcome(match).walked_out:
        return "walked-out"
    if match.seats[index].taken_from:
        return "took-over"
    if not has_played_through(match, index):
        return "ai-played"
    return "whole" if _outcome(match).reason == "finished" else "cut-short"


def is_win(match: Match, index: int) -> bool:
    """An AI can win too, in a seat that no person has had."""
    if places(match.totals)[index] != 1 or _outcome(match).reason != "finished":
        return False
    return match.seats[index].player is None or part_of(match, index) == "whole"


def is_void(match: Match) -> bool:
    """It was ended from outside before any round was scored."""
    return _outcome(match).reason == "called-off" and not match.penalties


def has_played_through(match: Match, index: int) -> bool:
    """The seat's player stayed to the end, and chose most of its cards."""
    seat = match.seats[index]
    return index not in _outcome(match).walked_out and seat.ai_cards <= seat.own_cards


def _result(match: Match, index: int, ratings: list[Rating]) -> Result:
    outcome, order = _outcome(match), places(match.totals)
    return Result(
        seat=index,
        place=order[index] if match.penalties else len(order),
        total=match.totals[index],
        rating=_new_rating(match, index, ratings),
        is_played=bool(match.penalties),
        is_rated=verdict(match, index) not in _RATING_STAYS,
        is_win=is_win(match, index),
        has_walked_out=index in outcome.walked_out,
    )


def _new_rating(match: Match, index: int, ratings: list[Rating]) -> Rating:
    """Each seat is rated apart, so that what one person did changes nothing for the others."""
    old, order, why = ratings[index], list(places(match.totals)), verdict(match, index)
    if why in _RATING_STAYS:
        return old
    if why == "walked-out":
        order[index] = len(order) + 1
    new = rate(ratings, order)[index]
    if why == "rated":
        return new
    # Standings say less the earlier they are taken, but whoever ends a match cannot choose a cheap moment.
    weight = match.rules.progress(match.totals, len(match.penalties)) if why == "cut-short" else 1
    # Sigma stays, because a smaller one would raise the rating that is shown.
    return Rating(old.mu + weight * min(0, new.mu - old.mu), old.sigma)


def _outcome(match: Match) -> Outcome:
    if not isinstance(match.phase, Ended):
        raise ValueError("the match has not ended")
    return match.phase.outcome
