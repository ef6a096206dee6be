"""The card emojis. A suit has its own colour, and its own shape and corner for those who cannot see that.

A card's key can end in "d" for dimmed, "t" for a deck of two colours, and "g" for the gold of a hint.
"""

from functools import cache
from typing import Any

from PIL import Image, ImageDraw

from bot.core.art.drawing import font, to_png
from engine.cards import DECK, SUITS, Card, suit

_SUIT_GRID = 100
_SMOOTHING = 4

SIZE = 128
DESIGN = "3"
"""Ends every name. Change it with the drawing, and the new faces are uploaded beside the old."""
_FORMER_DESIGN = "2"

# Each use of an emoji spends its name from the embed's character budget, hence the short ones.
_PLACES = {"blank": "b", "slot": "s", "open": "g"} | {
    place + each: place[0] + each for place in ("slot", "fold") for each in SUITS
}
_IN_TWO_COLOURS = {"C": "S", "D": "H"}
_TWO_COLOURED = [card + "t" for card in DECK if suit(card) in _IN_TWO_COLOURS]

MARKED = {card + "d": card for card in DECK} | {key + "g": key for key in (*DECK, *_TWO_COLOURED)}
"""Each dimmed or gold face, and the plain one that can stand in for it."""
PLAIN = (*_PLACES, *DECK, *_TWO_COLOURED)
KEYS = (*PLAIN, *MARKED)
TWO_COLOURS = {key.replace("t", ""): key for key in KEYS if key.startswith(tuple(_TWO_COLOURED))}
"""The faces that a game built by colour has in place of the usual ones."""

_INK = {"C": "#00300f", "D": "#0030c0", "H": "#c80018", "S": "#000000"}
_PAPER = {"C": "#5fd184", "D": "#b0d2ff", "H": "#ffdfe2", "S": "#ffffff"}
"""Clubs are much darker than hearts, so that red-green colour blindness leaves them apart."""
_EDGE, _GOLD_PAPER, _GOLD = "#80848e", "#ffe14d", "#e08a00"
_OUTLINE = "#868a94"  # A mid tone, which shows on both themes.
_DIMMED = 0.45

_GRID = 18
_UNIT = 24
"""Pixels for each square of the grid while drawing. The picture is then scaled down."""
_RANK_TOP, _RANK_HEIGHT = 3, 11
_SUIT_LEFT, _SUIT_SIZE = 9.3, 7.4
_SUIT_TOP = {"S": 1.6, "H": 2, "C": 8.8, "D": 9}


@cache
def suit_mask(suit: str, size: int) -> Image.Image:
    """The shape as a square mask, bolder than any font's so that it survives at eight pixels."""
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
    ('7Dg3', 'b3')
    """
    return _PLACES.get(key, key) + DESIGN


def former_name_of(key: str) -> str:
    """The nearest emoji of the design before, which had two colours, green for gold and nothing dimmed.

    >>> former_name_of("7Dtg"), former_name_of("7Dd"), former_name_of("blank")
    ('7Dg2', '7D2', 'b2')
    """
    return _PLACES.get(key, key[:2] + "g" * key.endswith("g")) + _FORMER_DESIGN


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
    colour = _IN_TWO_COLOURS[suit(card)] if "t" in state else suit(card)
    ink = _INK[colour]
    image = _tile(_GOLD_PAPER, _GOLD, edge_width=1.1) if "g" in state else _tile(_PAPER[colour], _EDGE)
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
    if "d" in state:
        image.putalpha(image.getchannel("A").point(lambda alpha: round(alpha * _DIMMED)))
    return image


def _place(key: str) -> Image.Image:
    if key == "blank":
        return Image.new("RGBA", (SIZE, SIZE))
    if key == "open":
        return _tile(_GOLD_PAPER + "50", _GOLD, edge_width=1.5)
    if key.startswith("fold"):
        image = _tile(_PAPER[key[-1]], _EDGE)
        for y in (4, 9, 14):
            ImageDraw.Draw(image).circle(_pixels(_GRID / 2, y), 1.6 * _UNIT, _INK[key[-1]])
        return image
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
