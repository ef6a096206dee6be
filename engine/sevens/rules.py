"""One round of Sevens."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from engine.cards import SEVEN, Card, card_of, rank, shuffled, suit
from engine.errors import IllegalMove

SEATS = 4
OPENING_CARD = "7D"
ROWS = "CHDS"
"""The suits in the order of the table."""

Turn: TypeAlias = tuple[int, Card | None]
"""A seat and its card, or None for a pass."""


def points(card: Card) -> int:
    return min(rank(card), 10)


def in_table_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (ROWS.index(suit(card)), rank(card)))


def cards_down(history: Iterable[Turn]) -> frozenset[Card]:
    return frozenset(card for _, card in history if card)


def needs(card: Card) -> Card:
    """The card that must be down before this one. The opening card gives itself."""
    if rank(card) == SEVEN:
        return OPENING_CARD
    return card_of(rank(card) + (1 if rank(card) < SEVEN else -1), suit(card))


def playable(hand: Iterable[Card], down: frozenset[Card]) -> list[Card]:
    return [card for card in hand if card == OPENING_CARD or needs(card) in down]


@dataclass(frozen=True)
class Round:
    dealt: tuple[tuple[Card, ...], ...]
    history: tuple[Turn, ...] = ()

    @cached_property
    def down(self) -> frozenset[Card]:
        return cards_down(self.history)

    @cached_property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(tuple(card for card in hand if card not in self.down) for hand in self.dealt)

    @property
    def turn(self) -> int:
        if self.history:
            return (self.history[-1][0] + 1) % SEATS
        return next(seat for seat, hand in enumerate(self.dealt) if OPENING_CARD in hand)

    @property
    def over(self) -> bool:
        return not all(self.hands)

    @property
    def playable(self) -> list[Card]:
        """What the seat on turn can play."""
        return playable(self.hands[self.turn], self.down)

    @property
    def penalties(self) -> tuple[int, ...]:
        return tuple(sum(map(points, hand)) for hand in self.hands)

    def play(self, seat: int, card: Card | None) -> "Round":
        """Play a card, or pass with None."""
        if self.over:
            raise IllegalMove("round-over")
        if seat != self.turn:
            raise IllegalMove("not-your-turn")
        if card is None:
            if legal := self.playable:
                raise IllegalMove("must-play", card=legal[0])
        elif card not in self.hands[seat]:
            raise IllegalMove("not-in-hand", card=card)
        elif card not in self.playable:
            raise IllegalMove("does-not-fit", card=card, other=needs(card))
        return Round(self.dealt, (*self.history, (seat, card)))

    def rewound(self, turns: int) -> "Round":
        """The round as it stood after its first `turns` turns."""
        return Round(self.dealt, self.history[:turns])


def deal_round(seed: str, number: int) -> Round:
    deck = shuffled(f"{seed}:{number}")
    return Round(tuple(tuple(in_table_order(deck[seat::SEATS])) for seat in range(SEATS)))


def match_over(totals: Sequence[int], target: int) -> bool:
    return max(totals) >= target


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place from 1. Equal totals share one.

    >>> places([40, 12, 101, 12])
    (3, 1, 4, 1)
    """
    return tuple(1 + sum(other < total for other in totals) for total in totals)
