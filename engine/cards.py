"""A card is two characters, rank then suit: "AS", "7D", "TC"."""

import hashlib
from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
SEVEN, KING = 7, 13
DECK: tuple[Card, ...] = tuple(r + s for s in SUITS for r in RANKS)

_RANK_OF = {card: RANKS.index(card[0]) + 1 for card in DECK}


def rank(card: Card) -> int:
    """1 for an ace to 13 for a king."""
    return _RANK_OF[card]


def suit(card: Card) -> str:
    return card[1]


def card_of(rank: int, suit: str) -> Card:
    return RANKS[rank - 1] + suit


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def rank_label(card: Card) -> str:
    return "10" if card[0] == "T" else card[0]


def label(card: Card) -> str:
    """The card as players see it.

    >>> label("TC")
    '10♣'
    """
    return rank_label(card) + SUIT_SIGNS[card[1]]


def shuffled(seed: str) -> list[Card]:
    """The deck in an order that only the seed predicts, the same in every Python."""
    return sorted(DECK, key=lambda card: hashlib.sha256(f"{seed}:{card}".encode()).digest())
