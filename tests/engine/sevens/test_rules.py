import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import DECK, RANKS
from engine.errors import IllegalMove
from engine.sevens.rules import STANDARD, Round, deal_round, places, points
from tests.engine.sevens.rounds import rewound

quick = settings(max_examples=15, derandomize=True, deadline=None, database=None)


@st.composite
def rounds(draw):
    game, dice = deal_round(draw(st.text(max_size=5)), 1), draw(st.randoms(use_true_random=True))
    while not game.over:
        game = game.play(game.turn, dice.choice(game.playable or [None]))
    return game


def fits(card, down):
    """The rule in other words than the engine's."""
    if not down:
        return card == "7D"
    ranks_down = [RANKS.index(other[0]) for other in down if other[1] == card[1]]
    return card[0] == "7" or any(abs(RANKS.index(card[0]) - rank) == 1 for rank in ranks_down)


@quick
@given(rounds())
def test_every_card_is_in_exactly_one_place(game):
    for turn in range(len(game.history) + 1):
        then = rewound(game, turn)
        assert sorted([*then.down, *(card for hand in then.hands for card in hand)]) == sorted(DECK)


@quick
@given(rounds())
def test_play_opens_with_the_seven_of_diamonds_and_goes_clockwise(game):
    opener, card = game.history[0]
    assert card == "7D"
    assert [seat for seat, _ in game.history] == [(opener + n) % 4 for n in range(len(game.history))]


@quick
@given(rounds(), st.integers(0, 200))
def test_exactly_the_fitting_cards_are_accepted_and_a_pass_only_without_one(game, turn):
    then = rewound(game, turn % len(game.history))
    accepted = set()
    for card in [*DECK, None]:
        try:
            then.play(then.turn, card)
        except IllegalMove:
            continue
        accepted.add(card)
    assert accepted == ({card for card in then.hands[then.turn] if fits(card, then.down)} or {None})


@quick
@given(rounds())
def test_the_round_ends_with_the_first_empty_hand(game):
    winner = game.history[-1][0]
    assert [seat for seat in range(4) if game.penalties[seat] == 0] == [winner]
    assert sum(game.penalties) + sum(map(points, game.down)) == 340
    with pytest.raises(IllegalMove, match="round-over"):
        game.play(game.turn, None)


def test_refusals_name_the_rule():
    game = Round((("7D", "2C"), ("8D", "TD"), ("3C",), ("4C",))).play(0, "7D")
    for seat, card, rule in [
        (2, None, "not-your-turn"),
        (1, None, "must-play"),
        (1, "6D", "not-in-hand"),
        (1, "TD", "does-not-fit"),
    ]:
        with pytest.raises(IllegalMove, match=rule):
            game.play(seat, card)


def test_a_deal_follows_from_its_seed_and_number():
    assert [len(hand) for hand in deal_round("a", 1).dealt] == [13] * 4
    assert deal_round("a", 1) == deal_round("a", 1)
    assert len({deal_round("a", 1), deal_round("a", 2), deal_round("b", 1)}) == 3


def test_scoring():
    assert [points(rank + "S") for rank in RANKS] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]
    assert not STANDARD.is_over([99, 0, 0, 0])
    assert STANDARD.is_over([0, 0, 100, 0])
    assert places([40, 12, 101, 12]) == (3, 1, 4, 1)
