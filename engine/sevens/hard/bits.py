"""Sets of cards as integers: 16 bits to a suit, the ace lowest."""

from collections.abc import Iterable

from engine.cards import DECK, RANKS, SUITS, Card, rank, suit

SUIT_WIDTH = 16
PATTERNS = 1 << len(RANKS)
"""How many sets of cards one suit has."""
INDEX = {card: SUIT_WIDTH * SUITS.index(suit(card)) + rank(card) - 1 for card in DECK}


def bits_of(cards: Iterable[Card]) -> int:
    return sum(1 << INDEX[card] for card in cards)


ALL_CARDS = bits_of(DECK)
SEVENS = bits_of(card for card in DECK if rank(card) == 7)
TWO_TO_SEVEN = bits_of(card for card in DECK if 2 <= rank(card) <= 7)
EIGHTS = SEVENS << 1
EIGHT_TO_QUEEN = bits_of(card for card in DECK if 8 <= rank(card) <= 12)


def open_slots(down: int, to_eight: int) -> int:
    """The cards that fit the table, once the opening card is down.

    `to_eight` is how many ranks an eight lies above the card that it needs.
    """
    return (
        SEVENS | (down & TWO_TO_SEVEN) >> 1 | (down << to_eight) & EIGHTS | (down & EIGHT_TO_QUEEN) << 1
    ) & ~down
