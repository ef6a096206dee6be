"""People's names, made safe to put in a message."""

import re
import unicodedata
from functools import lru_cache

WIDEST_NAME = 32
"""In narrow characters; a wide one counts twice."""

_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]]|^[#+-]|(?<=\d)[.)](?= )")
# A zero-width space stops mentions, links, invites and emoji codes, which no backslash does everywhere.
_TRIGGERS = re.compile(r"[@:]|\.(?=[^\W\d]{2})")
_MOST_MARKS = 2


@lru_cache(1024)
def plain(name: str) -> str:
    return _TRIGGERS.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", _trimmed(name)))


def _trimmed(name: str) -> str:
    """Without line breaks, direction overrides or towers of accents, and cut to size."""
    kept, width, marks = "", 0, 0
    for character in " ".join(name.split()):
        category = unicodedata.category(character)
        marks = marks + 1 if category in ("Mn", "Me") else 0
        if category in ("Cc", "Cf", "Cs") or marks > _MOST_MARKS:
            continue
        if not marks:
            width += 2 if unicodedata.east_asian_width(character) in "WF" else 1
        if width > WIDEST_NAME:
            kept = kept[:-1] + "…"
            break
        kept += character
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in kept):
        # Isolated, or the figures beside a right-to-left name would change places.
        return f"\u2068{kept}\u2069"
    return kept.strip() or "?"
