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
# Freecell Solver prints each cell four characters wide, and an empty one as spaces.
_PRINTED_CELLS = re.compile(r"(?: {4}|  \w\w| 10\w)+")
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
    def slots(self) -> tuple[Card | None, ...]:
        """Its places, with a None for each empty field."""
        return _slots(self.text, self.words)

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
        sheet.cells = _cells(rest, words)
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


def _cells(text: str, words: tuple[Word, ...]) -> tuple[Card | None, ...]:
    """From what follows the label."""
    if _PRINTED_CELLS.fullmatch(printed := text.rstrip()):
        cells = map(str.strip, re.findall("....", printed))
        return tuple(read_card(cell) if cell else None for cell in cells)
    # In a spreadsheet the label is a field, and the first delimiter only ends it. Typed by hand, as in
    # "Cells: ,JS,KC,", it has a space after it that the cards have not.
    is_typed = re.match(r" +[,;]", text) and not re.search(r"\S +[,;] *\w", text.lstrip(" ,;"))
    # A bar is left, as `_slots` takes the first for a table's edge.
    return _slots(text if is_typed else re.sub(r"^[ \"']*[,;\t]", "", text), words)


def _slots(text: str, words: tuple[Word, ...]) -> tuple[Card | None, ...]:
    mark = next((mark for mark in "|;,\t" if mark in text), None)
    if mark is None:
        return _places(words)
    counts = [len(words_of(field)) for field in re.sub(r"^\s*\|", "", text).split(mark)]
    if max(counts) > 1 or sum(counts) != len(words):
        return _places(words)
    places = iter(_places(words))
    return tuple(next(places) if count else None for count in counts)
