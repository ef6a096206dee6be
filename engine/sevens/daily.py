"""The daily Sevens deal: three rounds in which choices matter, and the best that they allow."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import count, islice
from typing import NamedTuple, TypeAlias

from engine.cards import SUITS, Card, suit
from engine.sevens import ai, tips
from engine.sevens.rules import Round, Rules, deal_round

RULES = Rules(target=None, rounds=3, allows_help=False, takes_latecomers=False)
SEAT, OPPONENT = 0, "medium"
MOST_POSITIONS = 5000
"""The budget of one round's search."""
FEWEST_OUTCOMES, LIKELIEST = 3, 0.5

Down: TypeAlias = tuple[frozenset[Card], ...]
"""The cards on the table, a suit at a time."""


class Prospects(NamedTuple):
    """What a round, or the rest of one, can come to for the player."""

    chances: dict[int, float]
    """Of each penalty, with random choices."""
    best: int
    line: tuple[Card, ...]
    """The player's cards, forced or not, that give the best."""

    @property
    def choices_matter(self) -> bool:
        return len(self.chances) >= FEWEST_OUTCOMES and round(max(self.chances.values()), 9) <= LIKELIEST


@dataclass(frozen=True, slots=True)
class Deal:
    seed: str = field(repr=False)
    numbers: tuple[int, ...]
    """Which of the seed's rounds are played."""
    best: int
    lines: tuple[tuple[Card, ...], ...] = field(repr=False)

    def round(self, number: int) -> Round:
        return deal_round(self.seed, self.numbers[number - 1], RULES)


class OverBudget(Exception):
    """A search has met more positions than it may."""


def choose_deal(seed: str) -> Deal:
    searched = ((number, prospects(deal_round(seed, number, RULES))) for number in count(1))
    used = ((number, found) for number, found in searched if found and found.choices_matter)
    chosen = dict(islice(used, RULES.rounds))
    best, lines = sum(each.best for each in chosen.values()), tuple(each.line for each in chosen.values())
    return Deal(seed, tuple(chosen), best, lines)


def prospects(round: Round, budget: int = MOST_POSITIONS) -> Prospects | None:
    """Try every choice of a round that is just dealt. None if that passes the budget."""
    search, opener, opening = _Search(round, budget), round.turn, round.house.opening_card
    try:
        found = search.after(opener, opening, (frozenset(),) * len(SUITS))
    except OverBudget:
        return None
    return found._replace(line=(opening, *found.line)) if opener == SEAT else found


def total_of(level: str, deal: Deal) -> int:
    """What an AI takes in the player's seat."""
    totals = [0] * RULES.seats
    for number in range(1, len(deal.numbers) + 1):
        round = deal.round(number)
        while not round.over:
            round = _taken_by(level if round.turn == SEAT else OPPONENT, round, totals)
        totals = [total + penalty for total, penalty in zip(totals, round.penalties, strict=True)]
    return totals[SEAT]


def best_choices(deal: Deal, number: int) -> Iterator[tuple[Round, Card | None]]:
    """Each position of a round's best line in which there is a choice, with its card, and then the end."""
    round, line = deal.round(number), iter(deal.lines[number - 1])
    while not round.over:
        if round.turn != SEAT or not round.playable:
            round = _taken_by(OPPONENT, round, [0] * RULES.seats)
            continue
        card = next(line)
        if len(round.playable) > 1:
            yield round, card
        round = round.play(SEAT, card)
    yield round, None


def _taken_by(level: str, round: Round, totals: list[int]) -> Round:
    if not round.playable:
        return round.play(round.turn, None)
    hand = round.hands[round.turn]
    return round.play(
        round.turn, ai.choose(level, hand, round.history, round.turn, totals, target=RULES.ai_target)
    )


class _Search:
    """Medium's card follows from its hand and the table alone, so the cards down are a whole position."""

    def __init__(self, round: Round, budget: int) -> None:
        self._round, self._budget = round, budget
        self._hands = [frozenset(hand) for hand in round.dealt]
        self._known: dict[Down, Prospects] = {}
        self._in_suit = cache(self._look_at_suit)

    def after(self, seat: int, card: Card, down: Down) -> Prospects:
        """Play that card, and then the opponents' up to the player's next."""
        while True:
            index = SUITS.index(suit(card))
            down = (*down[:index], down[index] | {card}, *down[index + 1 :])
            if not any(self._in_suit(seat, each, cards)[0] for each, cards in zip(SUITS, down, strict=True)):
                penalty = sum(map(self._round.house.points, self._hands[SEAT].difference(*down)))
                return Prospects({penalty: 1}, penalty, ())
            offers: list[tuple[float, Card]] = []
            while not offers:
                seat = (seat + 1) % len(self._hands)
                for each, cards in zip(SUITS, down, strict=True):
                    offers += self._in_suit(seat, each, cards)[1]
            if seat == SEAT:
                return self._known.get(down) or self._choose([card for _, card in offers], down)
            card = min(offers)[1]

    def _choose(self, cards: list[Card], down: Down) -> Prospects:
        if len(self._known) >= self._budget:
            raise OverBudget
        futures, chances = (
            {card: self.after(SEAT, card, down) for card in cards},
            defaultdict[int, float](float),
        )
        for future in futures.values():
            for penalty, chance in future.chances.items():
                chances[penalty] += chance / len(cards)
        card = min(cards, key=lambda each: futures[each].best)
        self._known[down] = Prospects(chances, futures[card].best, (card, *futures[card].line))
        return self._known[down]

    def _look_at_suit(
        self, seat: int, of: str, down: frozenset[Card]
    ) -> tuple[bool, list[tuple[float, Card]]]:
        """Whether the seat holds any of it, and the cards that fit, each with Medium's dislike of it."""
        house, held = self._round.house, [card for card in self._hands[seat] - down if suit(card) == of]
        fitting = house.playable(held, down | {house.opening_card})
        return bool(held), [(-tips.worth(card, held), card) for card in sorted(fitting)]
