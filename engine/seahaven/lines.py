"""Lines of moves from a settled position: check one, or take the detours out of one."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from engine.errors import IllegalMove
from engine.seahaven.presses import pressed_card, useful_moves
from engine.seahaven.rules import Move, Position, play


def wins(position: Position, line: Sequence[Move]) -> bool:
    """Whether the line wins, with moves that the buttons offer."""
    for move in line:
        try:
            after = play(position, move)
        except IllegalMove:
            return False
        if _is_to_empty_column(position, move) and move not in useful_moves(
            position, pressed_card(position, move)
        ):
            return False
        position = after
    return position.won


def without_detours(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """Shorten a winning line until no move can be dropped, or joined with its card's next move."""
    line = tuple(line)
    while True:
        positions = list(accumulate(line, play, initial=position))
        length = len(line)
        # From the end, so that a change leaves the positions before it as they are.
        for index in reversed(range(length)):
            for rest in _shortcuts(line[index:]):
                if wins(positions[index], rest):
                    line = line[:index] + rest
                    break
        if len(line) == length:
            return line


def _is_to_empty_column(position: Position, move: Move) -> bool:
    return isinstance(move.to, int) and not position.columns[move.to]


def _shortcuts(line: tuple[Move, ...]) -> Iterator[tuple[Move, ...]]:
    first, rest = line[0], line[1:]
    again = next((index for index, move in enumerate(rest) if move.card == first.card), None)
    if again is not None:
        others = rest[:again] + rest[again + 1 :]
        yield others
        yield (rest[again], *others)
    yield rest
