"""The measuring tool, and through it the sizes that the playground shares with Discord."""

import pytest
from PIL import Image

from bot.core.look import Look
from bot.core.presses import menu_press
from bot.core.screen import Button, Screen, code_block
from bot.sevens.screens.frame import draw_hand
from engine.cards import DECK


def with_buttons(*rows):
    return Screen(
        "Title",
        "Text",
        rows=tuple(
            tuple(Button(label, menu_press("help", f"{y}-{x}")) for x, label in enumerate(row))
            for y, row in enumerate(rows)
        ),
    )


def test_a_row_holds_four_buttons(phone):
    tens = [f"10{suit}\ufe0e" for suit in "♠♣♥♦"]
    four, five, long = phone.measure(
        [with_buttons(tens), with_buttons("ABCDE"), with_buttons(["Long " * 12])]
    )
    assert four.faults == []
    assert five.faults == ["buttons wrap: A | B | C | D | E"]
    assert five.height == four.height + 40
    assert [label.split() for label in long.cut_labels] == [["Long"] * 12]


def test_a_line_holds_13_emojis_in_an_embed_and_12_in_a_message(phone):
    card = phone.emojis["7D"]
    screens = [Screen("Title", card * 13), Screen("Title", card * 14)]
    screens += [Screen(text=f"Cards\n{card * count}") for count in (12, 13)]
    assert [len(fit.wrapped_lines) for fit in phone.measure(screens)] == [0, 1, 0, 1]


def test_a_heading_enlarges_its_emojis_except_in_a_field(phone):
    card = phone.emojis["7D"]
    screens = [Screen("Title", mark + card) for mark in ("", "### ", "## ", "# ")]
    fits = phone.measure([*screens, Screen("Title", fields=(("Name", f"# {card}"),))])
    assert [fit.emoji_sizes for fit in fits] == [[18], [20], [24], [30], [17]]


def test_larger_text_wraps_a_row_of_13_and_leaves_a_hand_three_lines_at_most(phone):
    look = Look("en", "cards", phone.emojis)
    screens = [Screen("Title", look.cards(DECK[:13])), Screen("Title", draw_hand(look, DECK[:13], ()))]
    phone.enlarge_text(True)
    row, hand = phone.measure(screens)
    phone.enlarge_text(False)
    assert (row.emoji_sizes, len(row.wrapped_lines)) == ([21], 1)
    assert hand.cards_to_bottom < 4 * hand.emoji_sizes[0] + 16


def test_a_hand_of_any_size_takes_two_lines_at_most(phone):
    look = Look("en", "cards", phone.emojis)
    hands = [Screen("Title", "Line\n" + draw_hand(look, DECK[:size], ())) for size in (0, 8, 13, 14, 15, 18)]
    none, *fits = phone.measure(hands)
    assert [fit.emoji_sizes for fit in fits] == [[30], [30], [30], [24], [24]]
    assert max(fit.height for fit in fits) - none.height <= 75


def test_a_code_block_holds_26_characters_and_prose_may_wrap(phone):
    full, prose = "10♠\ufe0e " * 6 + "10", "Many words. " * 9 + "End."
    [fit] = phone.measure([Screen("Title", f"Short\n{prose}\n" + code_block([full, "x" * 27, full]))])
    assert fit.faults == ["line wraps: " + "x" * 27]
    assert fit.wrapped_prose == [prose]


def test_a_screen_higher_than_the_phone_is_a_fault(phone):
    fits = phone.measure(Screen("Title", "line\n" * count) for count in range(1, 28))
    assert [fit.height for fit in fits] == [62 + 18 * count for count in range(1, 28)]
    assert [fit.faults for fit in fits if fit.faults] == [["530 px high"], ["548 px high"]]


def test_more_markup_than_discord_draws_is_a_fault(phone):
    full = "\n".join([phone.emojis["slot"] * 10] * 10) + "\n" + "`a` " * 100
    fits = phone.measure([Screen("Title", full), Screen("Title", full + "\n**Won**")])
    assert [fit.faults for fit in fits] == [[], ["201 emojis and markup in one text"]]


async def test_a_mention_takes_the_room_of_its_name(phone, club):
    [fit] = phone.measure([Screen("Title", "Open </sevens hand:123456789012345678> or </help:1>")])
    assert fit.wrapped_prose == []


@pytest.mark.parametrize(("theme", "is_light"), [("light", True), ("dark", False)])
def test_a_photograph_has_the_theme(phone, tmp_path, theme, is_light):
    phone.photograph(with_buttons("AB"), tmp_path / "screen.png", theme=theme)
    picture = Image.open(tmp_path / "screen.png").convert("L")
    assert (picture.width, picture.getpixel((2, 2)) > 128) == (360, is_light)
