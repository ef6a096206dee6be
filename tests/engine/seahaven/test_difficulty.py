from collections import Counter
from statistics import mean

import pytest

from engine.seahaven import solver
from engine.seahaven.deals import deal
from engine.seahaven.difficulty import burial, difficulty_of, pick_deal
from engine.seahaven.variants import STANDARD
from tests.engine.seahaven.positions import board

LEVELS = ("easy", "medium", "hard")


def test_burial_counts_the_cards_on_aces_twos_and_threes():
    assert burial(board("AS 2H 9C", "4D KD", "QC 3C", cells="AD")) == 3


def test_each_level_has_a_fair_share_of_the_deals(variant):
    shares = Counter(difficulty_of(deal(number, variant)) for number in range(1, 601))
    assert all(140 < shares[level] < 280 for level in LEVELS)


def test_harder_deals_take_more_moves():
    pars = {level: [] for level in LEVELS}
    for position in map(deal, range(1, 61)):
        if line := solver.shortest(position):
            pars[difficulty_of(position)].append(len(line))
    assert mean(pars["easy"]) < mean(pars["medium"]) < mean(pars["hard"])


@pytest.mark.parametrize("level", LEVELS)
def test_the_picked_deal_is_winnable_and_of_the_level(variant, level):
    position = deal(pick_deal(range(1000, 1500), variant, level), variant)
    assert difficulty_of(position) == level
    assert solver.solve(position).winnable


def test_unwinnable_deals_are_passed_over():
    assert pick_deal([21, 34, 2, 1], STANDARD, None) == 2
    assert pick_deal([21, 34], STANDARD, None) is None
