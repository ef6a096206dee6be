"""Help, settings, questions and standings, measured in a browser at a phone's size."""

import pytest

from bot.ui.look import Look
from bot.ui.words import LANGUAGES
from tests.playground.measure import phone  # noqa: F401
from tests.ui.menu_screens import menu_screens


@pytest.mark.parametrize("language", sorted(LANGUAGES))
def test_no_row_of_buttons_wraps_and_no_label_is_cut(phone, language):  # noqa: F811
    screens = menu_screens(Look(language))
    fits = dict(zip(screens, phone.measure(screens.values()), strict=True))
    faults = {name: fit.wrapped_rows + fit.cut_labels for name, fit in fits.items()}
    assert {name: found for name, found in faults.items() if found} == {}
