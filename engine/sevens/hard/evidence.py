"""What the table has shown about the three hidden hands."""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK
from engine.errors import Unreadable
from engine.sevens.hard.bits import ALL_CARDS, INDEX, SEATS, bits_of, open_slots
from engine.sevens.view import View

HAND_SIZE = len(DECK) // SEATS
OTHERS = range(1, SEATS)
_GROUPS = [group for size in OTHERS for group in combinations(OTHERS, size)]


class Evidence(NamedTuple):
    """Seats are counted from the viewer, who is 0."""

    down: int
    played: NDArray[np.int64]
    """For each seat, the set of cards that it has played."""
    lacks: NDArray[np.int64]
    """For each seat, the cards that its passes rule out."""
    plays: NDArray[np.int64]
    """For each seat and each of its plays, the card's index and the slots then open. Zeros follow."""


def read(view: View) -> Evidence:
    down = 0
    played, lacks = [0] * SEATS, [0] * SEATS
    plays = np.zeros((SEATS, HAND_SIZE, 2), np.int64)
    counts = [0] * SEATS
    for seat, card in view.history:
        other = (seat - view.seat) % SEATS
        if card is None:
            lacks[other] |= open_slots(down) if down else 0
            continue
        if played[other].bit_count() == HAND_SIZE - 1:
            raise Unreadable(f"the round is over: seat {seat} has played every card")
        # The opening card is forced, so it tells nothing.
        if down:
            plays[other, counts[other]] = INDEX[card], open_slots(down)
            counts[other] += 1
        played[other] |= 1 << INDEX[card]
        down |= 1 << INDEX[card]
    return Evidence(down, np.array(played, np.int64), np.array(lacks, np.int64), plays)


def possible_hands(view: View, evidence: Evidence) -> NDArray[np.int64]:
    """One deal of the unseen cards that agrees with every pass and every seat's card count."""
    hands = [bits_of(view.hand), *(0 for _ in OTHERS)]
    lacks: list[int] = evidence.lacks.tolist()
    room = [HAND_SIZE - played.bit_count() for played in evidence.played.tolist()]
    unseen = ALL_CARDS & ~evidence.down & ~hands[0]
    if len(view.hand) != room[0]:
        raise Unreadable(f"the history leaves seat {view.seat} {room[0]} cards, not {len(view.hand)}")
    if not _can_be_dealt(unseen, room, lacks):
        raise Unreadable("no deal agrees with the passes in the history")
    ruled_out_somewhere = lacks[1] | lacks[2] | lacks[3]
    while unseen:
        constrained = unseen & ruled_out_somewhere
        pool = constrained or unseen
        card = pool & -pool
        unseen ^= card
        for seat in sorted(OTHERS, key=room.__getitem__, reverse=True):
            if room[seat] and not card & lacks[seat]:
                room[seat] -= 1
                if not constrained or _can_be_dealt(unseen, room, lacks):
                    hands[seat] |= card
                    break
                room[seat] += 1
    return np.array(hands, np.int64)


def _can_be_dealt(cards: int, room: list[int], lacks: list[int]) -> bool:
    """Hall's condition: every group of seats can be filled from the cards that its members may hold."""
    for group in _GROUPS:
        allowed = needed = 0
        for seat in group:
            allowed |= cards & ~lacks[seat]
            needed += room[seat]
        if allowed.bit_count() < needed:
            return False
    return True
