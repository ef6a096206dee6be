import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.core.names import WIDEST_NAME, plain

AWKWARD = [
    "@everyone",
    "<@123456789012345678>",
    "**x**",
    "```py",
    "[a](https://example.com)",
    "https://example.com",
    "discord.gg/abc",
    "# big",
    "- item",
    "1. first",
    "2)",
    "> quote",
    "~~a~~ ||b|| __c__",
    "back\\",
    ":smile:",
    "<t:1:R>",
]


def rendered(text):
    markdown = MarkdownIt("gfm-like", {"html": False})
    opening, inline, _ = markdown.parse(text)
    assert opening.type == "paragraph_open"
    return [
        (token.type, token.content.replace("\u200b", ""))
        for token in inline.children
        if token.type != "text" or token.content
    ]


@pytest.mark.parametrize("name", AWKWARD)
def test_a_name_stays_text_alone_and_in_bold(name):
    assert rendered(plain(name)) == [("text", name)]
    assert rendered(f"**{plain(name)}**") == [("strong_open", ""), ("text", name), ("strong_close", "")]
    assert not any(live in plain(name) for live in ("@e", "@1", "://", ":smile:", "t:1"))


@pytest.mark.parametrize("name", ["Ann", "Søren Å", "J.R.", "x" * 32, "山田"])
def test_an_ordinary_name_is_unchanged(name):
    assert plain(name) == name


@pytest.mark.parametrize(
    "name",
    [
        "👩\u200d👩\u200d👧 Ann",
        "🏳\ufe0f\u200d🌈",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "น้ำผึ้ง ที่นี่",
        "क्\u200dष कृष्णमूर्ति फ़ूँक",
        "ශ්\u200dරී",
        "བསྒྲུབས",
        "Nguyê\u0303n",
    ],
    ids=["family", "rainbow", "Scotland", "Thai", "Devanagari", "Sinhala", "Tibetan", "Vietnamese"],
)
def test_joiners_and_vowel_marks_are_kept(name):
    assert plain(name) == name


@pytest.mark.parametrize("name", ["مُحَمَّد", "ٱللَّٰه", "علی\u200cرضا"])
def test_an_arabic_name_keeps_its_marks_inside_its_isolation(name):
    assert plain(name) == f"\u2068{name}\u2069"


def test_a_cut_never_parts_a_letter_from_its_marks():
    assert plain("ที่" * 40) == "ที่" * 31 + "…"


@pytest.mark.parametrize(
    "control", "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u200e\u200f\u061c"
)
def test_no_direction_control_is_kept(control):
    assert plain(f"ก{control}ข") == "กข"


def test_marks_and_joiners_can_neither_pile_up_nor_hide_a_link():
    assert plain("ก" + "\u0e49" * 30) == "ก\u0e49"
    assert plain("é" + "\u200d" * 30) == "é\u200d"
    assert plain("\u200d# discord.\u200dgg") == plain("# discord.gg")


def test_wide_and_hostile_names_are_tamed():
    assert plain("Ｗ" * 32) == "Ｗ" * 15 + "…"
    assert plain("a\u202eb\nc") == "ab c"
    assert plain("e" + "\u0301" * 30) == "e\u0301\u0301"
    assert plain("שלום") == "\u2068שלום\u2069"
    assert plain("\u200d") == "?"


@given(st.text(max_size=64))
def test_any_name_is_one_short_line(name):
    text = plain(name)
    assert len(text.splitlines()) == 1
    assert sum(unicodedata.category(each)[0] in "LN" for each in text) <= WIDEST_NAME
