"""Line charts, drawn large and on their own background so that they read on a phone in either theme."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, count, cycle, pairwise
from math import cos, hypot, pi, sin

from PIL import Image, ImageDraw

from bot.core.art.drawing import font, shortened, to_png

Point = tuple[float, float]

# All measures are on a canvas that is halved at the end, which smooths the lines.
_WIDTH, _HEIGHT, _MARGIN = 1600, 800, 56
_TEXT_SIZE = 60
_BACKGROUND, _GRID, _TEXT, _FAINT_TEXT = "#1e1f24", "#3a3d45", "#f2f3f5", "#b5bac1"
_MOST_MARKED_POINTS = 25


def _outline(*radii: float, corners: int, turn: float = 0) -> tuple[Point, ...]:
    """Corners evenly spaced round the origin, from the top, at each of `radii` in turn."""
    angles = (2 * pi * (corner + turn) / corners for corner in range(corners))
    return tuple((radius * sin(angle), -radius * cos(angle)) for angle, radius in zip(angles, cycle(radii)))


_HEART = tuple(
    (24 * sin(t) ** 3, -19 * cos(t) + 7.5 * cos(2 * t) + 3 * cos(3 * t) + 1.5 * cos(4 * t) - 3)
    for t in (pi * step / 16 for step in range(32))
)


@dataclass(frozen=True)
class _Style:
    colour: str
    marker: tuple[Point, ...]
    dashes: tuple[int, ...]
    """The lengths of a dash, a gap, a dash and so on. None at all is a solid line."""


# Colour, marker and dashes each tell the seven apart, so no reader has to rely on colour.
_STYLES = (
    _Style("#56b4e9", _outline(18, corners=24), ()),
    _Style("#f5a623", _outline(27, corners=4), (44, 20)),
    _Style("#f0504f", _outline(27, corners=3), (12, 16)),
    _Style("#9d6fe0", _outline(27, corners=4, turn=0.5), (90, 22)),
    _Style("#f7ec4f", _outline(31, 14, corners=10), (52, 14, 12, 14)),
    _Style("#1a9e77", _outline(11, 28, 28, corners=12), (24, 10)),
    _Style("#f2f3f5", _HEART, (12, 12, 12, 44)),
)
MARKS = ("🔵", "🔶", "🔺", "🟪", "⭐", "❎", "🤍")
"""The colour and shape of each series, as an emoji."""
_LIMIT = _Style(_FAINT_TEXT, (), (22, 22))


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
    """Up to seven series, whose values stand at x = first_x, first_x + 1, ...

    `limit` is drawn as a level line. No font has every script, so the legend is left to the message's
    text, with `MARKS`.
    """
    if len(series) > len(_STYLES):
        raise ValueError(f"a chart holds up to {len(_STYLES)} series, not {len(series)}")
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
    lines = [[(xs.at(x), ys.at(value)) for x, value in enumerate(values, first_x)] for values in series]
    for points, style in zip(lines, _STYLES, strict=False):
        _draw_line(pen, points, style, width=10 if len(points) <= 100 and len(lines) <= 4 else 7)
    # Markers come last, so that no line runs over one.
    for points, style in zip(lines, _STYLES, strict=False):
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
    corners = [(at[0] + x, at[1] + y) for x, y in style.marker]
    pen.line([*corners, *corners[:2]], _BACKGROUND, 6, joint="curve")
    pen.polygon(corners, style.colour)


def _draw_line(pen: ImageDraw.ImageDraw, points: Sequence[Point], style: _Style, width: int) -> None:
    if len(points) < 2:
        return
    if not style.dashes:
        pen.line(points, style.colour, width, joint="curve")
        return
    *edges, period = accumulate(style.dashes, initial=0)
    phase = 0.0  # Carried round the corners, so that short segments are dashed too.
    for (x, y), (next_x, next_y) in pairwise(points):
        length = hypot(next_x - x, next_y - y)
        start = -phase
        while start < length:
            for begin, end in zip(edges[::2], edges[1::2], strict=True):
                if (low := max(start + begin, 0)) < (high := min(start + end, length)):
                    ends = [
                        (x + (next_x - x) * at / length, y + (next_y - y) * at / length) for at in (low, high)
                    ]
                    pen.line(ends, style.colour, width)
            start += period
        phase = (phase + length) % period
