import re
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.core.art.faces import DESIGN, KEYS, NAMES, draw, name_of
from engine.cards import DECK


def opened(key):
    return Image.open(BytesIO(draw(name_of(key))))


def test_names_are_short_distinct_and_allowed_by_discord():
    assert len({name.lower() for name in NAMES}) == len(KEYS) == 2 * len(DECK) + 7
    assert all(re.fullmatch(rf"[A-Za-z0-9]{{1,3}}{DESIGN}", name) for name in NAMES)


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


def test_no_two_faces_look_alike_at_18_pixels(without_colour):
    for one, other in combinations(KEYS, 2):
        assert clearly_different_pixels(without_colour[one], without_colour[other]) >= 15, (one, other)


def test_the_suits_of_one_colour_are_far_apart(without_colour):
    for one, other in ("SC", "HD"):
        for state in ("", "g"):
            pair = (without_colour[f"7{suit}{state}"] for suit in (one, other))
            assert clearly_different_pixels(*pair) >= 50


def test_green_changes_much_of_the_card(without_colour):
    for card in DECK:
        assert clearly_different_pixels(without_colour[card], without_colour[card + "g"]) >= 18 * 18 / 3, card


def test_a_card_is_plainly_red_or_has_no_colour():
    for card in DECK:
        red, green, blue = ImageStat.Stat(as_seen(card, "grey")).mean
        assert abs(green - blue) < 20
        assert red - green > 35 if card[1] in "HD" else abs(red - green) < 5, card
