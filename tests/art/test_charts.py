from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.ui.art.charts import line_chart
from bot.ui.art.lettering import drawable

TOTALS = [[0, 12, 40, 104], [0, 0, 9, 30], [0, 25, 25, 61], [0, 7, 33, 33]]


def chart(series, **options):
    return Image.open(BytesIO(line_chart(series, title="Totals", x_label="Round", **options)))


def match_chart(first_name):
    return chart(list(zip([first_name, "Bo", "Cy", "Di"], TOTALS, strict=True)), limit=100)


@pytest.mark.parametrize(
    "name",
    ["W" * 32, "Ｗ" * 32, "漢" * 32, "🎲" * 32, "\u202eשלום", "a\nb\nc", "x" + "\u0301" * 31, "\x00", ""],
)
def test_a_name_stays_in_its_place_in_the_legend(name):
    left, top, right, bottom = ImageChops.difference(match_chart(name), match_chart("Al")).getbbox()
    assert left >= 95 and right <= 400 and top >= 55 and bottom <= 112


@pytest.mark.parametrize("name", ["Søren Ærø Å", "Zoë Nguyễn", "Ωμέγα", "Женя", "@everyone **x**"])
def test_european_names_are_drawn_whole(name):
    assert drawable(name) == name


def test_what_the_font_lacks_is_left_out():
    assert drawable("🎲\ufe0f 𝓐nn\u200b 漢字\tＢ") == "Ann B"


@pytest.mark.parametrize("values", [[1500], [0, 0], [-40, 3], [(x * 37) % 900 for x in range(500)]])
def test_a_rating_of_any_length_is_drawn_inside_the_plot(values):
    image = chart([("Al", values)], first_x=1)
    plot = image.crop((0, 115, *image.size))
    line = Image.new("RGB", plot.size, "#56b4e9")
    is_line = ImageChops.difference(plot, line).convert("L").point(lambda distance: 255 * (distance < 8))
    left, top, right, bottom = is_line.getbbox()
    assert left > 40 and top > 0 and right < plot.width - 20 and bottom < plot.height - 80


def test_the_limit_is_drawn():
    series = [("Al", [0, 100])]
    assert ImageChops.difference(chart(series), chart(series, limit=50)).getbbox()
