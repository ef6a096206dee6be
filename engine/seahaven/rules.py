"""A position is an immutable value; a move gives a new one or names the rule it breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias

from engine.cards import KING, RANKS, SUITS, Card, is_red, rank, suit
from engine.errors import IllegalMove
from engine.seahaven.variants import Variant

CELL: Final = "cell"
FOUNDATION: Final = "foundation"
Place: TypeAlias = int | Literal["cell", "foundation"]

# Each suit from its ace, indexed by the foundation's top rank: nothing follows the king.
_SUIT_ORDERS = [[*(rank + suit for rank in RANKS), None] for suit in SUITS]


class Move(NamedTuple):
    """`card`, with any run that lies on it, goes to a column (from 0), a free cell or its foundation."""

    card: Card
    to: Place


@dataclass(frozen=True, slots=True)
class Position:
    variant: Variant
    columns: tuple[tuple[Card, ...], ...]
    """Buried card first."""
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    """The top rank of each suit, in the order of SUITS."""

    @property
    def won(self) -> bool:
        return sum(self.foundations) == 52

    def column_of(self, card: Card) -> int | None:
        for index, column in enumerate(self.columns):
            if card in column:
                return index
        return None

    def exposed(self) -> list[Card]:
        """The top card of each column, then the cards in cells."""
        return [column[-1] for column in self.columns if column] + [card for card in self.cells if card]


def builds_on(variant: Variant, card: Card, below: Card) -> bool:
    if rank(card) + 1 != rank(below):
        return False
    return suit(card) == suit(below) if variant.in_suit else is_red(card) != is_red(below)


def top_run(variant: Variant, column: tuple[Card, ...]) -> tuple[Card, ...]:
    """The cards on top of the column that are built on each other."""
    start = max(len(column) - 1, 0)
    while start and builds_on(variant, column[start], column[start - 1]):
        start -= 1
    return column[start:]


def run_limit(position: Position, to: int) -> int:
    """The longest run that can go to column `to` card by card."""
    variant = position.variant
    if not variant.runs:
        return 1
    parking = sum(not column for index, column in enumerate(position.columns) if index != to)
    return (position.cells.count(None) + 1) << (0 if variant.kings_only else parking)


def fits_foundation(position: Position, card: Card) -> bool:
    return position.foundations[SUITS.index(suit(card))] == rank(card) - 1


def moves_of(position: Position, card: Card) -> Iterator[Move]:
    """The legal moves of an exposed card, and of the runs that end in it."""
    source = position.column_of(card)
    run = (card,) if source is None else top_run(position.variant, position.columns[source])
    if fits_foundation(position, card):
        yield Move(card, FOUNDATION)
    for length in range(len(run) if position.variant.runs else 1, 0, -1):
        for to in range(len(position.columns)):
            if to != source and not _column_fault(position, run[-length], length, to):
                yield Move(run[-length], to)
    if source is not None and None in position.cells:
        yield Move(card, CELL)


def apply(position: Position, move: Move) -> Position:
    """Make one move and nothing else."""
    card, to = move
    source = position.column_of(card)
    run = _lift(position, card, source, to)
    columns, cells, foundations = list(position.columns), list(position.cells), list(position.foundations)
    if to == FOUNDATION:
        if not fits_foundation(position, card):
            raise IllegalMove("not-next-on-foundation", card=card)
        foundations[SUITS.index(suit(card))] += 1
    elif to == CELL:
        if source is None:
            raise IllegalMove("already-there", card=card)
        if None not in cells:
            raise IllegalMove("cells-full", card=card)
        cells[cells.index(None)] = card
    else:
        if to not in range(len(columns)):
            raise IllegalMove("no-such-column", card=card)
        if to == source:
            raise IllegalMove("already-there", card=card)
        if rule := _column_fault(position, card, len(run), to):
            raise IllegalMove(rule, card=card, count=len(run), limit=run_limit(position, to))
        columns[to] += run
    if source is None:
        cells[cells.index(card)] = None
    else:
        columns[source] = columns[source][: -len(run)]
    return Position(position.variant, tuple(columns), tuple(cells), tuple(foundations))


def automatic_move(position: Position) -> Move | None:
    """A move to a foundation that can never hurt."""
    wanted = [cards[top] for cards, top in zip(_SUIT_ORDERS, position.foundations, strict=True)]
    for card in position.exposed():
        if card in wanted and not may_be_needed(position.variant, position.foundations, card):
            return Move(card, FOUNDATION)
    return None


def settle(position: Position) -> Position:
    """Make every automatic move."""
    while move := automatic_move(position):
        position = apply(position, move)
    return position


def play(position: Position, move: Move) -> Position:
    """Make a move and the automatic moves that follow it."""
    return settle(apply(position, move))


def may_be_needed(variant: Variant, foundations: Sequence[int], card: Card) -> bool:
    """Whether a card still in play could want to be built on this one. An ace never does."""
    if variant.in_suit or rank(card) <= 2:
        return False
    clubs, diamonds, hearts, spades = foundations
    return (min(clubs, spades) if is_red(card) else min(diamonds, hearts)) < rank(card) - 1


def _lift(position: Position, card: Card, source: int | None, to: Place) -> tuple[Card, ...]:
    if source is None:
        if card not in position.cells:
            raise IllegalMove("not-in-play", card=card)
        return (card,)
    column = position.columns[source]
    run = column[column.index(card) :]
    may_move_whole = position.variant.runs and isinstance(to, int)
    if len(run) > 1 and not (may_move_whole and card in top_run(position.variant, column)):
        raise IllegalMove("buried", card=card)
    return run


def _column_fault(position: Position, head: Card, length: int, to: int) -> str | None:
    variant, column = position.variant, position.columns[to]
    if column:
        if not builds_on(variant, head, column[-1]):
            return "does-not-build"
    elif rank(head) == KING:
        if variant.free_king_runs:
            return None
    elif variant.kings_only:
        return "kings-only"
    return "run-too-long" if length > 1 and length > run_limit(position, to) else None
