"""Help, settings, questions and standings, measured in a browser at a phone's size."""

import pytest

from bot.core.look import LANGUAGES, Look
from tests.pages.screens import menu_screens
from tests.playground.measure import phone  # noqa: F401


@pytest.mark.parametrize("language", sorted(LANGUAGES))
def test_nothing_wraps_or_is_cut_and_help_and_standings_are_in_view(phone, language):  # noqa: F811
    screens = menu_screens(Look(language))
    fits = dict(zip(screens, phone.measure(screens.values()), strict=True))
    assert {name: fit.faults for name, fit in fits.items() if fit.faults} == {}
