from collections import Counter
from itertools import combinations, islice

import numba
import numpy as np
import pytest

from engine.cards import DECK, rank
from engine.sevens import ai
from engine.sevens.hard import evidence, instinct, kernels, lanes, stakes, styles
from engine.sevens.hard.bits import INDEX, bits_of, open_slots
from engine.sevens.hard.house import as_data
from engine.sevens.hard.search import Futures
from engine.sevens.rules import HOUSES, TABLE_SIZES, Round, Rules, deal_round
from engine.sevens.view import View
from tests.engine.sevens.rounds import rewound


def view_of(game, totals=None):
    return View.of(
        game.hands[game.turn], game.history, game.turn, totals or [0] * len(game.dealt), 100, game.house
    )


def with_hands(game, hands):
    """The round with other cards in hand. The hands are bit sets, counted from the seat on turn."""
    held = [[card for card in DECK if hand >> INDEX[card] & 1] for hand in np.roll(hands, game.turn)]
    for seat, card in game.history:
        held[seat] += [card] if card else []
    return Round(tuple(map(tuple, held)), game.history, game.house_rules)


def passes_are_legal(game):
    return all(None in rewound(game, n).options for n, (_, card) in enumerate(game.history) if card is None)


@numba.njit
def compiled_penalties(house, hands, down, token, card, appetites, weights):
    """What everyone pays when seat 0 plays that card and then follows its instinct."""
    styles, tree, dice = np.zeros(len(hands), np.int64), np.zeros((0, 3), np.float32), np.ones(1, np.uint64)
    penalties = np.zeros((1, 1, len(hands)), np.int64)
    deals, cards = hands.reshape(1, -1), np.array([card])
    kernels.play_out(
        house,
        deals,
        styles.reshape(1, -1),
        down,
        token,
        cards,
        appetites,
        weights,
        dice,
        tree,
        styles,
        penalties,
    )
    return penalties[0, 0]


@numba.njit
def instinctive_card(house, hands, down, legal, weights):
    return kernels.instinctive_card(house, hands, down, legal, weights)


@pytest.mark.parametrize("house_rules", HOUSES)
def test_the_compiled_round_is_the_plain_one_under_each_of_the_rules(random_round, seats, house_rules):
    """The others play by a strict order of liking, so both sides must come to the same penalties."""
    house, data = HOUSES[house_rules], as_data(HOUSES[house_rules])
    weights, has_medium = instinct.weights(seats, house), styles.MEDIUM_WEIGHT[TABLE_SIZES.index(seats)]
    liking = np.zeros((1 << 13, styles.STYLES), np.float32)
    for card, own in styles.patterns(house):
        liking[bits_of((card, *own))] = 1e5 ** (rank(card) - 7)

    def hands_from(game, own):
        return np.array([bits_of(hand) for hand in (*game.hands[own:], *game.hands[:own])])

    def card_of(game, own):
        if len(game.playable) < 2:
            return next(iter(game.playable), None)
        if game.turn == own:
            index = instinctive_card(
                data, hands_from(game, own), bits_of(game.down), bits_of(game.playable), weights
            )
            return next(card for card in game.playable if INDEX[card] == index)
        if has_medium:
            return ai.pick("medium", view_of(game))
        highest = [card for card in game.playable if rank(card) == max(map(rank, game.playable))]
        return highest[0] if len(highest) == 1 else "luck"

    compared = 0
    for whole in (random_round(seed, seats, house_rules) for seed in range(8)):
        for turn in range(1, len(whole.history), 2):
            game = rewound(whole, turn)
            assert open_slots(bits_of(game.down), data.to_eight) == bits_of(
                house.playable(set(DECK) - game.down, game.down)
            )
            if not game.playable:
                continue
            own, first = game.turn, game.options[-1]
            seen, end = evidence.read(view_of(game)), game.play(own, first)
            assert not any(hands_from(game, own) & seen.lacks)
            while not end.over and (card := card_of(end, own)) != "luck":
                end = end.play(end.turn, card)
            if end.over:
                index = INDEX[first] if first else kernels.DONE
                paid = compiled_penalties(
                    data, hands_from(game, own), seen.down, seen.token_holder, index, liking, weights
                )
                assert np.roll(paid, own).tolist() == list(end.penalties)
                compared += 1
    assert compared > 10


def test_lanes_compute_what_numpy_does():
    @numba.njit
    def compute(rows):
        a, b = lanes.load(rows, 0), lanes.load(rows, 1)
        lanes.store(rows, 2, lanes.at_least_zero(a * b + lanes.spread(0.5) / b))
        return lanes.total(a)

    rows = np.random.default_rng(1).normal(size=(3, lanes.LANES)).astype(np.float32)
    assert compute(rows) == pytest.approx(rows[0].sum(), abs=1e-4)
    assert rows[2] == pytest.approx(np.maximum(rows[0] * rows[1] + 0.5 / rows[1], 0))


