"""The card faces that become emojis.

Discord shows them 22 pixels wide, so the card fills the square and holds only a rank and a suit.

A key is a card ("7D"), a playable card ("7Dp": gold, with a frame and a flag in the corner), the card of the
last move ("7Dl": light on dark) or one of the places in `_PLACES`.
"""

from functools import cache

from PIL import Image, ImageDraw

from bot.ui.art.lettering import font
from bot.ui.art.png import to_png
from bot.ui.art.suits import INK, suit_mask
from engine.cards import DECK, SUITS, Card, suit

SIZE = 128
DESIGN = "1"
"""Ends every name. Change it with the drawing, and the new faces are uploaded beside the old."""

# Each use of an emoji spends its name from the embed's character budget, hence the short ones.
_PLACES = {"blank": "b", "slot": "s", "open": "o"} | {f"slot{each}": f"s{each}" for each in SUITS}

KEYS: tuple[str, ...] = (*_PLACES, *(card + state for state in ("", "p", "l") for card in DECK))

_PAPER, _EDGE = "#ffffff", "#80848e"
_GOLD, _FRAME = "#ffe14d", "#5c3a00"
_OUTLINE, _OPEN = "#868a94", "#3d8bfd"  # Mid tones, which show on both themes.
_SMOOTHING = 4


def name_of(key: str) -> str:
    """The emoji's name.

    >>> name_of("7Dp"), name_of("blank")
    ('7Dp1', 'b1')
    """
    return _PLACES.get(key, key) + DESIGN


NAMES: tuple[str, ...] = tuple(map(name_of, KEYS))
_KEY_OF = dict(zip(NAMES, KEYS, strict=True))


@cache
def draw(name: str) -> bytes:
    """The emoji of this name as a PNG file."""
    return to_png(face(_KEY_OF[name]))


def face(key: str) -> Image.Image:
    """The picture for a key, for use in larger pictures too."""
    return _place(key) if key in _PLACES else _card(key[:2], key[2:])


def _card(card: Card, state: str) -> Image.Image:
    ink = INK[suit(card)]
    if state == "p":
        image = _tile(_GOLD, _FRAME, 7).copy()
        ImageDraw.Draw(image).polygon([(78, 6), (112, 6), (121, 15), (121, 49)], fill=_FRAME)
    elif state == "l":
        image, ink = _tile(ink, _PAPER, 5).copy(), _PAPER
    else:
        image = _tile(_PAPER, _EDGE, 4).copy()
    pen = ImageDraw.Draw(image)
    if card[0] == "T":
        # Set narrow and tight, to end before the suit begins.
        for x, digit in ((8, "1"), (38, "0")):
            pen.text((x, 67), digit, ink, font(76, weight=750, width=63), "ls")
    else:
        lettering = font(80, weight=800, width=68 if card[0] in "QK" else 84)
        pen.text((36, 70), card[0], ink, lettering, "ms")
    image.paste(ink, (60, 60), suit_mask(suit(card), 59))
    return image


def _place(key: str) -> Image.Image:
    if key == "blank":
        return Image.new("RGBA", (SIZE, SIZE))
    if key == "open":
        image = _tile(_OPEN + "30", _OPEN, 9).copy()
        pen = ImageDraw.Draw(image)
        pen.rectangle((36, 56, 91, 71), _OPEN)
        pen.rectangle((56, 36, 71, 91), _OPEN)
        return image
    image = _tile(_OUTLINE + "20", _OUTLINE + "90", 4).copy()
    if of_suit := key.removeprefix("slot"):
        image.paste(_OUTLINE, (24, 24), suit_mask(of_suit, 80))
    return image


@cache
def _tile(fill: str, edge: str, edge_width: int) -> Image.Image:
    """A rounded square, with a margin that keeps neighbours apart."""
    size, margin = SIZE * _SMOOTHING, 2 * _SMOOTHING
    image = Image.new("RGBA", (size, size))
    box = (margin, margin, size - margin - 1, size - margin - 1)
    ImageDraw.Draw(image).rounded_rectangle(box, 18 * _SMOOTHING, fill, edge, edge_width * _SMOOTHING)
    return image.reduce(_SMOOTHING)
