"""Whether a board's lines are columns or rows, and whether the last ones are its cells and foundations."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from engine.errors import Unreadable
from engine.seahaven.deals import deal
from engine.seahaven.notation import rows
from engine.seahaven.notation.sheet import Line, Sheet
from engine.seahaven.notation.words import assemble, deck_fault, read_foundations
from engine.seahaven.rules import Position
from engine.seahaven.variants import VARIANTS, Variant

_MOST_LINES = 200


def arrange(sheet: Sheet, variant: Variant, layout: str | None) -> Position:
    if not sheet.written:
        raise Unreadable("The board has no columns.")
    if len(sheet.written) > _MOST_LINES:
        raise Unreadable(misfit(len(sheet.written), variant))
    whole = _whole_readings(sheet, variant, layout)
    if len(set(whole.values())) == 1:
        return whole.popitem()[1]
    return _settle(sheet, variant, whole)


def _whole_readings(sheet: Sheet, variant: Variant, layout: str | None) -> dict[str, Position]:
    """By layout, those that give a whole deck."""
    shapes = {
        name: position
        for name in ([layout] if layout else LAYOUTS)
        if (position := _READERS[name](sheet, variant, bool(layout)))
    }
    if not shapes:
        raise Unreadable(_why_no_shape(sheet, variant, layout))
    whole = {name: position for name, position in shapes.items() if not deck_fault(position)}
    if not whole:
        raise Unreadable(deck_fault(next(iter(shapes.values()))))
    return whole


def misfit(count: int, variant: Variant) -> str:
    fitting = ", ".join(other.name for other in VARIANTS.values() if other.columns == count)
    return f"{variant.name.title()} rules have {variant.columns} columns, but the board has {count}." + (
        f" These rules fit: {fitting}." if fitting else ""
    )


def _settle(sheet: Sheet, variant: Variant, readings: dict[str, Position]) -> Position:
    """Between layouts that each give a whole deck. Spaces alone may be untidy typing, and settle nothing."""
    grid = rows.grid(sheet.written, variant.columns) if "rows" in readings else None
    if grid and rows.has_hole(grid) and any(line.cards and None in line.slots for line in sheet.written):
        return readings["rows"]
    dealt = [position for position in readings.values() if _is_as_dealt(position)]
    if len(dealt) == 1:
        return dealt[0]
    choices = " or ".join(f"--layout {name}" for name in readings)
    raise Unreadable(f"This board reads in more than one way. Say {choices}.")


def _as_columns(sheet: Sheet, variant: Variant, is_asked_for: bool) -> Position | None:
    written, count = sheet.written, variant.columns
    if len(written) > count or (not is_asked_for and _is_labelled(sheet, "ROW")):
        return None
    if len(written) == count:
        return assemble(variant, [line.cards for line in written], sheet.cells, sheet.foundations)
    if not is_asked_for and _is_dealt_for_other_rules(sheet):
        return None
    for lines in _spacings(sheet, count):
        used = _trimmed(lines)
        # An editor may have dropped the blank lines at the end, but then others must show the form.
        shows_blanks = len(used) > len(written) and not any(len(used) == v.columns for v in VARIANTS.values())
        if len(used) <= count and (len(lines) >= count or shows_blanks or is_asked_for):
            return assemble(variant, [line.cards for line in used], sheet.cells, sheet.foundations)
    if is_asked_for:
        return assemble(variant, [line.cards for line in written], sheet.cells, sheet.foundations)
    return None


def _as_rows(sheet: Sheet, variant: Variant, is_asked_for: bool) -> Position | None:
    lines, cells = sheet.written, sheet.cells
    is_certain = is_asked_for or _is_labelled(sheet, "ROW")
    if not is_certain and _is_labelled(sheet, "COL"):
        return None
    grid = rows.grid(lines, variant.columns)
    if grid is None and cells is None and len(lines) > 1 and not any(lines[0].places[variant.cells :]):
        # The cells are above the columns, as on screen.
        grid, cells = rows.grid(lines[1:], variant.columns), lines[0].slots
    if grid is None or not (is_certain or len(grid[0]) == variant.columns or rows.has_hole(grid)):
        return None
    return assemble(variant, rows.columns_of(grid), cells, sheet.foundations)


def _with_cells_last(sheet: Sheet, variant: Variant, is_asked_for: bool) -> Position | None:
    """Patsolve's form: the columns, a line of cells, and perhaps a line with each foundation's top card."""
    if sheet.cells is not None:
        return None
    count = variant.columns
    for lines in (*map(_trimmed, _spacings(sheet, count)), sheet.written):
        if not count < len(lines) <= count + 2 or any(lines[count].places[variant.cells :]):
            continue
        columns, cells = [line.cards for line in lines[:count]], lines[count].slots
        if len(lines) == count + 1 and lines[count].label is None:
            return assemble(variant, columns, cells, sheet.foundations)
        with suppress(Unreadable):
            position = assemble(variant, columns, cells, read_foundations(lines[-1].cards))
            if sheet.foundations is None and not deck_fault(position):
                return position
    return _rows_then_cells(sheet, variant)


def _rows_then_cells(sheet: Sheet, variant: Variant) -> Position | None:
    """A deal that is written out row by row ends with the cards that go to the cells."""
    *above, last = sheet.written
    if above and last.cards and len(last.cards) == len(variant.dealt_cells):
        grid = rows.grid(above, variant.columns) or []
        position = assemble(variant, rows.columns_of(grid), last.cards, sheet.foundations)
        if _is_as_dealt(position):
            return position
    return None


def _spacings(sheet: Sheet, count: int) -> Iterator[Sequence[Line]]:
    """The ways to tell blank lines that are empty piles from double spacing and from room above."""
    lines = sheet.lines
    first = next(at for at, line in enumerate(lines) if not line.is_blank)
    if len(lines) >= 2 * count - 1 and all(line.is_blank for line in lines[first + 1 :: 2]):
        yield lines[first % 2 :: 2]
    for skipped in range(max(0, first - count), first + 1):
        yield lines[skipped:]


def _trimmed(lines: Sequence[Line]) -> Sequence[Line]:
    return lines[: max(at for at, line in enumerate(lines) if not line.is_blank) + 1]


def _is_labelled(sheet: Sheet, start: str) -> bool:
    """A bare colon is Freecell Solver's mark for a column."""
    return any((line.label or "COL").startswith(start) for line in sheet.lines if line.label is not None)


