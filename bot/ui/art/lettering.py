"""The one typeface, and text made fit to be drawn in it."""

import unicodedata
from functools import cache, lru_cache

import fontpkg  # type: ignore[import-untyped]
from PIL import ImageFont

ELLIPSIS = "…"
_NEVER_A_LETTER = "\uffff"
_LONGEST_TEXT = 100
_MARKS_PER_LETTER = 2


@cache
def font(size: int, *, weight: int = 500, width: int = 100) -> ImageFont.FreeTypeFont:
    """Noto Sans, which covers Latin, Greek and Cyrillic. `width` goes down to 63 (per cent)."""
    # The basic layout is in every Pillow build, so all machines draw the same.
    face = ImageFont.truetype(str(fontpkg.path("Noto Sans")), size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([weight, width])
    return face


def drawable(text: str) -> str:
    """One line of what the font can show: styled letters become plain, and what it lacks is left out.

    >>> drawable("𝓢øren 🎲 Ж")
    'Søren Ж'
    """
    kept: list[str] = []
    marks = _MARKS_PER_LETTER
    for character in unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]):
        kind = unicodedata.category(character)[0]
        if kind == "M":
            # A pile of accents would reach into the next line.
            marks += 1
            if marks <= _MARKS_PER_LETTER and unicodedata.combining(character) and _has_glyph(character):
                kept.append(character)
        elif character.isspace() or (kind != "C" and _has_glyph(character)):
            kept.append(character)
            marks = 0
        else:
            marks = _MARKS_PER_LETTER
    return " ".join("".join(kept).split())


def shortened(text: str, face: ImageFont.FreeTypeFont, room: float) -> str:
    """The text, cut with an ellipsis where it is wider than `room` pixels."""
    if face.getlength(text) <= room:
        return text
    while text and face.getlength(text + ELLIPSIS) > room:
        text = text[:-1]
    return text.rstrip() + ELLIPSIS


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    """Pillow does not tell, but it draws every missing character as the same box."""
    face = font(16)
    return bytes(face.getmask(character)) != bytes(face.getmask(_NEVER_A_LETTER))
