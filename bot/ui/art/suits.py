"""The four suit shapes, bolder than any font's so that they survive at ten pixels."""

from functools import cache

from PIL import Image, ImageDraw

# Two dark suits and two red ones, as FreeCell needs, yet no two alike.
INK = {"C": "#0b6b33", "D": "#cc3d00", "H": "#c20a32", "S": "#15161a"}

_GRID = 100
_SMOOTHING = 4


@cache
def suit_mask(suit: str, size: int) -> Image.Image:
    """The shape as a square mask."""
    scale = size * _SMOOTHING / _GRID
    mask = Image.new("L", (size * _SMOOTHING,) * 2)
    pen = ImageDraw.Draw(mask)

    def disc(x: float, y: float, radius: float) -> None:
        pen.circle((x * scale, y * scale), radius * scale, fill=255)

    def polygon(*corners: tuple[float, float]) -> None:
        pen.polygon([(x * scale, y * scale) for x, y in corners], fill=255)

    if suit == "C":
        disc(50, 21, 21)
        disc(20.5, 61, 20.5)
        disc(79.5, 61, 20.5)
        polygon((45, 30), (55, 30), (55, 78), (66, 100), (34, 100), (45, 78))
        polygon((30, 54), (70, 54), (70, 64), (30, 64))
    elif suit == "D":
        polygon((50, 0), (91, 50), (50, 100), (9, 50))
    elif suit == "H":
        disc(25.5, 30, 25.5)
        disc(74.5, 30, 25.5)
        polygon((5.5, 46), (50, 32), (94.5, 46), (50, 100))
    else:
        disc(27, 59, 22)
        disc(73, 59, 22)
        polygon((50, 0), (89.5, 44.5), (50, 70), (10.5, 44.5))
        polygon((46, 60), (54, 60), (55, 82), (66, 100), (34, 100), (45, 82))
    return mask.reduce(_SMOOTHING)
