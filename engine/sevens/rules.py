"""The rules of Sevens, and one round of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeAlias

from engine.cards import DECK, KING, SEVEN, Card, card_of, rank, shuffled, suit
from engine.errors import IllegalMove

TABLE_SIZES = range(3, 8)
LOWEST_RATED_TARGET = 100
ROWS = "CHDS"
"""The suits in the order of the table."""

Turn: TypeAlias = tuple[int, Card | None]
"""A seat and its card, or None for a pass. Where a seat may play on, None is `Done` and no pass."""


@dataclass(frozen=True)
class House:
    """The part of the rules that families differ in: what fits, whose turn is next and what a seat pays."""

    name: str
    opening_card: Card
    eight_needs: int = SEVEN
    """A rank of its suit."""
    plays_on_after: tuple[int, ...] = ()
    """The ranks after which the turn stays with a seat, until it plays another card or is done."""
    token: int = 0
    """What the seat that passed last pays at the end, also if it went out."""
    costs: tuple[int, ...] = (*range(1, 11), 10, 10, 10)
    """Of a card that is left, from ace to king."""

    @cached_property
    def needs(self) -> Mapping[Card, Card]:
        """The card that must be down before each. A seven needs only the opening."""

        def before(of: int) -> int:
            return of + 1 if of < SEVEN else self.eight_needs if of == SEVEN + 1 else of - 1

        return {card: card_of(before(rank(card)), suit(card)) for card in DECK if rank(card) != SEVEN}

    @cached_property
    def behind(self) -> Mapping[Card, tuple[Card, ...]]:
        """The cards that cannot be played until each is."""

        def after(card: Card) -> tuple[Card, ...]:
            nearest = [other for other, needed in self.needs.items() if needed == card]
            return tuple(each for other in nearest for each in (other, *after(other)))

        return {card: after(card) for card in DECK}

    def playable(self, hand: Iterable[Card], down: frozenset[Card]) -> list[Card]:
        if not down:
            return [card for card in hand if card == self.opening_card]
        needs = self.needs
        return [card for card in hand if card not in needs or needs[card] in down]

    def plays_on(self, history: Sequence[Turn]) -> bool:
        """Whether the turn stays with the seat that has just played."""
        return bool(history and (card := history[-1][1]) and rank(card) in self.plays_on_after)

    def options(self, hand: Iterable[Card], history: Sequence[Turn]) -> list[Card | None]:
        """All that the seat on turn may do. With only one, its turn is forced."""
        cards = self.playable(hand, cards_down(history))
        return [*cards, None] if not cards or self.plays_on(history) else [*cards]

    def is_done(self, history: Sequence[Turn], turn: int) -> bool:
        return history[turn][1] is None and self.plays_on(history[max(0, turn - 1) : turn])

    def token_holder(self, history: Sequence[Turn]) -> int | None:
        turns = reversed(range(len(history) if self.token else 0))
        passes = (turn for turn in turns if history[turn][1] is None and not self.is_done(history, turn))
        return next((history[turn][0] for turn in passes), None)

    def points(self, card: Card) -> int:
        return self.costs[rank(card) - 1]

    def penalties(self, hands: Sequence[Iterable[Card]], history: Sequence[Turn]) -> tuple[int, ...]:
        holder = self.token_holder(history)
        return tuple(
            sum(map(self.points, hand)) + self.token * (seat == holder) for seat, hand in enumerate(hands)
        )


HOUSES = {
    house.name: house
    for house in (
        House("standard", "7D"),
        House("hearts", "7H"),
        House(
            "ristiseiska", "7C", eight_needs=6, plays_on_after=(1, KING), token=25, costs=(14, *range(2, 14))
        ),
    )
}


@dataclass(frozen=True, slots=True)
class Rules:
    seats: int = 4
    house_rules: str = "standard"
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
        if self.house_rules not in HOUSES:
            raise ValueError(f"unknown rules {self.house_rules!r}: choose from {', '.join(HOUSES)}")
        if (self.target is None) == (self.rounds is None) or (self.target or self.rounds or 0) < 1:
            raise ValueError("a match needs either a target or a number of rounds, from 1")

    @property
    def house(self) -> House:
        return HOUSES[self.house_rules]

    @property
    def is_standard(self) -> bool:
        return self.house_rules == STANDARD.house_rules

    @property
    def rated(self) -> bool:
        return self.is_standard and self.target is not None and self.target >= LOWEST_RATED_TARGET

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

# Players that are written for the arena use these, under the standard rules.
playable, points, needs = STANDARD.house.playable, STANDARD.house.points, STANDARD.house.needs.__getitem__


def in_table_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (ROWS.index(suit(card)), rank(card)))


def end_of(card: Card) -> tuple[str, bool]:
    """The card's suit, and whether it goes below the seven. Only one card at a time fits at each end."""
    return suit(card), rank(card) < SEVEN


