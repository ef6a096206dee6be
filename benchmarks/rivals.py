"""The three fixed players that Hard's goals are set against. Changing a decision voids the figures."""

import random
from functools import cache

from engine.cards import KING, SEVEN, Card, card_of, rank, suit
from engine.sevens.rules import Turn, cards_down, playable, points


@cache
def _behind(card: Card) -> frozenset[Card]:
    """The cards of its suit that cannot be played until this one is."""
    lower = range(1, rank(card)) if rank(card) <= SEVEN else ()
    higher = range(rank(card) + 1, KING + 1) if rank(card) >= SEVEN else ()
    return frozenset(card_of(other, suit(card)) for other in (*lower, *higher))


def _choices(hand: list[Card], history: list[Turn]) -> list[Card]:
    # Sorted, so that the order of the hand never breaks a tie.
    return playable(sorted(hand), cards_down(history))


def anything(hand: list[Card], history: list[Turn], seat: int, totals: list[int]) -> Card:
    """Plays any card that fits."""
    return random.Random(f"{sorted(hand)}{len(history)}").choice(_choices(hand, history))


def tips(hand: list[Card], history: list[Turn], seat: int, totals: list[int]) -> Card:
    """Opens the way to its own far cards, and otherwise frees as little as it can."""

    def worth(card: Card) -> tuple[int, int]:
        reach = max((abs(rank(own) - rank(card)) for own in _behind(card).intersection(hand)), default=0)
        return reach, -len(_behind(card))

    return max(_choices(hand, history), key=worth)


def careful(hand: list[Card], history: list[Turn], seat: int, totals: list[int]) -> Card:
    """Weighs the points that a card frees in its own hand against the cards it frees for others."""

    def worth(card: Card) -> float:
        mine, theirs = _behind(card).intersection(hand), _behind(card).difference(hand)
        waits = sum(points(own) for own in mine for other in theirs if own in _behind(other))
        return waits + 0.3 * points(card) - 2 * len(theirs)

    return max(_choices(hand, history), key=worth)
