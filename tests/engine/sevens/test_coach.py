from collections import Counter
from functools import partial

import pytest

from engine.cards import DECK, rank
from engine.sevens import ai, arena, coach
from engine.sevens.hard.search import Futures
from engine.sevens.rules import Rules, deal_round, needs, points
from engine.sevens.view import View
from tests.engine.sevens.rounds import rewound

TOTALS = (0, 0, 0, 0)


def behind(card):
    """Worked out from the rules alone."""
    following = [other for other in DECK if rank(other) != 7 and needs(other) == card]
    return {*following, *(far for other in following for far in behind(other))}


def is_true(hint, hand, legal):
    card, other, alternatives = hint.card, hint.other, set(legal) - {hint.card}
    match hint.reason:
        case "goes-out":
            return hand == {card}
        case "only-card":
            return not alternatives
        case "opens-way":
            return other in hand & behind(card) and abs(rank(other) - 7) >= 3
        case "holds-seven":
            close = all(abs(rank(own) - 7) < 3 for own in hand & behind(other))
            return other in alternatives and rank(other) == 7 and close
        case "keeps-back":
            return other in alternatives and not hand & behind(other) and hint.count == len(behind(other)) > 0
        case "opens-nothing":
            return card[0] in "AK"
        case "frees-fewest":
            return hint.count == len(behind(card) - hand) < min(len(behind(c) - hand) for c in alternatives)
        case "sheds-points":
            return hint.count == points(card) > max(map(points, alternatives))
    return hint.reason == "search"


def test_a_hint_is_hards_card_with_a_true_reason(sized_choices, seats):
    for game in sized_choices[::8]:
        arguments = game.hands[game.turn], game.history, game.turn, range(90, 0, -10)[:seats]
        hint = coach.hint(*arguments, Rules(seats, target=95))
        assert hint.card == ai.choose("hard", *arguments, target=95)
        assert is_true(hint, set(game.hands[game.turn]), game.playable)


def test_the_reason_is_true_whichever_card_hard_picks(random_round, monkeypatch):
    reasons = Counter()
    for game in map(random_round, range(60)):
        for then in (rewound(game, turn) for turn in range(len(game.history))):
            for card in then.playable:
                monkeypatch.setattr(ai, "pick", lambda *_, card=card, **__: card)
                hint = coach.hint(then.hands[then.turn], then.history, then.turn, TOTALS)
                assert is_true(hint, set(then.hands[then.turn]), then.playable), hint
                reasons[hint.reason] += 1
    assert len(reasons) == 9


def own_choices(game, seat):
    turns = range(len(game.history))
    return [n for n in turns if game.history[n][0] == seat and len(rewound(game, n).playable) > 1]


def test_a_review_shows_the_costliest_choices_first(random_round, seats):
    findings = []
    for game in (random_round(seed, seats) for seed in range(4)):
        review = coach.review(game.dealt[2], game.history, 2, [0] * seats)
        assert review.choices == len(own_choices(game, 2))
        costs = [finding.cost for finding in review.findings]
        assert costs == sorted(costs, reverse=True)
        for finding in review.findings:
            then = rewound(game, len(finding.history))
            assert (finding.history, finding.hand) == (then.history, then.hands[2])
            assert game.history[len(then.history)] == (2, finding.played)
            assert finding.played != finding.better.card in then.playable
            assert is_true(finding.better, set(finding.hand), then.playable)
            assert finding.cost >= coach.LEAST_COST
        findings += review.findings
    assert findings


def findings_in(games):
    return [each for game in games for each in coach.review(game.dealt[0], game.history, 0, TOTALS).findings]


def cost_with_more_deals(finding):
    futures = Futures(View.of(finding.hand, finding.history, 0, TOTALS, 100), stream=1000)
    played, better = futures.penalties([finding.played, finding.better.card], 40_000)[..., 0].mean(axis=1)
    return played - better


def test_a_cost_within_noise_is_left_out(random_round, monkeypatch):
    games = [*map(random_round, range(6))]
    measured_well = findings_in(games)
    monkeypatch.setattr(coach, "DEALS_PER_STREAM", 1)
    measured_badly = findings_in(games)
    assert len(measured_badly) < len(measured_well) / 2
    assert all(cost_with_more_deals(finding) > 0 for finding in measured_badly)


def test_more_deals_bear_out_each_cost(random_round):
    findings = findings_in(map(random_round, range(5)))
    assert len(findings) >= 8
    for finding in findings:
        assert 0 < cost_with_more_deals(finding) == pytest.approx(finding.cost, abs=0.3)


def test_a_choice_is_judged_without_what_came_later_and_skipped_turns_are_not(random_round):
    game = random_round(1)
    review = partial(coach.review, game.dealt[0], seat=0, totals=TOTALS)
    whole = review(game.history)
    worst = whole.findings[0]
    turn = len(worst.history)
    assert review(game.history[: turn + 1]).findings[0].cost == worst.cost
    without = review(game.history, skip=[turn])
    assert without.choices == whole.choices - 1
    assert worst.history not in [finding.history for finding in without.findings]
    assert review(game.history, skip=range(len(game.history))) == coach.Review(0, ())


def test_following_every_hint_is_never_criticised(seats):
    hinted = arena.Player("hinted", lambda *arguments: coach.hint(*arguments).card)
    game = arena.play_round(deal_round("coach", 1, Rules(seats)), [hinted] * seats, [0] * seats)
    for seat in range(seats):
        assert coach.review(game.dealt[seat], game.history, seat, [0] * seats).findings == ()


def test_a_review_refuses_another_seats_hand(random_round):
    game = random_round(1)
    with pytest.raises(ValueError, match="could not play"):
        coach.review(game.dealt[1], game.history, 0, TOTALS)
