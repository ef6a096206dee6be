"""The one typeface, and pictures as the bytes of a file."""

from functools import cache
from io import BytesIO

import fontpkg  # type: ignore[import-untyped]
from PIL import Image, ImageFont

ELLIPSIS = "…"


@cache
def font(size: int, *, weight: int = 500, width: int = 100) -> ImageFont.FreeTypeFont:
    """Noto Sans, which covers Latin, Greek and Cyrillic. `width` goes down to 63 (per cent)."""
    # The basic layout is in every Pillow build, so all machines draw the same.
    face = ImageFont.truetype(str(fontpkg.path("Noto Sans")), size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([weight, width])
    return face


def shortened(text: str, face: ImageFont.FreeTypeFont, room: float) -> str:
    """The text, cut with an ellipsis where it is wider than `room` pixels."""
    if face.getlength(text) <= room:
        return text
    while text and face.getlength(text + ELLIPSIS) > room:
        text = text[:-1]
    return text.rstrip() + ELLIPSIS


def to_png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
