"""The search behind the daily Sevens deal."""

from collections import Counter
from fractions import Fraction
from itertools import islice

import pytest

from engine.sevens import ai, daily
from engine.sevens.daily import RULES, SEAT
from engine.sevens.match import course, machines
from engine.sevens.match.commands import Deal, Play, Start
from engine.sevens.match.state import Seat
from engine.sevens.rules import deal_round


def every_ending(round, chance=Fraction(1)):
    """Plain enumeration, through the engine and Medium as a match would use them."""
    while not round.over and (round.turn != SEAT or len(round.playable) < 2):
        hand = round.hands[round.turn]
        card = ai.choose("medium", hand, round.history, round.turn, [0] * 4) if round.playable else None
        round = round.play(round.turn, card)
    if round.over:
        yield round.penalties[SEAT], chance
    for card in () if round.over else round.playable:
        yield from every_ending(round.play(SEAT, card), chance / len(round.playable))


def test_the_search_agrees_with_plain_enumeration():
    rounds = (deal_round("enumerated", number) for number in range(500))
    small = list(
        islice((each for each in rounds if daily.prospects(each, 45) and not daily.prospects(each, 20)), 8)
    )
    assert len(small) == 8
    for round in small:
        chances, found = Counter(), daily.prospects(round)
        for penalty, chance in every_ending(round):
            chances[penalty] += chance
        assert found.best == min(chances) and found.chances == pytest.approx(dict(chances))
        assert found.choices_matter == (len(chances) >= 3 and max(chances.values()) <= Fraction(1, 2))


@pytest.mark.parametrize("seed", "abcd")
def test_the_best_line_gives_the_best_total_when_it_is_played_through_the_match(seed):
    deal = daily.choose_deal(seed)
    assert all(daily.prospects(deal.round(number)).choices_matter for number in (1, 2, 3))
    match = course.open_lobby([Seat(1, "Ann")], RULES, deal.seed, 0, deals=deal.numbers)
    match, line = course.apply(match, Start(1), 0)[0], (card for each in deal.lines for card in each)
    while match.is_open:
        due = Deal() if match.round.over else machines.next_turn(match, {1: "passes"}, {})
        match, _ = course.apply(match, due or Play(SEAT, next(line)), 0)
    assert match.totals[SEAT] == deal.best <= daily.total_of("medium", deal)
    ends = [list(daily.best_choices(deal, number))[-1][0] for number in (1, 2, 3)]
    assert tuple(each.penalties for each in ends) == match.penalties