def cards_down(history: Iterable[Turn]) -> frozenset[Card]:
    return frozenset(card for _, card in history if card)


@dataclass(frozen=True)
class Round:
    dealt: tuple[tuple[Card, ...], ...] = field(repr=False)
    history: tuple[Turn, ...] = ()
    house_rules: str = STANDARD.house_rules
    by_ai: tuple[int, ...] = ()
    """The places in the history of the turns that an AI took."""
    by_auto: tuple[int, ...] = ()
    """The same for the forced turns that a player's Auto took."""

    @property
    def house(self) -> House:
        return HOUSES[self.house_rules]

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
            return (self.history[-1][0] + (not self.house.plays_on(self.history))) % len(self.dealt)
        return next(seat for seat, hand in enumerate(self.dealt) if self.house.opening_card in hand)

    @property
    def over(self) -> bool:
        return not all(self.hands)

    @property
    def playable(self) -> list[Card]:
        """What the seat on turn can play."""
        return self.house.playable(self.hands[self.turn], self.down)

    @property
    def options(self) -> list[Card | None]:
        return self.house.options(self.hands[self.turn], self.history)

    @property
    def penalties(self) -> tuple[int, ...]:
        return self.house.penalties(self.hands, self.history)

    def last_press(self, seat: int | None = None) -> int | None:
        """The place in the history of the last turn that this seat's player, or anyone, took by hand."""
        turns = (turn for turn in reversed(range(len(self.history))) if seat in (None, self.history[turn][0]))
        return next((turn for turn in turns if turn not in self.by_ai and turn not in self.by_auto), None)

    def play(self, seat: int, card: Card | None) -> Self:
        """Play a card, or pass or be done with None."""
        if self.over:
            raise IllegalMove("round-over")
        if seat != self.turn:
            raise IllegalMove("not-your-turn")
        if card is None:
            if None not in self.options:
                raise IllegalMove("must-play", card=self.playable[0])
        elif card not in self.hands[seat]:
            raise IllegalMove("not-in-hand", card=card)
        elif card not in self.playable:
            raise IllegalMove(
                "does-not-fit", card=card, other=self.house.needs.get(card, self.house.opening_card)
            )
        return replace(self, history=(*self.history, (seat, card)))


def deal_round(seed: str, number: int, rules: Rules = STANDARD) -> Round:
    deck, seats = shuffled(f"{seed}:{number}"), rules.seats
    # Where the deck does not divide, the first seat moves on so that the extra cards go round.
    first = (number - 1) % seats if len(deck) % seats else 0
    hands = (deck[(seat - first) % seats :: seats] for seat in range(seats))
    return Round(tuple(tuple(in_table_order(hand)) for hand in hands), house_rules=rules.house_rules)


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place from 1. Equal totals share one.

    >>> places([40, 12, 101, 12])
    (3, 1, 4, 1)
    """
    return tuple(1 + sum(other < total for other in totals) for total in totals)
