import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.ui.names import WIDEST_NAME, plain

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
