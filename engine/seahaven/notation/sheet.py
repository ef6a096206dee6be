"""A board's lines, sorted by their labels. What the unlabelled ones are is decided in layouts.py."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.cards import Card
from engine.errors import Unreadable
from engine.seahaven.notation.words import is_gap, quote, read_card, read_foundations

_CELLS = r"FC|FREE ?CELLS?|CELLS"
_FOUNDATIONS = r"FOUNDATIONS?|FOUNDS|HOME"
_NAMED = re.compile(rf"\W*?({_CELLS}|{_FOUNDATIONS})\b")
_SEPARATORS = str.maketrans(",;|\"'", "     ")
_RANK = r"(?:10|[2-9ATJQK])"
_WORD = re.compile(rf"\b{_RANK} [CDHS]\b(?!-)|\S+")
_WORD_SUIT_FIRST = re.compile(rf"\b[CDHS] (?:{_RANK}|0)\b|\S+")
# A code fence, a ruled line, or a spreadsheet's word on its separator.
_DECORATION = re.compile(r"```\w*|[-=_+|: ]*(?:[-_]{4}|={3})[-=_+|: ]*|SEP=.")
_COLUMN_NUMBERS = re.compile(r"1 2 3 4 5 6 7 8( 9 1?0)?")


class Word(NamedTuple):
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Line:
    """With no words and no label it is blank."""

    text: str = ""
    words: tuple[Word, ...] = ()
    places: tuple[Card | None, ...] = ()
    """For each word its card, or None for a mark that stands for no card."""
    label: str | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.places if card)

    @property
    def is_blank(self) -> bool:
        return not self.words and self.label is None


@dataclass
class Sheet:
    lines: list[Line] = field(default_factory=list)
    cells: tuple[Card | None, ...] | None = None
    foundations: tuple[int, ...] | None = None

    @property
    def written(self) -> list[Line]:
        return [line for line in self.lines if not line.is_blank]


def read_sheet(text: str) -> Sheet:
    sheet = Sheet()
    for number, line in enumerate(re.sub(r"\r+\n", "\n", text).splitlines(), 1):
        content, comment, _ = line.partition("#")
        if (comment and not content.strip()) or _is_decoration(content):
            continue
        try:
            _take(sheet, content)
        except Unreadable as fault:
            raise Unreadable(f"Line {number}: {fault}.") from None
    return sheet


def words_of(text: str) -> tuple[Word, ...]:
    """A card may have a space in it, so the first word decides whether suits come first."""
    spaced = text.translate(_SEPARATORS).expandtabs()
    pattern = _WORD_SUIT_FIRST if re.match(r"[\s._*·-]*[CDHS] ", spaced) else _WORD
    return tuple(Word(found[0].replace(" ", ""), *found.span()) for found in pattern.finditer(spaced))


def _is_decoration(text: str) -> bool:
    # The length keeps the pattern from searching a long line over and over.
    is_drawn = len(text) < 200 and _DECORATION.fullmatch(text.strip())
    return bool(is_drawn or _COLUMN_NUMBERS.fullmatch(" ".join(text.translate(_SEPARATORS).split())))


def _take(sheet: Sheet, text: str) -> None:
    label, colon, rest = text.rpartition(":")
    if not colon and (named := _NAMED.match(text)):
        label, rest = named[1], text[named.end() :]
    name, words = "".join(label.translate(_SEPARATORS).split()), words_of(rest)
    is_cells, is_foundations = re.fullmatch(_CELLS, name), re.fullmatch(_FOUNDATIONS, name)
    if (is_cells and sheet.cells is not None) or (is_foundations and sheet.foundations is not None):
        raise Unreadable(f"there is a {'Freecells' if is_cells else 'Foundations'} line already")
    if is_cells:
        sheet.cells = _places(words)
    elif is_foundations:
        sheet.foundations = read_foundations(word.text for word in words)
    elif re.fullmatch(r"(COL|COLUMN|ROW)?\d*", name):
        sheet.lines.append(Line(rest, words, _places(words), name if colon else None))
        return
    else:
        raise Unreadable(f"{quote(label.strip())} is neither Freecells nor Foundations")
    if not sheet.written:
        sheet.lines.clear()


def _places(words: tuple[Word, ...]) -> tuple[Card | None, ...]:
    return tuple(None if is_gap(word.text) else read_card(word.text) for word in words)
