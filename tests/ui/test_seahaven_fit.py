"""Seahaven's worst screens, measured in a browser at a phone's size. Plain words are exempt."""

import pytest

from bot.ui.look import Look
from bot.ui.words import LANGUAGES
from tests.playground.measure import phone  # noqa: F401
from tests.ui.seahaven_screens import choices, first_boards, guided_game, other_screens, widest_keypads

# ruff: noqa: F811

each_language = pytest.mark.parametrize("language", sorted(LANGUAGES))
ROW_HEIGHT = 40


@each_language
@pytest.mark.parametrize("style", ["cards", "text"])
def test_a_freshly_dealt_board_is_on_one_screen(phone, language, style):
    boards = first_boards(Look(language, style, phone.emojis))
    fits = dict(zip(boards, phone.measure(boards.values()), strict=True))
    assert {name: fit.faults for name, fit in fits.items() if fit.faults} == {}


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


@each_language
def test_a_yes_is_drawn_well_above_the_menus_button_that_asked(phone, language):
    screens = other_screens(Look(language, "cards", phone.emojis))
    tops = {
        name: fit.height - ROW_HEIGHT * len(screen.rows)
        for (name, screen), fit in zip(screens.items(), phone.measure(screens.values()), strict=True)
    }
    asking_row = min(tops["menu"], tops["daily menu"]) + ROW_HEIGHT
    assert max(top for name, top in tops.items() if name.endswith("?")) + ROW_HEIGHT <= asking_row
