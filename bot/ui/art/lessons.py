"""The pictures of /help. They have no words, so one serves every language."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import atan2, cos, sin

from PIL import Image, ImageDraw

from bot.ui.art import faces
from bot.ui.art.png import to_png
from engine.cards import DECK, SUITS, Card, card_of, rank, suit
from engine.seahaven.rules import CELL, FOUNDATION, Move, Position, legal_moves
from engine.sevens.rules import ROWS, in_table_order, playable

Spot = tuple[float, float]
"""A column and a row, in cards."""
Arrow = tuple[Spot, Spot]

_PITCH, _MARGIN = faces.SIZE + 8, 48
_FELT, _ARROW, _ARROW_EDGE = "#17402e", "#5cd0ff", "#06212e"
_FIRST_ROW = 1.6
"""Where Seahaven's columns begin, under the cells and foundations."""


@lru_cache(maxsize=16)
def seahaven_picture(position: Position) -> bytes:
    """Cells on the left and foundations on the right, above the columns. Arrows show up to two moves."""
    across = max(len(position.columns), len(position.cells) + len(SUITS) + 1)
    first_column = (across - len(position.columns)) / 2
    first_foundation = across - len(SUITS)

    keys: dict[Spot, str] = {(x, 0): card or "slot" for x, card in enumerate(position.cells)}
    for x, (each, top) in enumerate(zip(SUITS, position.foundations, strict=True), first_foundation):
        keys[x, 0] = card_of(top, each) if top else f"slot{each}"
    for x, column in enumerate(position.columns):
        keys |= {(first_column + x, _FIRST_ROW + y): key for y, key in enumerate(column or ("slot",))}

    def target(move: Move) -> Spot:
        if move.to == FOUNDATION:
            return first_foundation + SUITS.index(suit(move.card)), 0
        if move.to == CELL:
            return position.cells.index(None), 0
        return first_column + move.to, _FIRST_ROW + len(position.columns[move.to])

    spots = {key: spot for spot, key in keys.items()}
    arrows = []
    for move in _telling_moves(position, spots):
        keys[spots[move.card]] += "p"
        keys[target(move)] = "open" if move.to != FOUNDATION else keys[target(move)]
        arrows.append((spots[move.card], target(move)))
    return _picture(keys, arrows)


@cache
def sevens_picture() -> bytes:
    """A part-played grid, a column for each suit as on the table. Below it is a hand, with arrows."""
    runs = {"C": range(6, 9), "H": range(7, 8), "D": range(5, 10)}
    down = frozenset(card_of(each, row) for row, run in runs.items() for each in run)
    open_slots = playable(set(DECK) - down, down)
    hand = in_table_order(["2C", "5C", "QC", "3H", "4D", "KD", "4S", "7S", "TS"])
    fitting = playable(hand, down)
    lowest, highest = min(map(rank, open_slots)), max(map(rank, open_slots))

    def slot_of(card: Card) -> Spot:
        return (len(hand) - len(ROWS)) / 2 + ROWS.index(suit(card)), highest - rank(card)

    keys = {
        slot_of(card): card if card in down else "open" if card in open_slots else "slot"
        for card in DECK
        if lowest <= rank(card) <= highest
    }
    held = {card: (x, highest - lowest + 2.0) for x, card in enumerate(hand)}
    keys |= {spot: card + "p" if card in fitting else card for card, spot in held.items()}
    return _picture(keys, [(held[card], slot_of(card)) for card in fitting])


def _telling_moves(position: Position, spots: dict[str, Spot]) -> list[Move]:
    """Two moves of different cards and kinds, with arrows that cover few other cards."""

    def kind(move: Move) -> int:
        return 0 if move.to == FOUNDATION else 2 if move.to == CELL else 1

    def detour(move: Move) -> float:
        x, y = spots[move.card]
        if isinstance(move.to, int):
            return abs(x - move.to) + abs(y - _FIRST_ROW - len(position.columns[move.to]))
        return abs(x - position.cells.index(None)) if move.to == CELL else -x

    chosen: list[Move] = []
    for move in sorted(legal_moves(position), key=lambda move: (kind(move), detour(move))):
        if all(kind(move) != kind(other) and move.card != other.card for other in chosen):
            chosen.append(move)
    return chosen[:2]


def _picture(keys: dict[Spot, str], arrows: Iterable[Arrow]) -> bytes:
    right, bottom = _corner((max(x for x, _ in keys) + 1, max(y for _, y in keys) + 1))
    image = Image.new("RGBA", (right + _MARGIN, bottom + _MARGIN), _FELT)
    for spot, key in keys.items():
        image.alpha_composite(faces.face(key), _corner(spot))
    for arrow in arrows:
        _draw_arrow(ImageDraw.Draw(image), arrow)
    return to_png(image.convert("RGB").reduce(2))


def _corner(spot: Spot) -> tuple[int, int]:
    return round(_MARGIN + spot[0] * _PITCH), round(_MARGIN + spot[1] * _PITCH)


def _draw_arrow(pen: ImageDraw.ImageDraw, arrow: Arrow) -> None:
    """From the edge of one card to just inside the other."""
    (x, y), (to_x, to_y) = ((x + faces.SIZE / 2, y + faces.SIZE / 2) for x, y in map(_corner, arrow))
    angle = atan2(to_y - y, to_x - x)
    dx, dy = cos(angle), sin(angle)
    tail = (to_x - x) * dx + (to_y - y) * dy - 58
    # Each corner is a distance back from the target and a distance to the side.
    half = [(tail, 10), (84, 10), (84, 32)]
    outline = [*half, (34, 0), *((back, -side) for back, side in reversed(half))]
    corners = [(to_x - back * dx - side * dy, to_y - back * dy + side * dx) for back, side in outline]
    pen.polygon(corners, _ARROW, _ARROW_EDGE, 3)
