"""What one seat knows when it is its turn. Every AI decision starts from this and nothing else."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.cards import Card
from engine.errors import Unreadable
from engine.sevens.rules import STANDARD, TABLE_SIZES, House, Turn, cards_down


@dataclass(frozen=True)
class View:
    hand: tuple[Card, ...]
    history: tuple[Turn, ...]
    seat: int
    totals: tuple[int, ...]
    target: int
    house: House = STANDARD.house

    @classmethod
    def of(
        cls,
        hand: Iterable[Card],
        history: Iterable[Turn],
        seat: int,
        totals: Sequence[int],
        target: int,
        house: House = STANDARD.house,
    ) -> "View":
        """Check the arguments and put them in one form, so that equal positions are equal views."""
        turns = tuple((int(who), card) for who, card in history)
        view = cls(tuple(sorted(hand)), turns, int(seat), tuple(map(int, totals)), int(target), house)
        seen = [*view.hand, *(card for _, card in turns if card is not None)]
        if strange := [card for card in seen if card not in house.behind]:
            raise Unreadable(f"{strange[0]!r} is not a card")
        if len(set(seen)) < len(seen):
            raise Unreadable(f"{max(seen, key=seen.count)} appears twice in the hand and the history")
        if (seats := view.seats) not in TABLE_SIZES:
            raise Unreadable(
                f"expected {TABLE_SIZES[0]} to {TABLE_SIZES[-1]} totals, one for each seat, got {seats}"
            )
        if any(who not in range(seats) for who in (view.seat, *(who for who, _ in turns))):
            raise Unreadable(f"with {seats} totals, seats are numbered 0 to {seats - 1}")
        if house.plays_on(turns) and turns[-1][0] != view.seat:
            raise Unreadable(f"the turn is still seat {turns[-1][0]}'s, which may play on")
        if not (view.playable or house.plays_on(turns)):
            raise ValueError(f"seat {seat} has no playable card and must pass")
        return view

    @property
    def seats(self) -> int:
        return len(self.totals)

    @cached_property
    def playable(self) -> list[Card]:
        return self.house.playable(self.hand, cards_down(self.history))

    @cached_property
    def options(self) -> list[Card | None]:
        return self.house.options(self.hand, self.history)

    @cached_property
    def seed(self) -> int:
        """63 bits that follow from the position, so that an undo or a restart cannot re-roll a move."""
        position = repr((self.hand, self.history, self.seat, self.totals, self.target))
        return int.from_bytes(hashlib.sha256(position.encode()).digest()[:8]) >> 1

    def own_behind(self, card: Card) -> list[Card]:
        return [other for other in self.house.behind[card] if other in self.hand]

    def others_behind(self, card: Card) -> int:
        """How many of the other seats' cards wait for this one."""
        return len(self.house.behind[card]) - len(self.own_behind(card))
