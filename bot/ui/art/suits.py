"""The four suit shapes, bolder than any font's so that they survive at eight pixels."""

from functools import cache

from PIL import Image, ImageDraw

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