def _is_as_dealt(position: Position) -> bool:
    return list(map(len, position.columns)) == _dealt_lengths(position.variant)


def _is_dealt_for_other_rules(sheet: Sheet) -> bool:
    lengths = [len(line.cards) for line in sheet.written]
    return any(lengths == _dealt_lengths(variant) for variant in VARIANTS.values())


def _dealt_lengths(variant: Variant) -> list[int]:
    return list(map(len, deal(1, variant).columns))


def _why_no_shape(sheet: Sheet, variant: Variant, layout: str | None) -> str:
    lines = sheet.written
    if layout == "cells-last":
        return f"--layout cells-last needs {variant.columns} columns, then a line of cells with no label."
    width = len(lines[0].places)
    is_wide = width >= min(other.columns for other in VARIANTS.values())
    if layout == "rows" or (not layout and is_wide and len(lines) > 1 and len(lines[1].places) == width):
        if width > variant.columns or (not layout and width < variant.columns):
            return f"Read as rows: {misfit(width, variant)}"
        return "Read as rows, a card has none above it. Write -- wherever a column has no card."
    advice = "Write a line per column, with ':' for an empty one"
    if len(lines) < variant.columns:
        advice += ", or say --layout columns or --layout rows if the last columns are empty"
    return f"{misfit(len(lines), variant)} {advice}."


_READERS: dict[str, Callable[[Sheet, Variant, bool], Position | None]] = {
    "columns": _as_columns,
    "rows": _as_rows,
    "cells-last": _with_cells_last,
}
LAYOUTS = tuple(_READERS)
