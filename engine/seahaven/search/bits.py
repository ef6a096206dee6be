"""Sets of cards as the bits of one integer.

Each suit has a lane of 14 bits, ace lowest, so `cards << 1` are their successors. The spare bit above
each king keeps shifts and borrows from running into the next suit.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic

from engine.cards import DECK, SUITS, Card, rank, suit

Cards: TypeAlias = int
"""A set of cards; a single card is a set of one."""
Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]

LANE = 14
SLOTS = 4 * LANE
SLOT_OF = {card: SUITS.index(suit(card)) * LANE + rank(card) - 1 for card in DECK}
BIT_OF = {card: 1 << slot for card, slot in SLOT_OF.items()}
CARD_OF = {bit: card for card, bit in BIT_OF.items()}

ACES = sum(1 << lane * LANE for lane in range(4))
KINGS = ACES << 12
SPARE = ACES << 13
ALL_CARDS = SPARE - ACES

_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(cache=True)(function))


def compiled_search(function: _Function) -> _Function:
    """It releases the GIL. A short function would gain nothing by that, and wait to get it back."""
    return cast(_Function, numba.njit(cache=True, nogil=True)(function))


def set_of(cards: Iterable[Card | None]) -> Cards:
    return sum(BIT_OF[card] for card in cards if card)


def _population(_typing: Any, _cards: Any) -> Any:
    return numba.int64(numba.int64), lambda _context, builder, _signature, args: builder.ctpop(args[0])


count = cast(Callable[[Cards], int], intrinsic(_population))
"""The size of a set, as one processor instruction. For compiled code only."""


@compiled
def lowest(cards: Cards) -> Cards:
    return cards & -cards


@compiled
def slot(card: Cards) -> int:
    return count(card - 1)


@compiled
def chain_below(heads: Cards, among: Cards) -> Cards:
    """The cards of `among` that follow down from `heads` in suit without a gap."""
    chain = 0
    while heads:
        heads = (heads >> 1) & among
        chain |= heads
    return chain


@compiled
def scramble(key: int) -> int:
    """Spread a key over the low bits, which index a hash table."""
    key = (key ^ (key >> 29)) * 0x2545F4914F6CDD1D
    return key ^ (key >> 32)