def ways_to_deal(seats):
    return {tuple(map(len, deal_round("", number, Rules(seats)).dealt)) for number in range(seats)}


def test_sampled_deals_agree_with_all_that_the_table_has_shown(sized_choices, seats):
    ways = ways_to_deal(seats)
    for game in sized_choices[::4]:
        for hands in Futures(view_of(game)).deals(200)[0][::50].tolist():
            sampled = with_hands(game, hands)
            assert sorted(card for hand in sampled.dealt for card in hand) == sorted(DECK)
            assert tuple(map(len, sampled.dealt)) in ways
            assert not sampled.over
            assert set(sampled.hands[game.turn]) == set(game.hands[game.turn])
            assert passes_are_legal(sampled)


def likelihood(game):
    """The chance of the other seats' plays, worked out slowly from the rules and the styles."""
    seats, weights = len(game.dealt), np.ones(styles.STYLES)
    mediums_weight = styles.MEDIUM_WEIGHT[TABLE_SIZES.index(seats)]
    weights[0] = mediums_weight or 1
    fits = {seat: np.ones(styles.STYLES) for seat in range(seats) if seat != game.turn}
    for turn, (seat, card) in enumerate(game.history):
        if card and seat in fits:
            then = rewound(game, turn)
            patterns = {
                c: [x[0] + "C" for x in (c, *game.house.behind[c]) if x in then.hands[seat]]
                for c in then.playable
            }
            appetite = {
                c: styles.appetites(seats, game.house)[bits_of(cards)].astype(float)
                for c, cards in patterns.items()
            }
            in_style = appetite[card] / sum(appetite.values())
            chances = (1 - kernels.SLIP) * in_style + kernels.SLIP / len(appetite)
            if mediums_weight:
                mediums = ai.choose("medium", then.hands[seat], then.history, seat, [0] * seats)
                chances[0] = 1 if card == mediums else kernels.MEDIUM_SLIP
            fits[seat] *= chances
    each, shares = np.array(list(fits.values())), weights / weights.sum()
    return kernels.SAME_STYLE * each.prod(axis=0) @ shares + (1 - kernels.SAME_STYLE) * (each @ shares).prod()


def splits(cards, counts):
    if not counts:
        yield ()
        return
    for hand in combinations(cards, counts[0]):
        for rest in splits([card for card in cards if card not in hand], counts[1:]):
            yield bits_of(hand), *rest


def every_deal(game):
    """All that the hands could be, whichever seat was dealt first. Counted from the seat on turn."""
    own = game.hands[game.turn]
    unseen = [card for card in DECK if card not in game.down and card not in own]
    gone = [len(dealt) - len(hand) for dealt, hand in zip(game.dealt, game.hands, strict=True)]
    for sizes in ways_to_deal(len(gone)):
        counts = np.roll(np.subtract(sizes, gone), -game.turn).tolist()
        if counts[0] == len(own) and min(counts) > 0:
            yield from ((bits_of(own), *others) for others in splits(unseen, counts[1:]))


def test_before_any_evidence_every_way_to_deal_is_as_likely(seats):
    game = deal_round("ways", 1, Rules(seats))
    hands = Futures(view_of(game)).deals(8000)[0].tolist()
    counts = Counter(tuple(np.roll([hand.bit_count() for hand in deal], game.turn)) for deal in hands)
    assert counts.keys() == {
        way for way in ways_to_deal(seats) if way[game.turn] == len(game.dealt[game.turn])
    }
    assert min(counts.values()) > 0.75 * max(counts.values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seats", "hidden", "cases"), [(3, 6, 3), (4, 6, 3), (5, 6, 2), (6, 6, 1), (7, 7, 1)]
)
def test_deals_are_sampled_in_proportion_to_their_likelihood(random_round, seats, hidden, cases):
    games = (random_round(seed, seats) for seed in range(2000))
    late = (rewound(game, len(game.history) - back) for game in games for back in (1, 4))
    endgames = list(
        islice((g for g in late if g.playable and 52 - len(g.down) - len(g.hands[g.turn]) == hidden), cases)
    )
    assert len(endgames) == cases
    for game in endgames:
        deals = set(every_deal(game))
        exact = {d: likelihood(with_hands(game, d)) for d in deals if passes_are_legal(with_hands(game, d))}
        count = 300 * len(exact)
        sampled = Counter(map(tuple, Futures(view_of(game)).deals(count)[0].tolist()))
        assert sampled.keys() <= exact.keys()
        assert sum(abs(sampled[d] / count - exact[d] / sum(exact.values())) for d in exact) < 0.1


