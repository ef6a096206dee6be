"""A board that is typed as it looks on screen: a line for each row."""

from collections.abc import Sequence
from itertools import pairwise, takewhile, zip_longest
from typing import TypeAlias

from engine.cards import Card
from engine.seahaven.notation.sheet import Line, words_of

Row: TypeAlias = Sequence[Card | None]


def grid(lines: Sequence[Line], width: int) -> list[Row] | None:
    """Each row's cards under their columns, or None if the lines are no rows of at most this width."""
    for rows in (_delimited(lines, width), _aligned(lines, width)):
        if rows and all(len(row) <= width for row in rows) and _hangs_together(rows):
            return rows
    return None


def columns_of(rows: Sequence[Row]) -> list[tuple[Card, ...]]:
    return [tuple(card for card in column if card) for column in zip_longest(*rows)]


def has_hole(rows: Sequence[Row]) -> bool:
    """Whether a line has a card after a gap, which a column cannot have. A margin is no gap."""
    margin = len(list(takewhile(lambda column: not column, columns_of(rows))))
    return not all(_is_unbroken(row[margin:]) for row in rows)


def _hangs_together(rows: Sequence[Row]) -> bool:
    return all(map(_is_unbroken, zip_longest(*rows)))


def _is_unbroken(places: Row) -> bool:
    return not any(places[len(list(takewhile(bool, places))) :])


def _delimited(lines: Sequence[Line], width: int) -> list[Row] | None:
    """From a spreadsheet or a table, where an empty field is a gap."""
    delimiter = next((mark for mark in "|;,\t" if mark in lines[0].text), None)
    if delimiter is None:
        return None
    rows: list[Row] = []
    for line in lines:
        text = line.text.strip().removeprefix("|") if lines[0].text.lstrip().startswith("|") else line.text
        counts = [len(words_of(field)) for field in text.split(delimiter)]
        if max(counts) > 1 or any(counts[width:]) or sum(counts) != len(line.places):
            return None
        places = iter(line.places)
        rows.append([next(places) if count else None for count in counts[:width]])
    return rows


def _aligned(lines: Sequence[Line], width: int) -> list[Row] | None:
    """Spaces as wide as a card are a gap. Without any, a short row begins in the first column."""
    starts = [word.start for word in lines[0].words]
    pitch = min((after - before for before, after in pairwise(starts)), default=3)
    if len(starts) != width:
        starts = _evenly_spaced(starts, pitch, width)
    rows: list[Row] = []
    for line in lines:
        has_room = any(after.start - before.end > pitch for before, after in pairwise(line.words))
        is_indented = bool(line.words) and line.words[0].end - starts[0] > pitch + 1
        if len(line.words) == width:
            starts = [word.start for word in line.words]
        if len(line.words) >= width or not (has_room or is_indented):
            rows.append(line.places)
            continue
        under = [
            min((abs(start - word.start), at) for at, start in enumerate(starts))[1] for word in line.words
        ]
        if len(set(under)) < len(under):
            return None
        cards = dict(zip(under, line.places, strict=True))
        rows.append([cards.get(at) for at in range(under[-1] + 1)])
    return rows


def _evenly_spaced(starts: Sequence[int], pitch: int, width: int) -> list[int]:
    """Where the columns begin if some are empty, so that the first row does not show them all."""
    left = min(starts, default=0)
    margin = max(left % pitch, max(starts, default=0) - pitch * (width - 1))
    return [margin + pitch * at for at in range(width)]
