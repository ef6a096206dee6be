"""The rules of Sevens, and one round of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeAlias

from engine.cards import DECK, SEVEN, Card, card_of, rank, shuffled, suit
from engine.errors import IllegalMove

TABLE_SIZES = range(4, 8)
LOWEST_RATED_TARGET = 100
ROWS = "CHDS"
"""The suits in the order of the table."""

Turn: TypeAlias = tuple[int, Card | None]
"""A seat and its card, or None for a pass."""


@dataclass(frozen=True, slots=True)
class Rules:
    seats: int = 4
    opening_card: Card = "7D"
    target: int | None = 100
    """The total that ends a match."""
    rounds: int | None = None
    """The length of a match that has no target."""
    pauses: bool = True
    """It has no clock for someone who plays alone, and stands still while everyone is away."""
    allows_help: bool = True
    """Hint and Undo."""
    takes_latecomers: bool = True
    players_may_end: bool = True
    """If not, only a manager may."""
    counts_for_night: bool = False
    """Its result goes to a game night, and to nobody's own figures."""

    def __post_init__(self) -> None:
        if self.seats not in TABLE_SIZES:
            raise ValueError(f"a table has {TABLE_SIZES[0]} to {TABLE_SIZES[-1]} seats, not {self.seats}")
        if self.opening_card not in DECK or rank(self.opening_card) != SEVEN:
            raise ValueError(f"a round opens with a seven, not {self.opening_card}")
        if (self.target is None) == (self.rounds is None) or (self.target or self.rounds or 0) < 1:
            raise ValueError("a match needs either a target or a number of rounds, from 1")

    @property
    def rated(self) -> bool:
        return self.target is not None and self.target >= LOWEST_RATED_TARGET

    @property
    def has_host(self) -> bool:
        """Whether there is anything for a host to decide."""
        return self.takes_latecomers or self.players_may_end

    @property
    def ai_target(self) -> int:
        """What an AI is told to stay below: out of reach, if the match has no target."""
        return self.target or 10**6

    def is_over(self, totals: Sequence[int], rounds: int = 0) -> bool:
        """Whether a match ends with these totals, after that many rounds."""
        return self.progress(totals, rounds) == 1

    def progress(self, totals: Sequence[int], rounds: int) -> float:
        """How far a match has come, from 0 to 1 at its end."""
        return min(1, max(totals) / self.target if self.target else rounds / (self.rounds or 1))


STANDARD = Rules()


def points(card: Card) -> int:
    return min(rank(card), 10)


def in_table_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (ROWS.index(suit(card)), rank(card)))


def end_of(card: Card) -> tuple[str, bool]:
    """The card's suit, and whether it goes below the seven. Only one card at a time fits at each end."""
    return suit(card), rank(card) < SEVEN


def cards_down(history: Iterable[Turn]) -> frozenset[Card]:
    return frozenset(card for _, card in history if card)


_NEEDS = {
    card: card_of(rank(card) + (1 if rank(card) < SEVEN else -1), suit(card))
    for card in DECK
    if rank(card) != SEVEN
}


def needs(card: Card, opening_card: Card = STANDARD.opening_card) -> Card:
    """The card that must be down before this one. The opening card gives itself."""
    return _NEEDS.get(card, opening_card)


def playable(
    hand: Iterable[Card], down: frozenset[Card], opening_card: Card = STANDARD.opening_card
) -> list[Card]:
    if not down:
        return [card for card in hand if card == opening_card]
    return [card for card in hand if card not in _NEEDS or _NEEDS[card] in down]


@dataclass(frozen=True)
class Round:
    dealt: tuple[tuple[Card, ...], ...] = field(repr=False)
    history: tuple[Turn, ...] = ()
    opening_card: Card = STANDARD.opening_card
    by_ai: tuple[int, ...] = ()
    """The places in the history of the turns that an AI took."""
    by_auto: tuple[int, ...] = ()
    """The same for the forced turns that a player's Auto took."""

    @cached_property
    def down(self) -> frozenset[Card]:
        return cards_down(self.history)

    @cached_property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        down = self.down
        return tuple([tuple([card for card in hand if card not in down]) for hand in self.dealt])

    @property
    def turn(self) -> int:
        if self.history:
            return (self.history[-1][0] + 1) % len(self.dealt)
        return next(seat for seat, hand in enumerate(self.dealt) if self.opening_card in hand)

    @property
    def over(self) -> bool:
        return not all(self.hands)

    @property
    def playable(self) -> list[Card]:
        """What the seat on turn can play."""
        return playable(self.hands[self.turn], self.down, self.opening_card)

    @property
    def penalties(self) -> tuple[int, ...]:
        return tuple(sum(map(points, hand)) for hand in self.hands)

    def last_press(self, seat: int | None = None) -> int | None:
        """The place in the history of the last turn that this seat's player, or anyone, took by hand."""
        turns = (turn for turn in reversed(range(len(self.history))) if seat in (None, self.history[turn][0]))
        return next((turn for turn in turns if turn not in self.by_ai and turn not in self.by_auto), None)

    def play(self, seat: int, card: Card | None) -> Self:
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
            raise IllegalMove("does-not-fit", card=card, other=needs(card, self.opening_card))
        return replace(self, history=(*self.history, (seat, card)))


def deal_round(seed: str, number: int, rules: Rules = STANDARD) -> Round:
    deck, seats = shuffled(f"{seed}:{number}"), rules.seats
    # Where the deck does not divide, the first seat moves on so that the extra cards go round.
    first = (number - 1) % seats if len(deck) % seats else 0
    hands = (deck[(seat - first) % seats :: seats] for seat in range(seats))
    return Round(tuple(tuple(in_table_order(hand)) for hand in hands), opening_card=rules.opening_card)


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place from 1. Equal totals share one.

    >>> places([40, 12, 101, 12])
    (3, 1, 4, 1)
    """
    return tuple(1 + sum(other < total for other in totals) for total in totals)