def test_a_table_of_mediums_is_told_from_a_table_of_easies():
    def careless_share(level, number):
        game = deal_round("styles", number)
        while len(game.down) < 30 or not game.playable:
            arguments = game.hands[game.turn], game.history, game.turn, (0, 0, 0, 0)
            game = game.play(game.turn, ai.choose(level, *arguments) if game.playable else None)
        return (Futures(view_of(game)).deals(500)[1][:, 1:] < styles.CARELESS).mean()

    assert np.mean([careless_share("medium", number) for number in range(12)]) < 0.1
    assert np.mean([careless_share("easy", number) for number in range(12)]) > 0.4


@numba.njit
def mediums_card(house, hand, legal):
    return kernels.mediums_card(house, hand, legal)


def test_hards_picture_of_medium_plays_as_medium_does(sized_choices, seats):
    for game in sized_choices:
        card = ai.choose("medium", game.hands[game.turn], game.history, game.turn, [0] * seats)
        assert (
            mediums_card(as_data(game.house), bits_of(game.hands[game.turn]), bits_of(game.playable))
            == INDEX[card]
        )


def test_at_a_large_table_medium_is_expected_until_the_play_says_otherwise():
    def mediums_share(level, number):
        game = deal_round("styles", number, Rules(6))
        while len(game.down) < 30 or not game.playable:
            arguments = game.hands[game.turn], game.history, game.turn, [0] * 6
            game = game.play(game.turn, ai.choose(level, *arguments) if game.playable else None)
        return (Futures(view_of(game)).deals(500)[1][:, 1:] == 0).mean()

    assert np.mean([mediums_share("medium", number) for number in range(12)]) > 0.5
    assert np.mean([mediums_share("easy", number) for number in range(12)]) < 0.25


def test_every_playout_ends_with_one_seat_out(sized_choices):
    for game in sized_choices[::4]:
        penalties = Futures(view_of(game)).penalties(game.playable, 50)
        assert ((penalties == 0).sum(axis=2) == 1).all()
        assert penalties[..., 0].max() < game.penalties[game.turn]


def cost(totals, penalties):
    return stakes.costs(View(("7D",), (), 2, totals, 100), np.array([penalties]))[0]


def test_far_from_the_target_only_the_ground_lost_counts():
    assert cost((30, 0, 10, 20), (10, 0, 3, 9)) == 6
    assert cost((30, 0, 10, 20, 0, 0, 0), (10, 0, 3, 9, 2, 2, 2)) == 7


def test_near_the_target_the_standings_count():
    # Seat 2 is the viewer, so the penalties are those of seats 2, 3, 0 and 1.
    ends_the_match, goes_on = (5, 0, 5, 5), (5, 0, 5, 1)
    leading, trailing = (70, 97, 60, 70), (70, 97, 80, 70)
    assert cost(leading, ends_the_match) < cost(leading, goes_on)
    assert cost(trailing, ends_the_match) > cost(trailing, goes_on)
    assert cost(leading, (9, 0, 2, 5)) < cost(leading, (11, 0, 40, 40))


@pytest.mark.slow
def test_near_the_target_hard_gives_up_ground_to_win_the_match(choices):
    gains = []
    for game in choices:
        totals = np.roll([84, 80, 99, 99], game.turn).tolist()
        arguments = "hard", game.hands[game.turn], game.history, game.turn, totals
        cards = [ai.choose(*arguments), ai.choose(*arguments, target=1000)]
        if cards[0] != cards[1]:
            penalties = Futures(view_of(game, totals), stream=1).penalties(cards, 4000)
            wins = (84 + penalties[..., 0] <= 80 + penalties[..., 1]).mean(axis=1)
            gains.append(wins[0] - wins[1])
    assert len(gains) > 10
    assert np.mean(gains) > 0.005


@numba.njit
def tree_choice(tries, means):
    """The card, 0 or 1, that the tree picks when each has had so many tries at such a mean cost."""
    tree = np.zeros((kernels.TREE_ROWS, kernels.TREE_COLUMNS), np.float32)
    tree[5, 0] = tries[0] + tries[1]
    for card in range(2):
        tree[kernels.branch_of(5, card), 1] = tries[card]
        tree[kernels.branch_of(5, card), 2] = tries[card] * means[card]
    return kernels.promising_card(tree, 5, 0b11)


@pytest.mark.parametrize(
    ("tries", "means", "card"),
    [
        ((50, 50), (3, 2), 1),
        ((50, 50), (2, 3), 0),
        ((50, 0), (-9, 0), 1),
        ((999, 2), (2, 5), 1),
        ((999, 99), (2, 5), 0),
    ],
)
def test_the_tree_picks_the_cheapest_card_unless_another_is_little_tried(tries, means, card):
    assert tree_choice(tries, means) == card


def test_playouts_grow_the_tree(choices):
    futures = Futures(view_of(choices[0]), learning=True)
    futures.penalties(choices[0].playable[:1], 500)
    visits, tries, _ = futures._tree.sum(axis=0)
    assert visits == tries > 500
