"""Who sits at which table, and by what rules."""

from itertools import accumulate, pairwise
from random import Random

from engine.sevens.night import scoring
from engine.sevens.night.state import Night
from engine.sevens.rules import STANDARD, Rules

ROUNDS = 3
TURN_SECONDS = 60


def table_sizes(people: int) -> list[int]:
    """
    >>> table_sizes(11)
    [6, 5]
    """
    tables = max(1, people // STANDARD.seats)
    return [people // tables + (number < people % tables) for number in range(tables)]


def tables(night: Night) -> tuple[tuple[int, ...], ...]:
    """The people at each table: by the standings, and at random where those are level."""
    people = [each.player for each in night.entrants if each.is_in]
    Random(f"{night.seed}:{len(night.scores)}").shuffle(people)
    people.sort(key={each.player: each.place for each in scoring.standings(night)}.__getitem__)
    edges = accumulate(table_sizes(len(people)), initial=0)
    return tuple(tuple(people[start:end]) for start, end in pairwise(edges))


def rules_for(people: int, house_rules: str = STANDARD.house_rules) -> Rules:
    return Rules(
        max(people, STANDARD.seats),
        house_rules,
        target=None,
        rounds=ROUNDS,
        pauses=False,
        allows_help=False,
        takes_latecomers=False,
        players_may_end=False,
        counts_for_night=True,
    )
