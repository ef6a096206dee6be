"""The worst Sevens screens, measured in a browser at a phone's size. Plain words are exempt."""

import pytest

from bot.core.look import LANGUAGES, Look
from tests.sevens.screens import Scene

each_language = pytest.mark.parametrize("language", sorted(LANGUAGES))
LONG_NAME = "Alexandra Montgomery-Featherstone"


def measured(phone, screens):
    return dict(zip(screens, phone.measure(screens.values()), strict=True))


@each_language
@pytest.mark.parametrize(
    ("style", "seats"),
    [("cards", 3), ("cards", 4), ("text", 4), ("cards", 5), ("text", 5), ("cards", 6), ("cards", 7)],
)
def test_a_panel_is_on_one_screen(phone, language, style, seats):
    scene = Scene(Look(language, style, phone.emojis), LONG_NAME, seats)
    fits = measured(
        phone, scene.panels() | scene.house_panels() | (scene.daily_panels() if seats == 4 else {})
    )
    assert not (faults := {name: fit.faults for name, fit in fits.items() if fit.faults}), str(faults)


@each_language
@pytest.mark.parametrize("seats", [4, 5, 7])
def test_a_result_is_on_one_screen(phone, language, seats):
    screens = Scene(Look(language, "cards", phone.emojis), LONG_NAME, seats).others()
    fits = measured(phone, {name: screens[name] for name in ("table-scored", "table-finished")})
    assert not (faults := {name: fit.faults for name, fit in fits.items() if fit.faults}), str(faults)


@each_language
def test_nothing_wraps_or_is_cut_on_the_other_screens(phone, language):
    scene = Scene(Look(language, "cards", phone.emojis), LONG_NAME)
    largest = Scene(scene.look, LONG_NAME, seats=7)
    fits = measured(phone, scene.others() | largest.company() | scene.nights(11) | scene.around_a_night(11))
    faults = {name: [*fit.wrapped_rows, *fit.wrapped_lines, *fit.cut_labels] for name, fit in fits.items()}
    assert {name: found for name, found in faults.items() if found} == {}


@each_language
def test_a_lobby_and_what_is_said_around_a_night_are_on_one_screen(phone, language):
    scene = Scene(Look(language, "cards", phone.emojis), LONG_NAME)
    screens = scene.company() | scene.around_a_night(11)
    # A list of every night that a server may have is read from the top.
    del screens["which-night"]
    assert {name: fit.faults for name, fit in measured(phone, screens).items() if fit.faults} == {}
