"""A Sevens panel's buttons stay where they are, and its colours and words agree with them."""

import re

import pytest

from bot.core.art.faces import KEYS
from bot.core.look import Look
from bot.core.screen import Tone
from bot.core.settings import STYLES
from engine.cards import SUIT_SIGNS, label, rank, suit
from engine.sevens.match.state import Knock, Playing, Vote
from engine.sevens.rules import Rules, deal_round, playable
from standin.progress import hand_in
from tests.engine.sevens.rounds import rewound
from tests.sevens.screens import Scene, played_out

FACES = {key: f"<{key}>" for key in KEYS}
each_size = pytest.mark.parametrize("seats", [4, 7])


def whole_round(seats):
    round = played_out(deal_round("places", 1, Rules(seats)))
    return [rewound(round, turns) for turns in range(len(round.history))]


@each_size
def test_eight_places_and_four_rows_last_a_whole_round_whatever_is_asked(seats):
    scene = Scene(Look("en"), "Ann", seats)
    for round in whole_round(seats):
        places = [[SUIT_SIGNS[each] for each in "CHDS"] for _ in ("high", "low")]
        for card in playable(round.hands[0], round.down):
            places[rank(card) < 7]["CHDS".index(suit(card))] = label(card)
        update = scene.update(Playing(round), auto="off")
        turn = ["Pass" if round.turn == 0 else "Refresh", "Undo", "Hint"]
        for screen, below in [
            (scene.panel(update), [turn, ["More", "Rules"]]),
            (scene.panel(update, opened="undo"), [turn, ["More", "No", "Yes, undo"]]),
            (scene.panel(update, opened="more"), [["Scores", "Review", "Leave"], ["Back", "Auto: off"]]),
            (
                scene.panel(scene.update(Playing(round), knocks=[Knock(99, "Ed")])),
                [turn, ["More", "No", "Yes"]],
            ),
        ]:
            assert [[button.label for button in row] for row in screen.rows] == [*places, *below]
        if round.history:
            voting = scene.panel(scene.update(Playing(round, Vote(1, 0))))
            assert [[button.label for button in row] for row in voting.rows] == [
                *places,
                turn,
                ["More", "No", "Yes"],
            ]


@each_size
def test_a_cards_button_names_its_place_in_the_hand_as_dealt(seats):
    scene = Scene(Look("en"), "Ann", seats)
    for round in whole_round(seats):
        for button in (each for row in scene.panel(scene.update(Playing(round))).rows for each in row):
            if button.press.action == "card":
                assert label(round.dealt[0][button.press.number]) == button.label


@each_size
def test_what_can_be_pressed_is_bright_in_the_hand_marked_on_the_grid_and_has_its_suits_button(seats):
    scene = Scene(Look("en", "cards", FACES), "Ann", seats)
    tones = {"♣": Tone.GREEN, "♦": Tone.BLUE, "♥": Tone.RED, "♠": Tone.GREY}
    for round in whole_round(seats):
        screen, cards = scene.panel(scene.update(Playing(round))), round.playable if round.turn == 0 else []
        assert re.findall("<(..)>", screen.text.splitlines()[-1]) == [*(cards or round.hands[0])]
        assert screen.text.count("<open>") == len(cards)
        for button in (*screen.rows[0], *screen.rows[1]):
            assert button.enabled == (button.label in map(label, cards))
            assert button.tone == (tones[button.label[-1]] if button.enabled else Tone.GREY)


def test_plain_words_have_no_idle_button():
    scene = Scene(Look("en", "words"), "Ann")
    for round in whole_round(4):
        for opened in (None, "more"):
            rows = scene.panel(scene.update(Playing(round)), opened=opened).rows
            assert all(row and all(button.enabled for button in row) for row in rows)


@pytest.mark.parametrize("style", STYLES)
def test_the_hand_ends_the_embed_in_every_style(style):
    look = Look("en", style, FACES)
    scene = Scene(look, "Ann")
    for round in whole_round(4):
        last, cards = scene.panel(scene.update(Playing(round))).text.splitlines()[-1], round.hands[0]
        if style == "words":
            assert last == f"Your hand: {', '.join(map(look.card_label, cards))}."
        elif style == "text":
            assert hand_in(last) == [*map(label, cards)]
        else:
            assert re.findall("<(..)d?>", last) == [*cards]
