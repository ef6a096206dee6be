"""The three rules of what a match counts for."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.sevens.match import counting
from engine.sevens.match.outcome import Outcome
from engine.sevens.match.state import Ended, Match, Seat
from engine.sevens.ratings import NEW_RATING, ai_rating, rate, shown
from engine.sevens.rules import Rules, deal_round

START, ANN, BO = shown(NEW_RATING), 1, 2
ANN_WINS, ANN_LOSES = (0, 40, 60, 100), (100, 0, 40, 60)
FINISHED = Outcome("finished")


def results(totals, outcome=FINISHED, target=100, **ann):
    seats = (replace(Seat(ANN, own_cards=30), **ann), Seat(BO, own_cards=30), *[Seat(level="medium")] * 2)
    phase, penalties = Ended(outcome, deal_round("", 1)), (totals,) if totals else ()
    match = Match(Rules(target=target), "", "medium", 0, 0, seats, ANN, phase, penalties)
    return counting.results(match, dict.fromkeys((0, 1), NEW_RATING))


def ratings(*args, **options):
    return [shown(result.rating) for result in results(*args, **options).values()]


@pytest.mark.parametrize(
    "ann", [{"assisted": True}, {"ai_cards": 31}, {"outcome": Outcome("finished", walked_out=(0,))}]
)
def test_help_forfeits_a_gain_keeps_a_loss_and_leaves_the_others_alone(ann):
    for totals in (ANN_WINS, ANN_LOSES):
        fair, helped = ratings(totals), ratings(totals, **ann)
        assert (fair[0] > START) == (totals == ANN_WINS)
        assert helped[0] <= min(START, fair[0])
        assert helped[1] == fair[1] != START


@pytest.mark.parametrize("size", [4, 5, 6, 7])
def test_an_ai_seat_is_rated_for_the_size_of_its_table(size):
    seats, totals = (
        (Seat(ANN, own_cards=30), *[Seat(level="easy")] * (size - 1)),
        tuple(range(100, 100 + size)),
    )
    phase = Ended(FINISHED, deal_round("", 1, Rules(size)))
    match = Match(Rules(size), "", "easy", 0, 0, seats, ANN, phase, (totals,))
    expected = rate([NEW_RATING, *[ai_rating("easy", size)] * (size - 1)], range(1, size + 1))[0]
    assert counting.results(match, {0: NEW_RATING})[ANN].rating == expected


def test_half_of_the_cards_is_not_most():
    assert ratings(ANN_WINS, ai_cards=30) == ratings(ANN_WINS)


def test_a_short_match_is_not_rated_but_its_win_counts():
    assert ratings(ANN_WINS, target=99) == [START, START]
    assert results(ANN_WINS, target=99)[ANN].is_win


def test_a_shared_first_place_is_a_win_for_both():
    ann, bo = results((10, 10, 50, 100)).values()
    assert ann.is_win and bo.is_win
    assert shown(ann.rating) == shown(bo.rating) > START


def test_an_early_end_weighs_in_full_only_on_the_one_who_ended_it():
    early, late, by_ann, by_bo = (10, 0, 5, 5), (90, 0, 5, 5), Outcome("ended", 0), Outcome("ended", 1)
    cases = [(early, by_bo), (late, by_bo), (early, by_ann)]
    assert START > ratings(*cases[0])[0] > ratings(*cases[1])[0] > ratings(*cases[2])[0]
    assert not results(late, by_bo)[BO].is_win


def test_a_manager_from_outside_costs_only_those_who_had_walked_out():
    ann, bo = ratings((90, 80, 5, 5), Outcome("called-off", walked_out=(0,)))
    assert ann < START == bo


def test_without_a_scored_round_only_a_walk_out_has_a_result():
    (ann,) = results((), Outcome("ended", 0, (0,))).values()
    assert (ann.seat, ann.is_played, ann.is_win) == (0, False, False)
    assert shown(ann.rating) < START
    assert results((), Outcome("ended", 0, (0,)), target=25) == {}


@given(st.tuples(*[st.integers(0, 99)] * 4))
def test_no_way_out_beats_the_standings_or_gains_anything(totals):
    played_out = ratings(totals)[0]
    for way_out in (Outcome("ended", 0), Outcome("ended", 0, (0,)), Outcome("lapsed", walked_out=(0,))):
        assert ratings(totals, way_out)[0] <= min(START, played_out)
