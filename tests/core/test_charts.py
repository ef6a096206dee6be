from functools import cache
from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageChops

from bot.core.art.charts import MARKS, line_chart


def chart(series, **options):
    return Image.open(BytesIO(line_chart(series, title="Totals", x_label="Round", **options)))


@pytest.mark.parametrize("values", [[1500], [0, 0], [-40, 3], [(x * 37) % 900 for x in range(500)]])
def test_a_rating_of_any_length_is_drawn_inside_the_plot(values):
    image = chart([values], first_x=1)
    plot = image.crop((0, 70, *image.size))
    line = Image.new("RGB", plot.size, "#56b4e9")
    is_line = ImageChops.difference(plot, line).convert("L").point(lambda distance: 255 * (distance < 8))
    left, top, right, bottom = is_line.getbbox()
    assert left > 40 and top > 0 and right < plot.width - 20 and bottom < plot.height - 80


def test_the_limit_is_drawn():
    series = [[0, 100]]
    assert ImageChops.difference(chart(series), chart(series, limit=50)).getbbox()


# Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB.
EYES = {
    "normal": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


@cache
def marker(index):
    """Where the marker of one of seven series covers the chart, and its colour."""
    flat, lifted = (
        np.array(chart([[value * (each == index)] for each in range(7)], limit=100).convert("RGB"), float)
        for value in (0, 50)
    )
    covered = np.abs(lifted - flat).max(axis=2) > 60
    covered[300:] = False
    return covered, np.median(lifted[covered], axis=0) / 255


@pytest.mark.parametrize("eyes", EYES)
def test_seven_colours_differ_to_the_colour_blind(eyes):
    colours = [marker(index)[1] for index in range(len(MARKS))]
    seen = [np.clip(EYES[eyes] @ colour**2.2, 0, 1) ** (1 / 2.2) for colour in colours]
    assert min(np.linalg.norm(a - b) for a, b in combinations(seen, 2)) > 0.18


def test_seven_markers_differ_without_colour():
    shapes = [marker(index)[0] for index in range(len(MARKS))]
    assert len(set(MARKS)) == 7
    assert min((a ^ b).sum() / (a | b).sum() for a, b in combinations(shapes, 2)) > 0.15


def test_an_eighth_series_is_refused_rather_than_dropped():
    with pytest.raises(ValueError, match="up to 7 series, not 8"):
        chart([[1]] * 8)
