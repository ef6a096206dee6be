import re
from io import BytesIO
from itertools import combinations
from math import dist

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.core.art.faces import DESIGN, KEYS, NAMES, TWO_COLOURS, draw, name_of
from engine.cards import DECK, SUITS


def opened(key):
    return Image.open(BytesIO(draw(name_of(key))))


def test_names_are_short_distinct_and_allowed_by_discord():
    assert len({name.lower() for name in NAMES}) == len(KEYS) == 219
    assert all(re.fullmatch(rf"[A-Za-z0-9]{{1,4}}{DESIGN}", name) for name in NAMES)


def test_every_face_is_within_discords_limits():
    for key in KEYS:
        assert (opened(key).format, opened(key).size) == ("PNG", (128, 128))
        assert len(draw(name_of(key))) < 256 * 1024


def test_the_spacer_is_invisible():
    assert opened("blank").getchannel("A").getextrema() == (0, 0)


def as_seen(key, theme):
    on_theme = Image.alpha_composite(Image.new("RGBA", (128, 128), theme), opened(key))
    return on_theme.convert("RGB").resize((18, 18), Image.Resampling.LANCZOS)


def clearly_different_pixels(one, other):
    return sum(ImageChops.difference(one, other).histogram()[32:])


@pytest.fixture(scope="module", params=["#393a41", "#f2f3f5"], ids=["dark", "light"])
def without_colour(request):
    return {key: as_seen(key, request.param).convert("L") for key in KEYS}


def test_no_two_cards_look_alike_at_18_pixels(without_colour):
    for deck in (DECK, [TWO_COLOURS.get(card, card) for card in DECK]):
        for one, other in combinations(deck, 2):
            assert clearly_different_pixels(without_colour[one], without_colour[other]) >= 15, (one, other)


def test_the_suits_of_one_colour_are_far_apart(without_colour):
    for one, other in ("SC", "HD"):
        for state in ("", "g"):
            pair = (without_colour[f"7{suit}{state}"] for suit in (one, other))
            assert clearly_different_pixels(*pair) >= 50


def colour_of(key):
    return ImageStat.Stat(as_seen(key, "grey")).mean


def test_a_mark_changes_the_whole_card():
    for card in DECK:
        assert dist(colour_of(card), colour_of(card + "g")) > 50, card
        assert dist(colour_of(card), colour_of(card + "d")) > 25, card


def test_each_suit_has_a_colour_of_its_own():
    for one, other in combinations(SUITS, 2):
        assert dist(colour_of("7" + one), colour_of("7" + other)) > 40, (one, other)


def test_in_two_colours_a_card_is_plainly_red_or_has_no_colour():
    for card in DECK:
        red, green, blue = colour_of(TWO_COLOURS.get(card, card))
        assert abs(green - blue) < 20
        assert red - green > 35 if card[1] in "HD" else abs(red - green) < 5, card
