"""Hearts, Ristiseiska and three seats, from a single round to a match."""

from dataclasses import replace

import pytest

from engine.errors import IllegalMove
from engine.sevens import ai, coach
from engine.sevens.match import course, machines, views
from engine.sevens.match.commands import AskUndo, Play, Tick
from engine.sevens.match.state import Playing, Seat
from engine.sevens.rules import HOUSES, Round, Rules, deal_round
from tests.engine.sevens.rounds import rewound

RISTISEISKA = HOUSES["ristiseiska"]


def after_a_king(*own):
    """Seat 0 has just played the king of clubs, and holds these cards."""
    run = [(1, rank + "C") for rank in "7689TJQ"]
    hands = (("KC", *own), (*(card for _, card in run), "AD"), ("2D", "7S"))
    return Round(hands, (*run, (0, "KC")), "ristiseiska")


def match_at(round, turn_seconds=0):
    seats = [Seat(player, "") for player in (1, 2, 3)]
    match = course.start_match(seats, Rules(3, "ristiseiska"), "", 0, turn_seconds=turn_seconds)
    return replace(match, phase=Playing(round))


@pytest.mark.parametrize(("name", "card"), [("standard", "7D"), ("hearts", "7H"), ("ristiseiska", "7C")])
def test_each_opens_with_its_seven_and_only_the_standard_is_rated(name, card):
    rules = Rules(3, name)
    assert deal_round("", 1, rules).options == [card] and rules.rated == (name == "standard")
    assert sorted(map(len, deal_round("", 1, rules).dealt)) == [17, 17, 18]


def test_an_eight_needs_its_six_and_an_ace_costs_fourteen():
    hand = ["8C", "6C", "5C"]
    assert RISTISEISKA.playable(hand, frozenset({"7C"})) == ["6C"]
    assert RISTISEISKA.playable(["8C", "5C"], frozenset({"7C", "6C"})) == ["8C", "5C"]
    assert [RISTISEISKA.points(rank + "S") for rank in "2TJQKA"] == [2, 10, 11, 12, 13, 14]


@pytest.mark.parametrize(("own", "options"), [(("5C", "2H"), ["5C", None]), (("2H",), [None])])
def test_the_turn_stays_after_a_king_whether_or_not_a_card_fits_and_done_is_no_pass(own, options):
    round = after_a_king(*own)
    assert (round.turn, round.options) == (0, options)
    done = round.play(0, None)
    assert done.turn == 1 and RISTISEISKA.token_holder(done.history) is None
    assert RISTISEISKA.token_holder(done.play(1, None).history) == 1
    with pytest.raises(IllegalMove, match="must-play"):
        done.play(1, None).play(2, None)


def test_the_last_to_pass_pays_even_if_they_went_out():
    round = Round(
        (("7C", "5C"), ("6C", "KH"), ("2D",)),
        ((0, "7C"), (1, None), (2, None), (0, None), (1, "6C"), (0, "5C")),
        "ristiseiska",
    )
    assert round.penalties == (25, 13, 2)


def test_auto_presses_done_only_when_nothing_fits_and_an_ai_decides_after_a_timeout():
    assert machines.next_turn(match_at(after_a_king("2H")), {1: "passes"}, {}) == Play(0, None, "auto")
    match = match_at(after_a_king("5C", "2H"), turn_seconds=30)
    assert machines.next_turn(match, {1: "all"}, {}) is None
    late, _ = course.apply(match, Tick(), 31)
    assert machines.next_turn(late, {}, {}) == Play(0, "5C", "ai")


def test_undo_takes_back_done_as_a_choice():
    match, _ = course.apply(match_at(after_a_king("5C", "2H")), Play(0, None), 0)
    asked, _ = course.apply(match, AskUndo(0), 0)
    assert asked.phase.vote.turn == len(match.round.history) - 1 and views.public(asked).undo_card is None


@pytest.mark.parametrize("house_rules", HOUSES)
def test_every_level_and_the_coach_keep_to_the_rules(random_round, seats, house_rules):
    whole, rules, totals = random_round(1, seats, house_rules), Rules(seats, house_rules), [0] * seats
    positions = [rewound(whole, turn) for turn in range(len(whole.history))]
    again = [game for game in positions if game.house.plays_on(game.history)]
    for game in (*[game for game in positions if game.playable][::8], *again):
        position = game.hands[game.turn], game.history, game.turn, totals
        assert all(
            ai.choose(level, *position, rules=house_rules) in game.options for level in ("easy", "medium")
        )
        assert coach.hint(*position, rules).card in game.options
    assert bool(again) == (house_rules == "ristiseiska")


def test_a_review_judges_done_like_a_card(random_round):
    whole, rules = random_round(3, 4, "ristiseiska"), Rules(4, "ristiseiska")
    own = [rewound(whole, turn) for turn, (seat, _) in enumerate(whole.history) if seat == 0]
    review = coach.review(whole.dealt[0], whole.history, 0, [0] * 4, rules)
    assert review.choices == sum(len(game.options) > 1 for game in own)


def test_unknown_rules_are_refused_by_name():
    with pytest.raises(ValueError, match="unknown rules 'bridge'"):
        ai.choose("easy", ["7D"], [], 0, [0] * 4, rules="bridge")
