"""What a player's moves show that they know, and which rule they need next."""

from enum import IntFlag

from engine.seahaven.rules import Move, Position


class Lesson(IntFlag):
    """Stored games hold these numbers."""

    GOAL = 1
    BUILDING = 2
    CELLS = 4
    EMPTY_COLUMNS = 8
    CELL_INSTEAD = 16
    NO_COACH = 32
    """The player has switched the coach off, so later games begin without it."""


NOTHING = Lesson(0)
BASICS = Lesson.GOAL | Lesson.BUILDING | Lesson.CELLS
_ENOUGH_HOME = 8
"""The first few cards go home by luck."""


def shown_by(before: Position, move: Move, after: Position) -> Lesson:
    """Any press fills a cell, so it is getting a card out of one that shows something."""
    if after.won:
        return BASICS | Lesson.EMPTY_COLUMNS | Lesson.CELL_INSTEAD
    shown = NOTHING
    if after.foundations != before.foundations and sum(after.foundations) >= _ENOUGH_HOME:
        shown |= Lesson.GOAL
    if isinstance(move.to, int):
        shown |= Lesson.BUILDING if before.columns[move.to] else Lesson.EMPTY_COLUMNS
    if any(card and card not in after.cells for card in before.cells):
        shown |= Lesson.CELLS
    return shown


def rule_needed(position: Position, learned: Lesson) -> Lesson | None:
    """The one rule that matters most here, of those that the player has not shown."""
    pressing = (
        (Lesson.EMPTY_COLUMNS, not all(position.columns)),
        (Lesson.CELLS, None not in position.cells),
        (Lesson.BUILDING, True),
        (Lesson.CELLS, True),
    )
    return next((lesson for lesson, matters in pressing if matters and lesson not in learned), None)
