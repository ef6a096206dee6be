"""What one press on a card means."""

from functools import cache
from typing import NamedTuple

from engine.cards import DECK, KING, SUITS, Card, card_of, rank
from engine.seahaven.rules import CELL, Move, Position, builds_on, moves_of, run_limit, top_run
from engine.seahaven.variants import Variant


class LongRun(NamedTuple):
    """A run that has a place to go, and more cards than there is room to move."""

    head: Card
    length: int
    limit: int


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


def movable(position: Position) -> dict[Card, list[Move]]:
    """The `choices` of each card that has any. A game that is not won and has none is stuck."""
    variant, columns = position.variant, position.columns
    builders = _builders(variant)
    wanted = {card for column in columns if column for card in builders[column[-1]]}
    wanted.update(
        card_of(top + 1, suit) for suit, top in zip(SUITS, position.foundations, strict=True) if top < KING
    )
    if not all(columns):
        wanted.update(card for card in DECK if rank(card) == KING or not variant.kings_only)
    found = {}
    # Every board is drawn from this, and most cards can only go to a cell, which needs no search.
    for column in filter(None, columns):
        card = column[-1]
        if not wanted.isdisjoint(top_run(variant, column) if variant.runs else (card,)):
            found[card] = choices(position, card)
        elif None in position.cells:
            found[card] = [Move(card, CELL)]
    found |= {card: choices(position, card) for card in position.cells if card and card in wanted}
    return {card: moves for card, moves in found.items() if moves}


def long_run(position: Position, card: Card) -> LongRun | None:
    """The run that a press on `card` would have moved, had there been room."""
    source, variant = position.column_of(card), position.variant
    if source is None or not variant.runs:
        return None
    run = top_run(variant, position.columns[source])
    for length in range(2, len(run) + 1):
        head = run[-length]
        needs_a_column = rank(head) == KING and head != position.columns[source][0]
        for to, column in enumerate(position.columns):
            fits = (
                builds_on(variant, head, column[-1])
                if column
                else needs_a_column and not variant.free_king_runs
            )
            if fits and length > run_limit(position, to):
                return LongRun(head, length, run_limit(position, to))
    return None


def sent_home(before: Position, after: Position) -> list[Card]:
    return [
        card_of(each, suit)
        for suit, old, new in zip(SUITS, before.foundations, after.foundations, strict=True)
        for each in range(old + 1, new + 1)
    ]


@cache
def _builders(variant: Variant) -> dict[Card, list[Card]]:
    return {below: [card for card in DECK if builds_on(variant, card, below)] for below in DECK}
