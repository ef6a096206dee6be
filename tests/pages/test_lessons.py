from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bot.pages.screens.pictures import seahaven_picture, sevens_picture
from engine.seahaven.deals import deal
from engine.seahaven.rules import Position
from engine.seahaven.variants import STANDARD, VARIANTS


def has_arrows(png):
    image = Image.open(BytesIO(png))
    return ImageColor.getrgb("#ffc933") in {colour for _, colour in image.getcolors(1 << 24)}


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_variant_is_shown_with_a_move(variant):
    assert has_arrows(seahaven_picture(deal(1, variant), "en"))


def test_a_position_without_moves_has_no_arrows():
    assert not has_arrows(seahaven_picture(Position(STANDARD, ((),) * 10, (None,) * 4, (13,) * 4), "en"))


def test_sevens_is_shown_with_moves():
    assert has_arrows(sevens_picture())
