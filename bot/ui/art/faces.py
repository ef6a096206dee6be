"""The card faces that become emojis.

Discord shows them 18 pixels wide in an embed, so they are laid out on a grid of 18: a rank as tall as the
card allows, in plain red or black, and a suit beside it. A spade and a club are much alike at that size, so
♠ and ♥ sit high and ♣ and ♦ low.

A key is a card ("7D"), a card that can be pressed ("7Dg": green, like its button) or one of the places in
`_PLACES`.
"""

from functools import cache
from typing import Any

from PIL import Image, ImageDraw

from bot.ui.art.lettering import font
from bot.ui.art.png import to_png
from bot.ui.art.suits import suit_mask
from engine.cards import DECK, SUITS, Card, suit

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
