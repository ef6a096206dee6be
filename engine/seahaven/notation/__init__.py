"""Boards as text. Written in Freecell Solver's format, and read as people and programs write them."""

from typing import NamedTuple

from engine.cards import RANKS, SUITS
from engine.seahaven.notation.layouts import LAYOUTS, arrange
from engine.seahaven.notation.sheet import read_sheet
from engine.seahaven.notation.solvitaire import read_json
from engine.seahaven.notation.words import LARGEST_BOARD, decode
from engine.seahaven.rules import Position
from engine.seahaven.variants import Variant

__all__ = ["LARGEST_BOARD", "LAYOUTS", "Reading", "interpret", "write_board"]


class Reading(NamedTuple):
    position: Position
    warning: str | None = None


def write_board(position: Position) -> str:
    lines = []
    if any(position.foundations):
        tops = zip(SUITS, position.foundations, strict=True)
        lines.append("Foundations: " + " ".join(f"{suit}-{('0' + RANKS)[top]}" for suit, top in tops))
    if any(position.cells):
        lines.append("Freecells: " + " ".join(card or "-" for card in position.cells))
    # A line as long as a row could be taken for one, unless it has the mark of a column.
    mark = ": " if position.variant.columns in map(len, position.columns[:2]) else ""
    lines += [mark + " ".join(column) if column else ":" for column in position.columns]
    return "\n".join(lines) + "\n"


def interpret(data: bytes, variant: Variant, layout: str | None = None) -> Reading:
    """The board and anything that its reader should be told, or an error that names what is wrong."""
    text = decode(data)
    # Emptied and not dropped, so that an error names the right line.
    bare = "\n".join(
        "" if line.lstrip().startswith(("```", "#", "//")) else line for line in text.splitlines()
    )
    if bare.lstrip().startswith("{"):
        ignored = f"--layout {layout} was not used: JSON names its piles." if layout else None
        return Reading(read_json(bare, variant), ignored)
    return Reading(arrange(read_sheet(text), variant, layout))
