"""Medium: the four tips, weighed against each other."""

from collections.abc import Collection

from engine.cards import SEVEN, Card, rank, suit
from engine.sevens.rules import STANDARD, House

FAR = 3
"""A card this many ranks from seven, or more, needs help to get out."""


def distance(card: Card) -> int:
    return abs(rank(card) - SEVEN)


def worth(card: Card, hand: Collection[Card], house: House = STANDARD.house) -> float:
    """How much the tips favour playing a card now. An ace or a king, which opens nothing, is worth 0."""
    own = [other for other in house.behind[card] if other in hand]
    # Tip 1: open the way to the cards that have furthest to come.
    opened = sum(distance(other) - distance(card) for other in own if distance(other) >= FAR)
    # Tips 2 and 3: a seven with only close cards behind it, or a queen, mostly helps the others.
    given_away = len(house.behind[card]) - len(own)
    # Tip 4: the last card of a suit blocks for free.
    blocks = given_away > 0 and [other for other in hand if suit(other) == suit(card)] == [card]
    # Between equals, shed the higher card.
    return opened - 0.25 * given_away - 1.5 * blocks + 0.001 * rank(card)
