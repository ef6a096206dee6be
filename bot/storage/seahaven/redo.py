"""What Undo has taken back since the last move, in its stored form. The latest comes last."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from bot.model.seahaven import dump_move, load_line
from engine.seahaven.rules import Move


class UndoneMove(NamedTuple):
    move: Move
    was_forgiven: bool = False
    """Undo took it off the daily deal's count."""


class UndoneJump(NamedTuple):
    """A Restart or a Rewind."""

    to: int


Undone: TypeAlias = UndoneMove | UndoneJump


def dump_redo(undone: Iterable[Undone]) -> str:
    return " ".join(
        f"@{each.to}" if isinstance(each, UndoneJump) else "!" * each.was_forgiven + dump_move(each.move)
        for each in undone
    )


def load_redo(text: str) -> tuple[Undone, ...]:
    return tuple(
        UndoneJump(int(word[1:]))
        if word[0] == "@"
        else UndoneMove(load_line(word.lstrip("!"))[0], word[0] == "!")
        for word in text.split()
    )
