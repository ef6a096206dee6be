"""What one press on a card means."""

from engine.cards import Card
from engine.seahaven.rules import CELL, Move, Position, moves_of


def useful_moves(position: Position, card: Card) -> list[Move]:
    """The moves of an exposed card, less those that only swap the names of columns."""
    source = position.column_of(card)
    empty = [index for index, column in enumerate(position.columns) if not column]

    def is_useful(move: Move) -> bool:
        if move.to not in empty:
            return True
        is_whole_column = source is not None and position.columns[source][0] == move.card
        return move.to == empty[0] and not is_whole_column

    return list(filter(is_useful, moves_of(position, card)))


def choices(position: Position, card: Card) -> list[Move]:
    """No move, the one move that a press makes, or the moves that a second press picks from.

    Where one move is returned although a cell was possible too, `cell_alternative` gives that one.
    """
    moves = useful_moves(position, card)
    others = [move for move in moves if move.to != CELL]
    if len(others) != 1:
        return moves
    to = others[0].to
    spends_a_column = isinstance(to, int) and not position.columns[to] and not position.variant.kings_only
    return moves if spends_a_column else others


def pressed_card(position: Position, move: Move) -> Card:
    """The card whose button makes this move: the top of the run."""
    source = position.column_of(move.card)
    return move.card if source is None else position.columns[source][-1]


def cell_alternative(position: Position, move: Move) -> Move | None:
    """The move to a cell that could have been made in place of `move`."""
    if move.to == CELL or position.column_of(move.card) is None or None not in position.cells:
        return None
    return Move(pressed_card(position, move), CELL)


def is_stuck(position: Position) -> bool:
    return not position.won and not any(useful_moves(position, card) for card in position.exposed())
