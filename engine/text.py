"""Turns the bytes of a board or a .env file into text."""

import math
import string

from charset_normalizer import from_bytes

from engine.errors import Unreadable

# With every code page to choose from, it reads a Windows "Søren" as "Sřren".
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]


def text_of(data: bytes) -> str:
    """The reading with the least that is not ASCII.

    The library's own ranking is made for prose, and can read a UTF-8 "Søren" in a path as "SÃ¸ren".

    >>> [text_of("sqlite:///Søren.db".encode(each)) for each in ("utf-8", "cp1252")]
    ['sqlite:///Søren.db', 'sqlite:///Søren.db']
    """
    if not (readings := from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)):
        raise Unreadable("This is not text in a known encoding. Save it as UTF-8.")
    return min(map(str, readings), key=lambda text: sum(each not in string.printable for each in text))
