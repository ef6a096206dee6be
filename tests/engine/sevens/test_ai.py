import os
import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from engine.sevens import ai, arena
from engine.sevens.rules import TABLE_SIZES, Round
from tests.engine.sevens.rounds import rewound

TOTALS = (0, 0, 0, 0)


def question(level, game):
    return level, game.hands[game.turn], game.history, game.turn, [0] * len(game.dealt)


def move(level, game):
    return ai.choose(*question(level, game))


def run_python(code, **environment):
    root = Path(ai.__file__).parents[2]
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, cwd=root, env={**os.environ, **environment}, text=True)


def with_hidden_hands_shuffled(game, dice):
    """The same history with the unseen cards dealt anew, in a way that the rules accept."""
    others = [seat for seat in range(len(game.dealt)) if seat != game.turn]
    for _ in range(60):
        a, b = dice.sample(others, 2)
        swap = dict(
            zip(cards := (dice.choice(game.hands[a]), dice.choice(game.hands[b])), cards[::-1], strict=True)
        )
        other = Round(
            tuple(tuple(swap.get(card, card) for card in hand) for hand in game.dealt), game.history
        )
        if not any(rewound(other, n).playable for n, (_, card) in enumerate(game.history) if card is None):
            game = other
    return game


@pytest.mark.parametrize("level", ai.LEVELS)
def test_the_choice_is_legal_and_blind_to_the_hidden_hands(level, sized_choices):
    dice, changed = random.Random(1), 0
    for game in sized_choices[::8]:
        shuffled = with_hidden_hands_shuffled(game, dice)
        changed += shuffled.hands != game.hands
        assert move(level, shuffled) == move(level, game) in game.playable
    assert changed > 8


@pytest.mark.parametrize("level", ai.LEVELS)
def test_the_form_of_the_arguments_does_not_matter(level, choices):
    for game in choices[::5]:
        hand, history = list(reversed(game.hands[game.turn])), [list(turn) for turn in game.history]
        assert ai.choose(level, hand, history, game.turn, list(TOTALS)) == move(level, game)


def test_another_process_makes_the_same_moves(random_round):
    ai.warm_up()
    games = [rewound(random_round(1, seats), turn) for seats in TABLE_SIZES for turn in range(20)]
    calls = [question(level, game) for level in ai.LEVELS for game in games if len(game.playable) > 1]
    code = f"from engine.sevens.ai import choose; print(*(choose(*call) for call in {calls}))"
    assert run_python(code, PYTHONHASHSEED="7").split() == [ai.choose(*call) for call in calls]


def test_threads_make_the_same_moves(sized_choices):
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(partial(move, "hard"), sized_choices[:20]))
    assert together == [move("hard", game) for game in sized_choices[:20]]


def test_easy_and_medium_do_not_import_numba():
    code = """
import sys
from engine.sevens import ai, coach
for level in "easy", "medium":
    ai.choose(level, ["6D", "8D"], [(0, "7D")], 1, [0] * 4)
print("numba" in sys.modules)
"""
    assert run_python(code).strip() == "False"


