"""A Seahaven board's buttons do what its words and colours say."""

import re

import pytest

from bot.model.seahaven import load_move
from bot.services.seahaven.views import Board, Moved
from bot.ui.art.faces import KEYS
from bot.ui.look import Look
from bot.ui.screen import Tone
from bot.ui.seahaven.board import board_screen
from engine.cards import label
from engine.seahaven import hints, presses, rules
from engine.seahaven.deals import deal
from engine.seahaven.rules import CELL, FOUNDATION, Move
from engine.seahaven.variants import VARIANTS
from tests.engine.seahaven.positions import board, endgame, wander
from tests.ui.seahaven_screens import game_at

each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def drawn(position, remark=None, style="text"):
    return board_screen(Look("en", style), Board(game_at(position), remark), "Ann")


@each_variant
def test_a_hint_is_followed_by_pressing_the_card_that_it_names(variant):
    wins = 0
    for number in range(1, 13 if variant.name == "standard" else 6):
        position = rules.settle(deal(number, variant))
        advice = hints.advise(position)
        while advice.plan:
            screen = drawn(position, advice)
            named = re.search("Press `(.+?)`", screen.text)[1]
            (button,) = (each for row in screen.rows for each in row if each.label == named)
            assert (button.enabled, button.tone, button.press.action) == (True, Tone.GREEN, "move")
            assert load_move(button.press.argument) == advice.plan[0]
            position = rules.play(position, advice.plan[0])
            advice = hints.advise(position, advice.plan[1:])
        wins += position.won
    assert wins >= 3


@each_variant
def test_a_buttons_colour_says_where_its_card_goes(variant):
    for position in (*wander(1, variant, 40), *(endgame(seed, variant, 16) for seed in range(40))):
        for button in (each for row in drawn(position).rows for each in row):
            if (card := button.press.argument) in position.exposed():
                places = [move.to for move in presses.choices(position, card)]
                assert button.enabled == bool(places)
                if places:
                    assert (button.tone == Tone.GREY) == (places == [CELL])
                    assert (button.tone == Tone.GREEN) == (places == [FOUNDATION])


@each_variant
def test_each_group_of_columns_is_a_row_of_buttons(variant):
    position = deal(1, variant)
    faces = {key: f"<{key}>" for key in KEYS}
    screen = board_screen(Look("en", "cards", faces), Board(game_at(position)), "Ann")
    bottoms = {column[0]: label(column[-1]) for column in position.columns}
    groups = [re.findall(r"<(..)>", group) for group in screen.text.splitlines()[2].split("\u2003")]
    assert [[bottoms[card] for card in group] for group in groups] == [
        [button.label for button in row] for row in screen.rows[: len(groups)]
    ]


def test_plain_words_put_the_place_on_the_button():
    names = [button.label for row in drawn(deal(1), style="words").rows for button in row]
    assert {"6 of diamonds to a cell", "8 of clubs onto 9 of clubs"} <= set(names)


def test_a_run_that_is_one_card_too_long_is_mentioned():
    before, move = board("2S 8S 7S 6S", "3S 9S", cells="JS QS KS", rules="classic"), Move("6S", CELL)
    text = drawn(rules.play(before, move), Moved(before, move)).text
    assert "The run from `8♠` has 3 cards, and there is room to move 2." in text
