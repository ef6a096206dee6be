import pytest

from engine.sevens import arena
from engine.sevens.arena import Duplicate, Player
from engine.sevens.rules import cards_down, deal_round, playable


def first_card(hand, history, seat, totals):
    return playable(hand, cards_down(history))[0]


FIRST = Player("first", first_card)


def test_each_deal_is_played_once_from_every_seat():
    starts = []

    def spy(hand, history, seat, totals):
        if len(hand) == 13:
            starts.append((seat, tuple(hand)))
        return first_card(hand, history, seat, totals)

    results = list(arena.play([Player("spy", spy), FIRST, FIRST, FIRST], 2, "seed"))
    assert starts == [start for number in (0, 1) for start in enumerate(deal_round("seed", number).dealt)]
    penalties = arena.play_round(deal_round("seed", 0), [FIRST] * 4, [0] * 4).penalties
    assert tuple(row[0] for row in results[0].penalties) == penalties


def test_equal_players_come_out_exactly_equal():
    results = list(arena.play([FIRST] * 4, 30, "seed"))
    assert arena.penalty_ratio(results) == pytest.approx((1, 1, 1))
    assert arena.score(results, [0]).round_wins == (0.25, 0.25, 0.25)


def test_totals_carry_on_until_a_match_ends():
    seen = []

    def spy(hand, history, seat, totals):
        seen.append(max(totals))
        return first_card(hand, history, seat, totals)

    results = list(arena.play([Player("spy", spy), FIRST, FIRST, FIRST], 12, "seed", target=40))
    assert 0 < max(seen) < 40
    end = next(number for number, deal in enumerate(results) if deal.finishes)
    totals = [sum(deal.penalties[0][who] for deal in results[: end + 1]) for who in range(4)]
    assert max(totals) >= 40
    assert results[end].finishes[0][totals.index(min(totals))] == 1


def test_intervals_match_the_textbook():
    results = [
        Duplicate([(0, 8, 8, 8)] * 4, [(1, 2, 3, 4)] * 5),
        Duplicate([(10, 0, 6, 6)] * 4, [(1, 1, 3, 4)] * 3 + [(2, 1, 3, 4)] * 2),
    ]
    score = arena.score(results, [0])
    assert score.penalty == pytest.approx((5, 0, 5 + 1.96 * 5))
    assert score.round_wins == (0.5, 0, 1)
    assert score.match_wins == pytest.approx((0.8, 0.490, 0.943), abs=0.001)
    assert arena.penalty_ratio(results).value == pytest.approx(5 / 6)
