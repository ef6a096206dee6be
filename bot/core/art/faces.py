"""The four suit shapes, bolder than any font's so that they survive at eight pixels."""

from functools import cache
from typing import Any

from PIL import Image, ImageDraw

from bot.core.art.drawing import font, to_png
from engine.cards import DECK, SUITS, Card, suit

_SUIT_GRID = 100
_SMOOTHING = 4

SIZE = 128
DESIGN = "2"
"""Ends every name. Change it with the drawing, and the new faces are uploaded beside the old."""

# Each use of an emoji spends its name from the embed's character budget, hence the short ones.
_PLACES = {"blank": "b", "slot": "s", "open": "g"} | {f"slot{each}": f"s{each}" for each in SUITS}

KEYS: tuple[str, ...] = (*_PLACES, *(card + state for state in ("", "g") for card in DECK))

_INK = {"C": "#000000", "D": "#d0001c", "H": "#d0001c", "S": "#000000"}
_PAPER, _EDGE = "#ffffff", "#80848e"
_GREEN_PAPER = "#9df2b4"
_OUTLINE, _GREEN = "#868a94", "#23a559"  # Mid tones, which show on both themes.

_GRID = 18
_UNIT = 24
"""Pixels for each square of the grid while drawing. The picture is then scaled down."""
_RANK_TOP, _RANK_HEIGHT = 3, 11
_SUIT_LEFT, _SUIT_SIZE = 9.3, 7.4
_SUIT_TOP = {"S": 1.6, "H": 2, "C": 8.8, "D": 9}


@cache
def suit_mask(suit: str, size: int) -> Image.Image:
    """The shape as a square mask."""
    scale = size * _SMOOTHING / _SUIT_GRID
    mask = Image.new("L", (size * _SMOOTHING,) * 2)
    pen = ImageDraw.Draw(mask)

    def disc(x: float, y: float, radius: float) -> None:
        pen.circle((x * scale, y * scale), radius * scale, fill=255)

    def polygon(*corners: tuple[float, float]) -> None:
        pen.polygon([(x * scale, y * scale) for x, y in corners], fill=255)

    if suit == "C":
        disc(50, 20, 20)
        disc(19, 62, 19)
        disc(81, 62, 19)
        polygon((45, 30), (55, 30), (55, 82), (66, 100), (34, 100), (45, 82))
        polygon((30, 55), (70, 55), (70, 65), (30, 65))
    elif suit == "D":
        polygon((50, 0), (93, 50), (50, 100), (7, 50))
    elif suit == "H":
        disc(25, 28, 25)
        disc(75, 28, 25)
        polygon((4.5, 42.5), (50, 32), (95.5, 42.5), (50, 100))
    else:
        disc(26, 59, 23)
        disc(74, 59, 23)
        polygon((50, 0), (91.5, 44), (50, 72), (8.5, 44))
        polygon((45, 60), (55, 60), (56, 82), (68, 100), (32, 100), (44, 82))
    return mask.reduce(_SMOOTHING)


def name_of(key: str) -> str:
    """The emoji's name.

    >>> name_of("7Dg"), name_of("blank")
    ('7Dg2', 'b2')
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
    drawn = _place(key) if key in _PLACES else _card(key[:2], key[2:])
    return drawn.resize((SIZE, SIZE), Image.Resampling.BOX)


def _card(card: Card, state: str) -> Image.Image:
    ink = _INK[suit(card)]
    image = _tile(_GREEN_PAPER, _GREEN, edge_width=1.1) if state else _tile(_PAPER, _EDGE)
    if card[0] == "T":
        # A plain stroke for the 1 leaves room for a 0 that stays open.
        image.paste(ink, _pixels(1.6, _RANK_TOP, 3.2, _RANK_TOP + _RANK_HEIGHT))
        image.paste(ink, _pixels(4, _RANK_TOP), _letter("0", 5.1))
    elif card[0] == "Q":
        # The font's Q would have to shrink to make room for its tail.
        image.paste(ink, _pixels(1.6, _RANK_TOP), _letter("O", 7.4))
        ImageDraw.Draw(image).line(_pixels(5, 11, 8.6, 16), ink, round(1.8 * _UNIT))
    else:
        image.paste(ink, _pixels(1.8, _RANK_TOP), _letter(card[0], 6 if card[0] == "J" else 7.2))
    pip = suit_mask(suit(card), round(_SUIT_SIZE * _UNIT))
    image.paste(ink, _pixels(_SUIT_LEFT, _SUIT_TOP[suit(card)]), pip)
    return image


def _place(key: str) -> Image.Image:
    if key == "blank":
        return Image.new("RGBA", (SIZE, SIZE))
    if key == "open":
        return _tile(_GREEN + "50", _GREEN, edge_width=1.5)
    image = _tile(_OUTLINE + "20", _OUTLINE + "b0")
    if of_suit := key.removeprefix("slot"):
        image.paste(_OUTLINE, _pixels(3, 3), suit_mask(of_suit, 12 * _UNIT))
    return image


@cache
def _letter(character: str, width: float) -> Image.Image:
    """A mask of the character, stretched to fill the rank's place."""
    mask = Image.new("L", _pixels(_GRID, _GRID + 4))
    lettering = font(16 * _UNIT, weight=700, width=63)
    ImageDraw.Draw(mask).text(_pixels(4, 16), character, 255, lettering, "ls")
    return mask.crop(mask.getbbox()).resize(_pixels(width, _RANK_HEIGHT))


def _tile(fill: str, edge: str, edge_width: float = 0.6) -> Image.Image:
    """A rounded square, with a margin that keeps neighbours apart."""
    image = Image.new("RGBA", _pixels(_GRID, _GRID))
    box = _pixels(0.3, 0.3, _GRID - 0.3, _GRID - 0.3)
    ImageDraw.Draw(image).rounded_rectangle(box, 2 * _UNIT, fill, edge, round(edge_width * _UNIT))
    return image


def _pixels(*squares: float) -> Any:
    return tuple(round(each * _UNIT) for each in squares)
