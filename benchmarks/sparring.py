"""Sevens players with habits that Hard's styles were not made from, for `sevenhaven arena` to load."""

from engine.cards import SEVEN, Card, rank, suit
from engine.sevens.rules import Turn, cards_down, needs, playable, points


def dumper(hand: list[Card], history: list[Turn], seat: int, totals: list[int]) -> Card:
    """Sheds the card that is worth most."""
    return max(playable(sorted(hand), cards_down(history)), key=points)


def long_suit(hand: list[Card], history: list[Turn], seat: int, totals: list[int]) -> Card:
    """Plays from the suit that it holds most of."""
    suits = [suit(card) for card in hand]
    return max(playable(sorted(hand), cards_down(history)), key=lambda card: suits.count(suit(card)))


def blocker(hand: list[Card], history: list[Turn], seat: int, totals: list[int]) -> Card:
    """Plays cards that only free its own, and otherwise the card furthest from seven."""

    def harmless(card: Card) -> tuple[bool, int]:
        return any(needs(other) == card for other in hand if rank(other) != SEVEN), abs(rank(card) - SEVEN)

    return max(playable(sorted(hand), cards_down(history)), key=harmless)
