"""A Seahaven board's buttons do what its words and colours say."""

import re
from dataclasses import replace

import pytest

from bot.core.art.faces import KEYS
from bot.core.look import Look
from bot.core.screen import Tone
from bot.seahaven.model import Board, load_move
from bot.seahaven.screens.board import board_screen
from engine.cards import label
from engine.seahaven import hints, presses, rules
from engine.seahaven.advice import Advice
from engine.seahaven.deals import deal
from engine.seahaven.game import course
from engine.seahaven.game.commands import Play
from engine.seahaven.game.events import Moved
from engine.seahaven.lessons import NOTHING
from engine.seahaven.rules import CELL, FOUNDATION, Move
from engine.seahaven.variants import VARIANTS
from tests.engine.seahaven.positions import board, endgame, wander
from tests.seahaven.screens import game_at

each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
FACES = {key: f"<{key}>" for key in KEYS}


def drawn(position, remark=None, style="text"):
    return board_screen(Look("en", style, FACES), Board(game_at(position), remark), "Ann")


@each_variant
def test_a_hint_is_followed_by_pressing_the_card_that_it_names(variant):
    wins = 0
    for number in range(1, 13 if variant.name == "standard" else 6):
        position = rules.settle(deal(number, variant))
        advice = hints.advise(position)
        while advice.plan:
            screen = drawn(position, advice)
            (button,) = (each for row in screen.rows for each in row if each.press.action == "move")
            assert re.findall("<(..)t?g>", drawn(position, advice, "cards").text) == [
                presses.pressed_card(position, advice.plan[0])
            ]
            assert f"`{button.label}`" in screen.text.partition("**Hint:**")[2]
            assert button.enabled
            assert load_move(button.press.argument) == advice.plan[0]
            position = rules.play(position, advice.plan[0])
            advice = hints.advise(position, advice.plan[1:])
        wins += position.won
    assert wins >= 3


@each_variant
def test_a_button_has_its_cards_colour_when_the_card_can_move(variant):
    clubs, diamonds = (Tone.GREEN, Tone.BLUE) if variant.in_suit else (Tone.GREY, Tone.RED)
    tones = {"C": clubs, "D": diamonds, "H": Tone.RED, "S": Tone.GREY}
    for position in (*wander(1, variant, 40), *(endgame(seed, variant, 16) for seed in range(40))):
        screen = drawn(position, style="cards")
        can_move = {card for card in position.exposed() if presses.choices(position, card)}
        assert "g>" not in screen.text
        for button in (each for row in screen.rows for each in row):
            if (card := button.press.argument) in position.exposed():
                assert button.enabled == (card in can_move)
                assert button.tone == (tones[card[1]] if button.enabled else Tone.GREY)


def test_freecell_has_two_colours_on_the_board_and_in_its_sentences():
    before, move = deal(1, VARIANTS["freecell"]), Move("6C", CELL)
    text = drawn(rules.play(before, move), Moved(before, move), "cards").text
    assert "<6Ct> to a cell" in text
    assert not re.search("<.[CD]>", text)


def test_a_long_run_is_folded_between_its_ends():
    position = board("2H 9D KS QS JS TS 9S 8S", "2S")
    assert re.findall("^<(.+?)>", drawn(position, style="cards").text, re.MULTILINE)[1:] == [
        *("2H", "9D", "KS", "foldS", "8S")
    ]
    assert "jack of spades" in drawn(position, style="words").text.lower()


@each_variant
def test_cards_in_text_never_touch(variant):
    for number in range(1, 200):
        rows = drawn(deal(number, variant)).text.split("```")[1].splitlines()
        assert not [row for row in rows if re.search(r"[♣♦♥♠]\S", row) or len(row) > 26]


@each_variant
def test_cards_that_go_home_are_named_whatever_is_being_taught(variant):
    before, move = board("KH AS 5H", "2H 3S", rules=variant.name), Move("5H", CELL)
    assert "`A♠` went home" in drawn(rules.play(before, move), Moved(before, move)).text


def test_plain_words_begin_with_what_happened_say_where_the_next_cards_lie_and_have_no_idle_button():
    before, move = board("KH 2S 5H 9H", "2H 3S", "QD 4S", cells="KD 4H"), Move("9H", CELL)
    screen = drawn(rules.play(before, move), Moved(before, move), "words")
    assert screen.text.startswith("9 of hearts to a cell.\nPress a card's button to move it.\n\n")
    assert (
        "of diamonds, in column 3, under 1 card; 2 of hearts, in column 2, under 1 card; 2 of spades, in col"
        in screen.text
    )
    assert "Column 1, free card first: 5 of hearts" in screen.text
    assert all(button.enabled for row in screen.rows for button in row)


def test_a_finished_board_leads_with_its_player():
    assert board_screen(Look("en"), Board(game_at(board(), finished_at=1)), "Ann").text.startswith(
        "**Ann**\n"
    )


def test_a_hint_to_send_a_card_home_says_so_once():
    position = board("KH 2H AH 2D AD 3S", "KS", rules="freecell")
    advice = Advice(True, (Move("3S", FOUNDATION),), "sends-home", "3S")
    assert drawn(position, advice).text.endswith("\n**Hint:** `3♠` home.")


@pytest.mark.parametrize(
    ("name", "card", "words"),
    [
        ("eightoff", "8S", "**Cell** takes that move back, and puts `8♠` in a cell."),
        ("classic", "8S 7S", "**Cell instead** takes the whole run back, and puts `7♠` in a cell."),
    ],
)
def test_a_cell_button_that_cannot_explain_itself_is_explained_every_time(name, card, words):
    stored = game_at(board(f"2S KS {card}", "3S 9S", rules=name), learned=~NOTHING)
    game, (moved,) = course.apply(stored.game, Play(Move("8S", 1)), 0)
    assert words in board_screen(Look("en"), Board(replace(stored, game=game), moved), "Ann").text


@each_variant
def test_each_group_of_columns_is_a_row_of_buttons(variant):
    position = deal(1, variant)
    screen = drawn(position, style="cards")
    top_row = screen.text.split("\n\n")[1].splitlines()[0]
    bottoms = {column[0]: label(column[-1]) for column in position.columns}
    groups = [re.findall(r"<(..)t?>", group) for group in top_row.split("\u2003")]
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
