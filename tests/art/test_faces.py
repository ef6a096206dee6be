import re
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from bot.ui.art.faces import DESIGN, KEYS, NAMES, draw, name_of
from engine.cards import DECK


def opened(key):
    return Image.open(BytesIO(draw(name_of(key))))


def test_names_are_short_distinct_and_allowed_by_discord():
    assert len({name.lower() for name in NAMES}) == len(KEYS) == 3 * len(DECK) + 7
    assert all(re.fullmatch(rf"[A-Za-z0-9]{{1,3}}{DESIGN}", name) for name in NAMES)


def test_every_face_is_within_discords_limits():
    for key in KEYS:
        assert (opened(key).format, opened(key).size) == ("PNG", (128, 128))
        assert len(draw(name_of(key))) < 256 * 1024


def test_the_spacer_is_invisible():
    assert opened("blank").getchannel("A").getextrema() == (0, 0)


@pytest.mark.parametrize("theme", ["#2b2d31", "#ffffff"])
def test_no_two_faces_look_alike_at_22_pixels_without_colour(theme):
    def as_seen(key):
        on_theme = Image.alpha_composite(Image.new("RGBA", (128, 128), theme), opened(key))
        return on_theme.convert("L").resize((22, 22), Image.Resampling.LANCZOS)

    seen = {key: as_seen(key) for key in KEYS}
    for one, other in combinations(KEYS, 2):
        clearly_different = sum(ImageChops.difference(seen[one], seen[other]).histogram()[32:])
        assert clearly_different >= 8, (one, other)
