"""Seahaven's worst screens, measured in a browser at a phone's size. Plain words are exempt."""

import pytest

from bot.core.look import LANGUAGES, Look
from engine.seahaven.variants import VARIANTS
from tests.playground.measure import IN_VIEW
from tests.seahaven.screens import (
    choices,
    deep_boards,
    deepest_boards,
    first_boards,
    guided_game,
    other_screens,
    widest_keypads,
)

each_language = pytest.mark.parametrize("language", sorted(LANGUAGES))


@each_language
def test_a_board_up_to_seven_deep_is_in_view_whatever_it_says(phone, language):
    look = Look(language, "cards", phone.emojis)
    boards = first_boards(look) | deep_boards(look) | other_screens(look)
    fits = dict(zip(boards, phone.measure(boards.values()), strict=True))
    assert not (faults := {name: fit.faults for name, fit in fits.items() if fit.faults}), str(faults)


@pytest.mark.slow
@pytest.mark.parametrize("name", VARIANTS)
def test_the_deepest_positions_of_200_real_games_are_in_view(phone, name):
    depths, boards = zip(*deepest_boards(Look("en", "cards", phone.emojis), name), strict=True)
    fits = phone.measure(boards)
    if VARIANTS[name].in_suit:
        assert [fit.faults for fit in fits if fit.faults] == []
    else:
        assert max(f.cards_to_bottom for f, depth in zip(fits, depths, strict=True) if depth <= 13) <= IN_VIEW
    assert max(depths) >= 10


@each_language
def test_a_text_board_has_its_cards_and_their_buttons_in_view_together(phone, language):
    boards = first_boards(Look(language))
    fits = dict(zip(boards, phone.measure(boards.values()), strict=True))
    assert {name: fit.cards_to_buttons for name, fit in fits.items() if fit.cards_to_buttons > IN_VIEW} == {}


@each_language
def test_nothing_wraps_or_is_cut(phone, language):
    look = Look(language)
    screens = [*widest_keypads(look), *choices(look), *other_screens(look).values()]
    fits = phone.measure(screens)
    assert [fault for fit in fits for fault in (*fit.wrapped_rows, *fit.wrapped_lines, *fit.cut_labels)] == []


@each_language
def test_the_guided_game_is_on_one_screen(phone, language):
    assert [
        fit.faults for fit in phone.measure(guided_game(Look(language, "cards", phone.emojis))) if fit.faults
    ] == []
