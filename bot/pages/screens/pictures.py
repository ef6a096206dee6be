"""The pictures of /help, laid out as the games are."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from math import atan2, cos, sin

from PIL import Image, ImageDraw

from bot.core.art import faces
from bot.core.art.drawing import font, to_png
from bot.core.look import say
from bot.seahaven.screens.tableau import CELLS_ACROSS, foundation_tops, group_size
from engine.cards import DECK, SUITS, Card, card_of, rank, suit
from engine.seahaven import presses
from engine.seahaven.rules import CELL, Position
from engine.sevens.rules import ROWS, STANDARD, in_table_order

Spot = tuple[float, float]
"""A column and a row, in cards."""
Arrow = tuple[Spot, Spot]

_PITCH, _MARGIN = faces.SIZE + 8, 48
_FELT, _CHALK, _ARROW, _ARROW_EDGE = "#2b2d31", "#ffffff", "#ffc933", "#2b1d00"
_GROUP_GAP = 0.5
_FIRST_ROW = 2.4
"""Where Seahaven's columns begin, under the foundations, the cells and their labels."""
_FIRST_CELL = 5
_NARROWEST = 12
"""In cards. Discord stretches a picture to its embed, so a narrow one gets too tall for a phone."""


@lru_cache(maxsize=32)
def seahaven_picture(position: Position, language: str) -> bytes:
    """Foundations, cells and columns. One arrow builds, and one goes to a cell."""
    size = group_size(position)

    def in_column(index: int, depth: int) -> Spot:
        return index + index // size * _GROUP_GAP, _FIRST_ROW + depth

    def in_cell(index: int) -> Spot:
        return _FIRST_CELL + index + index // CELLS_ACROSS * _GROUP_GAP, 1

    tops = zip(SUITS, foundation_tops(position), strict=True)
    keys: dict[Spot, str] = {(x, 1): card or f"slot{each}" for x, (each, card) in enumerate(tops)}
    keys |= {in_cell(index): card or "slot" for index, card in enumerate(position.cells)}
    for index, column in enumerate(position.columns):
        keys |= {in_column(index, depth): key for depth, key in enumerate(column or ("slot",))}

    spots = {key: spot for spot, key in keys.items()}
    builds: list[Arrow] = []
    parkings: list[Arrow] = []
    for card, (move, *_) in presses.movable(position).items():
        if move.to == CELL:
            parkings.append((spots[card], in_cell(position.cells.index(None))))
        elif isinstance(move.to, int):
            builds.append((spots[card], in_column(move.to, len(position.columns[move.to]))))
    arrows = [min(each, key=_width) for each in (builds, parkings) if each]
    keys |= {target: "open" for _, target in arrows}
    if not position.variant.in_suit:
        keys = {spot: faces.TWO_COLOURS.get(key, key) for spot, key in keys.items()}
    labels = {0: "foundations", _FIRST_CELL: "cells"}
    return _picture(keys, arrows, {x: say(language, message) for x, message in labels.items()})


@cache
def sevens_picture() -> bytes:
    """A part-played grid, a row for each suit. Below it is a hand, with arrows."""
    runs = {"C": range(6, 9), "H": range(7, 8), "D": range(5, 10)}
    down = frozenset(card_of(each, row) for row, run in runs.items() for each in run)
    open_slots = STANDARD.house.playable(set(DECK) - down, down)
    hand = in_table_order(["2C", "QC", "3H", "4D", "KD", "4S", "7S", "TS"])
    fitting = STANDARD.house.playable(hand, down)

    def slot_of(card: Card) -> Spot:
        return rank(card) - 1, ROWS.index(suit(card))

    keys = {
        slot_of(card): card if card in down else "open" if card in open_slots else "slot" for card in DECK
    }
    held = {card: (x, len(ROWS) + 1.2) for x, card in enumerate(hand, 1)}
    keys |= {spot: card if card in fitting else card + "d" for card, spot in held.items()}
    return _picture(keys, [(held[card], slot_of(card)) for card in fitting], {})


def _width(arrow: Arrow) -> float:
    """The narrower an arrow is, the fewer cards it covers."""
    return abs(arrow[0][0] - arrow[1][0])


def _picture(keys: Mapping[Spot, str], arrows: Iterable[Arrow], labels: Mapping[float, str]) -> bytes:
    """`labels` stand in the first row, by column."""
    right, bottom = _corner((max(_NARROWEST, *(x + 1 for x, _ in keys)), max(y for _, y in keys) + 1))
    image = Image.new("RGBA", (right + _MARGIN, bottom + _MARGIN), _FELT)
    for spot, key in keys.items():
        image.alpha_composite(faces.face(key), _corner(spot))
    pen = ImageDraw.Draw(image)
    for x, label in labels.items():
        pen.text(_corner((x, 0.5)), label, _CHALK, font(84, weight=600), "lm")
    for arrow in arrows:
        _draw_arrow(pen, arrow)
    return to_png(image.convert("RGB").reduce(2))


def _corner(spot: Spot) -> tuple[int, int]:
    return round(_MARGIN + spot[0] * _PITCH), round(_MARGIN + spot[1] * _PITCH)


def _draw_arrow(pen: ImageDraw.ImageDraw, arrow: Arrow) -> None:
    """Draw from the edge of one card to just inside the other."""
    (x, y), (to_x, to_y) = ((x + faces.SIZE / 2, y + faces.SIZE / 2) for x, y in map(_corner, arrow))
    angle = atan2(to_y - y, to_x - x)
    dx, dy = cos(angle), sin(angle)
    tail = (to_x - x) * dx + (to_y - y) * dy - 58
    # Each corner is a distance back from the target and a distance to the side.
    half = [(tail, 10), (84, 10), (84, 32)]
    outline = [*half, (34, 0), *((back, -side) for back, side in reversed(half))]
    corners = [(to_x - back * dx - side * dy, to_y - back * dy + side * dx) for back, side in outline]
    pen.polygon(corners, _ARROW, _ARROW_EDGE, 3)
