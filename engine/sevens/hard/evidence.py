"""What the table has shown about the hidden hands."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK
from engine.errors import Unreadable
from engine.sevens.hard.bits import ALL_CARDS, INDEX, bits_of, open_slots
from engine.sevens.hard.house import as_data
from engine.sevens.rules import TABLE_SIZES
from engine.sevens.view import View

LARGEST_HAND = -(-len(DECK) // TABLE_SIZES[0])


class Evidence(NamedTuple):
    """Seats are counted from the viewer, who is 0."""

    down: int
    played: NDArray[np.int64]
    """For each seat, the set of cards that it has played."""
    lacks: NDArray[np.int64]
    """For each seat, the cards that its passes rule out."""
    plays: NDArray[np.int64]
    """For each play of each seat, the card's index, the open slots and the cards down. Zeros follow."""
    token_holder: int
    """-1 while nobody has passed."""


@cache
def hand_sizes(seats: int) -> tuple[tuple[int, ...], ...]:
    """The ways to deal: the extra cards go to seats in a row, and a seat is not told where that starts.

    >>> hand_sizes(5)[:2]
    ((11, 11, 10, 10, 10), (10, 11, 11, 10, 10))
    """
    least, extra = divmod(len(DECK), seats)
    firsts = range(seats if extra else 1)
    return tuple(tuple(least + ((seat - first) % seats < extra) for seat in range(seats)) for first in firsts)


def read(view: View) -> Evidence:
    down, seats = 0, view.seats
    played, lacks, counts = [0] * seats, [0] * seats, [0] * seats
    plays = np.zeros((seats, LARGEST_HAND, 3), np.int64)
    most = max(hand_sizes(seats)[0])
    house, to_eight = view.house, as_data(view.house).to_eight
    for turn, (seat, card) in enumerate(view.history):
        other = (seat - view.seat) % seats
        if card is None:
            lacks[other] |= (
                open_slots(down, to_eight) if down and not house.is_done(view.history, turn) else 0
            )
            continue
        if played[other].bit_count() == most - 1:
            raise Unreadable(f"the round is over: seat {seat} has played every card")
        # The opening card is forced, so it tells nothing.
        if down:
            plays[other, counts[other]] = INDEX[card], open_slots(down, to_eight), down
            counts[other] += 1
        played[other] |= 1 << INDEX[card]
        down |= 1 << INDEX[card]
    holder = house.token_holder(view.history)
    token = -1 if holder is None else (holder - view.seat) % seats
    return Evidence(down, np.array(played, np.int64), np.array(lacks, np.int64), plays, token)


def possible_hands(view: View, evidence: Evidence) -> NDArray[np.int64]:
    """One deal of the unseen cards that agrees with every pass and with how many cards each seat played."""
    own = bits_of(view.hand)
    lacks: list[int] = evidence.lacks.tolist()
    unseen = ALL_CARDS & ~evidence.down & ~own
    for room in _card_counts(view, evidence):
        if _can_be_dealt(unseen, room, lacks):
            return np.array([own, *_dealt(unseen, room, lacks)], np.int64)
    raise Unreadable("no deal agrees with the passes in the history")


def _card_counts(view: View, evidence: Evidence) -> list[list[int]]:
    """How many cards each seat may hold now."""
    gone = [played.bit_count() for played in evidence.played.tolist()]
    ways = [[size - out for size, out in zip(sizes, gone, strict=True)] for sizes in hand_sizes(view.seats)]
    if len(view.hand) not in (expected := sorted({counts[0] for counts in ways} - {0})):
        raise Unreadable(
            f"at {view.seats} seats the history leaves seat {view.seat} "
            f"{' or '.join(map(str, expected))} cards, not {len(view.hand)}"
        )
    if open_ways := [counts for counts in ways if counts[0] == len(view.hand) and all(counts)]:
        return open_ways
    raise Unreadable("the round is over: whoever was dealt first, a seat has played every card")


def _dealt(cards: int, room: list[int], lacks: list[int]) -> list[int]:
    """The other seats' hands. Uses up `room`."""
    others, hands = range(1, len(room)), [0] * len(room)
    ruled_out_somewhere = 0
    for seat in others:
        ruled_out_somewhere |= lacks[seat]
    while cards:
        constrained = cards & ruled_out_somewhere
        pool = constrained or cards
        card = pool & -pool
        cards ^= card
        for seat in sorted(others, key=room.__getitem__, reverse=True):
            if room[seat] and not card & lacks[seat]:
                room[seat] -= 1
                if not constrained or _can_be_dealt(cards, room, lacks):
                    hands[seat] |= card
                    break
                room[seat] += 1
    return hands[1:]


def _can_be_dealt(cards: int, room: list[int], lacks: list[int]) -> bool:
    """Hall's condition: every group of seats can be filled from the cards that its members may hold."""
    others = range(1, len(room))
    for size in others:
        for group in combinations(others, size):
            allowed = needed = 0
            for seat in group:
                allowed |= cards & ~lacks[seat]
                needed += room[seat]
            if allowed.bit_count() < needed:
                return False
    return True
