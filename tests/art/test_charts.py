from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.ui.art.charts import line_chart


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
