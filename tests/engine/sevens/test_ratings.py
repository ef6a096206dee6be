import random
from statistics import fmean

import pytest

from engine.sevens.ratings import NEW_RATING, Rating, ai_rating, lead_for, rate, shown
from engine.sevens.rules import STANDARD, TABLE_SIZES, places


def career(level, finishes):
    """The ratings shown along a newcomer's matches against three AI seats."""
    rating, numbers = NEW_RATING, []
    for finish in finishes:
        rating = rate([rating, *[ai_rating(level, 4)] * 3], finish)[0]
        numbers.append(shown(rating))
    return numbers


def match_of(rounds, dice):
    totals = [0] * 4
    while not STANDARD.is_over(totals):
        totals = [total + penalty for total, penalty in zip(totals, dice.choice(rounds), strict=True)]
    return places(totals)


def test_beating_easy_all_night_leads_nowhere(medium_against_easy):
    dice, rounds = random.Random(1), [row for deal in medium_against_easy for row in deal.penalties]
    farmers = [career("easy", (match_of(rounds, dice) for _ in range(800))) for _ in range(12)]
    # Among four equals every finishing order is as likely as any other.
    experts = [career("hard", (dice.sample(range(1, 5), 4) for _ in range(200))) for _ in range(6)]
    assert fmean(map(max, farmers)) < fmean(expert[-1] for expert in experts)
    assert max(farmer[-1] for farmer in farmers) < min(expert[-1] for expert in experts)
    earlier, later = (fmean(n for farmer in farmers for n in farmer[at : at + 200]) for at in (200, 600))
    # One career wanders by about 45 either way, and the gap to the experts is about 200.
    assert abs(later - earlier) < 40


def test_a_newcomer_shows_1000_and_doubt_lowers_the_number():
    assert shown(NEW_RATING) == 1000
    assert shown(Rating(25, 1)) > shown(Rating(25, 2)) > shown(Rating(24, 2))


def test_a_better_place_gains_more_and_equal_places_tie():
    third, first, fourth, also_first = rate([NEW_RATING] * 4, [3, 1, 4, 1])
    assert first == pytest.approx(also_first)
    assert first.mu > NEW_RATING.mu > third.mu > fourth.mu


def test_a_win_over_a_stronger_level_gains_more():
    easy, medium, hard = (career(level, [(1, 2, 3, 4)])[0] for level in ("easy", "medium", "hard"))
    assert 1000 < easy < medium < hard


def test_the_levels_keep_their_order_and_draw_together_at_larger_tables():
    easy, medium, hard = (
        [ai_rating(level, seats).mu for seats in TABLE_SIZES] for level in ("easy", "medium", "hard")
    )
    assert easy == sorted(easy)
    assert set(medium) == {NEW_RATING.mu}
    assert max(easy) < NEW_RATING.mu < min(hard)
    assert hard[-1] < hard[0]


def test_a_rating_settles_at_the_lead_that_its_results_imply():
    ahead_two_times_in_three = [(2, 1, 3, 4)] * 400
    rating = NEW_RATING
    for finish in ahead_two_times_in_three:
        rating = rate([rating, *[ai_rating("hard", 4)] * 3], finish)[0]
    assert rating.mu == pytest.approx(ai_rating("hard", 4).mu + lead_for(2 / 3), abs=0.15)


def test_every_rating_needs_a_place():
    with pytest.raises(ValueError, match="4 ratings but 3 places"):
        rate([NEW_RATING] * 4, [1, 2, 3])
