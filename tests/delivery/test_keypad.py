from hypothesis import given
from hypothesis import strategies as st

from bot.core.presses import Press, button_id
from bot.core.screen import Button, Screen, Tone
from bot.delivery.messages import Keypad

presses = st.builds(Press, st.just("sv"), st.just(1), st.integers(0, 9), st.sampled_from(["card", "pass"]))
buttons = st.builds(Button, st.sampled_from("ABC"), presses, st.sampled_from(Tone), st.booleans())
rows = st.lists(st.lists(buttons, min_size=1, max_size=2), max_size=2)


@given(st.lists(rows, min_size=2, max_size=6))
def test_a_keypad_keeps_nothing_of_its_earlier_screens(screens):
    keypad = Keypad()
    for each in screens:
        sent = keypad.showing(Screen(rows=each)).to_components()

        assert [
            [(one["label"], one["custom_id"], one["style"], not one["disabled"]) for one in row["components"]]
            for row in sent
        ] == [[(one.label, button_id(one.press), one.tone, one.enabled) for one in row] for row in each]
