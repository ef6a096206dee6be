"""Line charts, drawn large and on their own background so that they read on a phone in either theme."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from math import hypot

from PIL import Image, ImageDraw

from bot.ui.art.lettering import font, shortened
from bot.ui.art.png import to_png

Point = tuple[float, float]

# All measures are on a canvas that is halved at the end, which smooths the lines.
_WIDTH, _HEIGHT, _MARGIN = 1600, 1000, 56
_TEXT_SIZE = 60
_BACKGROUND, _GRID, _TEXT, _FAINT_TEXT = "#1e1f24", "#3a3d45", "#f2f3f5", "#b5bac1"
_MOST_MARKED_POINTS = 25


@dataclass(frozen=True)
class _Style:
    colour: str
    corners: int
    """Of the marker. With many it is a circle."""
    rotation: int
    dashes: tuple[int, int] | None
    """The length of a dash and of a gap."""


_STYLES = (
    _Style("#56b4e9", 24, 0, None),
    _Style("#f5a623", 4, 0, (44, 20)),
    _Style("#f0504f", 3, 0, (12, 16)),
    _Style("#b591e0", 4, 45, (90, 22)),
)
MARKS = ("🔵", "🔶", "🔺", "🟪")
"""The colour and shape of each series, as an emoji."""
_LIMIT = _Style(_TEXT, 0, 0, (22, 22))


@dataclass(frozen=True)
class _Axis:
    low: int
    high: int
    start: float
    end: float

    def at(self, value: int) -> float:
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return self.start + share * (self.end - self.start)


def line_chart(
    series: Sequence[Sequence[int]],
    *,
    title: str,
    x_label: str,
    first_x: int = 0,
    limit: int | None = None,
) -> bytes:
    """Up to four series, whose values stand at x = first_x, first_x + 1, ...

    `limit` is drawn as a level line. No font has every script, so the legend is left to the message's
    text, with `MARKS`.
    """
    image = Image.new("RGB", (_WIDTH, _HEIGHT), _BACKGROUND)
    pen = ImageDraw.Draw(image)
    bold = font(72, weight=700)
    pen.text((_MARGIN, 100), shortened(title, bold, _WIDTH - 2 * _MARGIN), _TEXT, bold, "ls")
    top, bottom = 180, _HEIGHT - 200

    levels = _levels([value for values in series for value in values] + ([] if limit is None else [limit]))
    left = _MARGIN + 30 + max(font(_TEXT_SIZE).getlength(str(level)) for level in levels)
    longest = max((len(values) for values in series), default=0)
    xs = _Axis(first_x, first_x + max(longest - 1, 0), left + 20, _WIDTH - _MARGIN - 40)
    ys = _Axis(levels[0], levels[-1], bottom, top)
    _draw_axes(pen, xs, ys, levels, x_label)

    if limit is not None:
        _draw_line(pen, [(left, ys.at(limit)), (_WIDTH - _MARGIN, ys.at(limit))], _LIMIT, width=6)
        if limit not in levels:
            pen.text((left + 20, ys.at(limit) + 12), str(limit), _TEXT, font(_TEXT_SIZE, weight=700), "la")
    for values, style in zip(series, _STYLES, strict=False):
        points = [(xs.at(x), ys.at(value)) for x, value in enumerate(values, first_x)]
        _draw_line(pen, points, style, width=10 if len(points) <= 100 else 6)
        for point in points if len(points) <= _MOST_MARKED_POINTS else points[-1:]:
            _draw_marker(pen, point, style)
    return to_png(image.reduce(2))


def _draw_axes(pen: ImageDraw.ImageDraw, xs: _Axis, ys: _Axis, levels: range, x_label: str) -> None:
    face = font(_TEXT_SIZE)
    for level in levels:
        y = ys.at(level)
        pen.line([(xs.start - 20, y), (_WIDTH - _MARGIN, y)], _GRID, 4)
        pen.text((xs.start - 44, y), str(level), _FAINT_TEXT, face, "rm")
    step = _round_step(xs.high - xs.low, most_steps=10 if xs.high < 100 else 6)
    for x in range(xs.low + -xs.low % step, xs.high + 1, step):
        pen.text((xs.at(x), ys.start + 85), str(x), _FAINT_TEXT, face, "ms")
    label = shortened(x_label, face, xs.end - xs.start)
    pen.text(((xs.start + xs.end) / 2, _HEIGHT - 40), label, _FAINT_TEXT, face, "ms")


def _levels(values: Sequence[int]) -> range:
    """Round numbers from at or below the least value to at or above the greatest."""
    low, high = min(values, default=0), max(values, default=0)
    if low == high:
        high += 1
    step = _round_step(high - low, most_steps=6)
    return range(low - low % step, high + step, step)


def _round_step(span: int, most_steps: int) -> int:
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most_steps >= span)


def _draw_marker(pen: ImageDraw.ImageDraw, at: Point, style: _Style) -> None:
    radius = 19 if style.corners > 4 else 25
    pen.regular_polygon((at, radius), style.corners, style.rotation, style.colour, _BACKGROUND, 3)


def _draw_line(pen: ImageDraw.ImageDraw, points: Sequence[Point], style: _Style, width: int) -> None:
    if style.dashes is None:
        pen.line(points, style.colour, width, joint="curve")
        return
    dash, period = style.dashes[0], sum(style.dashes)
    phase = 0.0  # Carried round the corners, so that short segments are dashed too.
    for (x, y), (next_x, next_y) in pairwise(points):
        length = hypot(next_x - x, next_y - y)
        start = -phase
        while start < length:
            shares = max(start, 0) / length, min(start + dash, length) / length
            if shares[0] < shares[1]:
                ends = [(x + (next_x - x) * share, y + (next_y - y) * share) for share in shares]
                pen.line(ends, style.colour, width)
            start += period
        phase = (phase + length) % period
