"""A referee for duplicate deals, and the statistics of what it saw."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import NamedTuple, TypeAlias

from engine.cards import Card
from engine.errors import Unreadable
from engine.sevens.rules import Round, Rules, Turn, deal_round, places

Choose: TypeAlias = Callable[[list[Card], list[Turn], int, list[int]], Card | None]
"""Takes the hand, the history, the seat and the totals. Only called when a card is playable."""

_Z = 1.96


class Player(NamedTuple):
    name: str
    choose: Choose


@dataclass(frozen=True)
class Duplicate:
    """One deal, played once for each rotation of the line-up. Tuples are in line-up order."""

    penalties: list[tuple[int, ...]]
    finishes: list[tuple[int, ...]]
    """The places in the matches that this deal ended."""


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Score:
    """The figures of one seat, or the mean of several."""

    penalty: Estimate
    round_wins: Estimate
    match_wins: Estimate | None
    """None until a match has ended. A shared first place is a win for each."""


def play_round(game: Round, seated: Sequence[Player], totals: Sequence[int]) -> Round:
    while not game.over:
        game = game.play(game.turn, _ask(seated[game.turn], game, totals) if game.playable else None)
    return game


def _ask(player: Player, game: Round, totals: Sequence[int]) -> Card | None:
    try:
        card = player.choose(list(game.hands[game.turn]), list(game.history), game.turn, list(totals))
    except (Exception, SystemExit) as error:
        raise Unreadable(f"{player.name} raised {error!r}") from error
    if not isinstance(card, str | None) or card not in game.options:
        raise Unreadable(f"{player.name} chose {card!r} but could only play {' '.join(game.playable)}")
    return card


def play(
    lineup: Sequence[Player], deals: int, seed: str, target: int = 100, house_rules: str = "standard"
) -> Iterator[Duplicate]:
    """Play each deal at a table for each seat, with the line-up moved on one seat from table to table.

    Each table keeps its totals, and starts a new match when one ends.
    """
    rules = Rules(seats := len(lineup), house_rules, target)
    tables = [[0] * seats for _ in range(seats)]
    for number in range(deals):
        game, result = deal_round(seed, number, rules), Duplicate([], [])
        for shift, totals in enumerate(tables):
            seated = [lineup[(seat - shift) % seats] for seat in range(seats)]
            penalties = play_round(game, seated, totals).penalties
            result.penalties.append(penalties[shift:] + penalties[:shift])
            totals[:] = map(sum, zip(totals, penalties, strict=True))
            if rules.is_over(totals):
                result.finishes.append(places(totals[shift:] + totals[:shift]))
                totals[:] = [0] * seats
        yield result


def score(results: Sequence[Duplicate], who: Sequence[int]) -> Score:
    """The mean figures of the positions `who` in the line-up.

    The rounds of a deal are not independent, so each deal counts as one observation.
    """
    wins = [fmean(row[i] == 0 for row in deal.penalties for i in who) for deal in results]
    firsts = [fmean(row[i] == 1 for i in who) for deal in results for row in deal.finishes]
    return Score(_mean(_penalties(results, who)), _mean(wins, most=1), _share(firsts) if firsts else None)


def penalty_ratio(results: Sequence[Duplicate]) -> Estimate:
    """The first player's mean penalty over that of the others, by the delta method."""
    own, others = _penalties(results, [0]), _penalties(results, range(1, len(results[0].penalties)))
    scale = fmean(others)
    ratio = fmean(own) / scale
    return _mean([ratio + (a - ratio * b) / scale for a, b in zip(own, others, strict=True)])


def _penalties(results: Sequence[Duplicate], who: Sequence[int]) -> list[float]:
    return [fmean(row[i] for row in deal.penalties for i in who) for deal in results]


def _mean(values: Sequence[float], most: float = math.inf) -> Estimate:
    mean, margin = fmean(values), _Z * stdev(values) / math.sqrt(len(values))
    return Estimate(mean, max(0, mean - margin), min(most, mean + margin))


def _share(wins: Sequence[float]) -> Estimate:
    """Wilson's interval, which stays honest for a few matches and for a player who never wins."""
    share, pull = fmean(wins), _Z**2 / len(wins)
    centre = (share + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Estimate(share, max(0, centre - margin), min(1, centre + margin))
