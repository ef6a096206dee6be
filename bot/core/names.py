"""People's names, made safe to put in a message."""

import re
import unicodedata
from functools import lru_cache

WIDEST_NAME = 32
"""The width is counted in narrow characters, and a wide one counts twice."""

_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]]|^[#+-]|(?<=\d)[.)](?= |$)")
# A zero-width space stops mentions, links, invites and emoji codes, which no backslash does everywhere.
_TRIGGERS = re.compile(r"[@:]|\.(?=[^\W\d]{2})")
_JOINERS = "\u200c\u200d"
_FLAG_TAGS = range(0xE0020, 0xE0080)
"""These invisible characters spell out a flag such as Scotland's."""
_MOST_ACCENTS = 2
"""Of the marks that go on any letter, and so can be piled into the line above."""
_MOST_MARKS = 6
"""On one letter, counting a script's own vowels, tones and joiners. A flag has six tags."""


@lru_cache(1024)
def plain(name: str, widest: int = WIDEST_NAME) -> str:
    return _TRIGGERS.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", trimmed(name, widest)))


def trimmed(name: str, widest: int) -> str:
    """The name cut to size, without line breaks, direction overrides or towers of accents."""
    kept: list[str] = []
    width = 0
    for letter in _letters(" ".join(name.split())):
        width += 2 if unicodedata.east_asian_width(letter[0]) in "WF" else 1
        if width > widest:
            kept[-1] = "…"
            break
        kept.append(letter)
    text = "".join(kept).strip()
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        # Isolated, or the figures beside a right-to-left name would change places.
        return f"\u2068{text}\u2069"
    return text or "?"


def _letters(name: str) -> list[str]:
    """Each visible character with the marks and joiners that belong to it."""
    letters: list[str] = []
    for character in name:
        category = unicodedata.category(character)
        if category in ("Mn", "Me") or character in _JOINERS or ord(character) in _FLAG_TAGS:
            if letters and _has_room(letters[-1], character):
                letters[-1] += character
        elif category not in ("Cc", "Cf", "Cs"):
            letters.append(character)
    return letters


def _has_room(letter: str, mark: str) -> bool:
    base, marks = letter[0], letter[1:]
    if base == " " or len(marks) >= _MOST_MARKS:
        return False
    if ord(mark) in _FLAG_TAGS:
        return base == "🏴"
    if mark in _JOINERS:
        # In ASCII a joiner does nothing but hide what a name spells.
        return not base.isascii() and mark not in marks
    if _is_accent(mark):
        return sum(map(_is_accent, marks)) < _MOST_ACCENTS
    return mark not in marks


def _is_accent(mark: str) -> bool:
    return unicodedata.name(mark, "").startswith("COMBINING")