HAND = ["6D", "8D", "AC", "2C", "3C", "4C", "5C", "AH", "2H", "3H", "4H", "5H", "AS"]
ALL_PASS = [(2, "7D"), (3, None), (0, None), (1, "7C"), (2, None), (3, None), (0, None)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("expert", HAND, [(0, "7D")], 1, TOTALS), "unknown level 'expert'"),
        (("easy", ["KC"], [(0, "7D")], 1, TOTALS), "no playable card"),
        (("hard", [], [], 1, TOTALS), "no playable card"),
        (("medium", ["10D"], [(0, "7D")], 1, TOTALS), "'10D' is not a card"),
        (("medium", ["7D", "8D"], [(0, "7D")], 1, TOTALS), "7D appears twice"),
        (("hard", HAND, [(0, "7D")], 4, TOTALS), "seats are numbered"),
        (("hard", HAND, [(0, "7D")], 1, (0, 0)), "expected 3 to 7 totals"),
        (("hard", HAND[:2], [(0, "7D")], 1, TOTALS), "13 cards, not 2"),
        (("hard", HAND[:12], ALL_PASS, 1, TOTALS), "no deal agrees"),
        (("easy", HAND, [(0, "7D")], 1, [0] * 8), "expected 3 to 7 totals, one for each seat, got 8"),
        (("medium", HAND, [(5, "7D")], 1, [0] * 5), "with 5 totals, seats are numbered 0 to 4"),
        (("hard", HAND, [(0, "7D")], 1, [0] * 5), "at 5 seats the history leaves seat 1 10 or 11 cards"),
        (("hard", HAND[:8], [(0, "7D")], 1, TOTALS), "at 4 seats the history leaves seat 1 13 cards, not 8"),
        (("hard", HAND[:7], [(0, "7D"), *((seat, None) for seat in range(7))], 1, [0] * 7), "no deal agrees"),
        (("hard", HAND[:7], [(0, "7D"), *((2, rank + "S") for rank in "789TJQK6")], 1, [0] * 7), "is over"),
        # Seat 4 is too far from seat 0 for both to have had an eighth card.
        (("hard", HAND[:8], [(1, "7D"), *((4, rank + "S") for rank in "789TJQK")], 0, [0] * 7), "is over"),
    ],
)
def test_senseless_arguments_are_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        ai.choose(*arguments)


def test_easy_plays_any_card_about_equally_often():
    hand = ["6D", "8D", "7C"]
    counts = Counter(ai.choose("easy", hand, [(0, "7D")], 1, [total, 0, 0, 0]) for total in range(600))
    assert all(160 < counts[card] < 240 for card in hand)


@pytest.mark.parametrize(
    ("hand", "down", "card"),
    [
        pytest.param("8D KD 6D 5D", "", "8D", id="1: opens the way to a far card"),
        pytest.param("7S 6S 8S 8D 9D", "", "8D", id="2: holds back a seven with close cards"),
        pytest.param("7S AS KS 8D 9D", "", "7S", id="2: but not one with far cards"),
        pytest.param("KD 2D", "8D 9D TD JD QD 6D 5D 4D 3D", "KD", id="3: king before two"),
        pytest.param("QD AD", "8D 9D TD JD 6D 5D 4D 3D 2D", "AD", id="3: ace before queen"),
        pytest.param("9D 6S 5S", "8D 7S", "6S", id="4: keeps the last card of a suit"),
    ],
)
def test_medium_follows_the_tips(hand, down, card):
    history = [(turn % 4, played) for turn, played in enumerate(["7D", *down.split()])]
    assert ai.choose("medium", hand.split(), history, len(history) % 4, TOTALS) == card


def test_medium_takes_at_most_half_of_easys_penalty(medium_against_easy):
    assert arena.penalty_ratio(medium_against_easy).value < 0.5


@pytest.mark.parametrize("seats", [5, 6, 7])
def test_medium_beats_easy_at_a_larger_table(seats):
    medium, easy = (arena.Player(level, partial(ai.choose, level)) for level in ("medium", "easy"))
    assert arena.penalty_ratio(list(arena.play([medium, *[easy] * (seats - 1)], 25, "tests"))).high < 1


@pytest.mark.slow
def test_hard_beats_medium_at_a_larger_table():
    hard, medium = (arena.Player(level, partial(ai.choose, level)) for level in ("hard", "medium"))
    assert arena.penalty_ratio(list(arena.play([hard, *[medium] * 4], 40, "tests"))).high < 1


@pytest.mark.slow
def test_hard_beats_medium():
    hard, medium = (arena.Player(level, partial(ai.choose, level)) for level in ("hard", "medium"))
    assert arena.penalty_ratio(list(arena.play([hard, medium, medium, medium], 40, "tests"))).high < 1
