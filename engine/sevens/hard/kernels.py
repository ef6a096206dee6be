"""The compiled loops. They share a file because Numba's cache misses changes to a callee in another."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from engine.cards import DECK
from engine.sevens.hard import bits
from engine.sevens.hard.styles import STYLES
from engine.sevens.rules import SEATS, points
from engine.sevens.view import BEHIND

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]
Dice: TypeAlias = NDArray[np.uint64]
"""One word of random state. Each caller brings its own, so threads share nothing."""
Function = TypeVar("Function", bound=Callable[..., Any])

SLIP = np.float32(0.04)
"""The chance that a seat of any style plays any card, so that no play is taken as impossible."""
SAME_STYLE = 0.5
"""The chance that the other seats all play alike, as the AI seats of one table do."""
STEPS_PER_DEAL = 6

_POINTS = np.zeros(64, np.int64)
_WITH_BEHIND = np.zeros(64, np.int64)
for _card in DECK:
    _POINTS[bits.INDEX[_card]] = points(_card)
    _WITH_BEHIND[bits.INDEX[_card]] = bits.bits_of((_card, *BEHIND[_card]))


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(nogil=True, cache=True, fastmath=True, error_model="numpy")(function))


def helper(function: Function) -> Function:
    """For functions that allocate nothing: without reference counts, passing them an array is free."""
    options = {"_nrt": False, "forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(fastmath=True, error_model="numpy", **options)(function))


open_slots = helper(bits.open_slots)


@helper
def roll(dice: Dice) -> float:
    """A number from 0 up to 1, from the top bits of a 64-bit linear congruential generator."""
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return float(np.int64(dice[0] >> np.uint64(32))) / 2.0**32


@helper
def lowest(cards: int) -> int:
    return trailing_zeros(cards)  # type: ignore[no-any-return]


@helper
def pattern(hand: int, card: int) -> int:
    return int((hand & _WITH_BEHIND[card]) >> (card & -bits.SUIT_WIDTH))


@helper
def penalty(hand: int) -> int:
    total = 0
    while hand:
        total += _POINTS[lowest(hand)]
        hand &= hand - 1
    return total


@helper
def _explain(dealt: int, plays: Ints, appetites: Floats, fit: Floats, offered: Floats) -> None:
    """Set `fit` to each style's chance of making a seat's plays with the hand `dealt`."""
    for style in range(STYLES):
        fit[style] = 1
    for turn in range(len(plays)):
        card, slots = plays[turn, 0], plays[turn, 1]
        if not slots:
            break
        rest = dealt & slots & ~(1 << card)
        if not rest:
            continue
        chosen = pattern(dealt, card)
        for style in range(STYLES):
            offered[style] = appetites[chosen, style]
        choices = 1
        while rest:
            declined = pattern(dealt, lowest(rest))
            for style in range(STYLES):
                offered[style] += appetites[declined, style]
            choices += 1
            rest &= rest - 1
        slip = SLIP / np.float32(choices)
        for style in range(STYLES):
            fit[style] *= (np.float32(1) - SLIP) * (appetites[chosen, style] / offered[style]) + slip


@helper
def _likelihoods(fits: Floats) -> tuple[float, float]:
    """The chance of all the plays seen if the seats play alike, and if each has a style of its own."""
    alike = first = second = third = 0.0
    for style in range(STYLES):
        a, b, c = np.float64(fits[1, style]), np.float64(fits[2, style]), np.float64(fits[3, style])
        alike += a * b * c
        first += a
        second += b
        third += c
    return SAME_STYLE * alike / STYLES, (1 - SAME_STYLE) * first * second * third / STYLES**3


@helper
def _draw_style(fits: Floats, first: int, last: int, dice: Dice, chances: NDArray[np.float64]) -> int:
    """A style, in proportion to how well it fits the seats from `first` to `last`."""
    for style in range(STYLES):
        chances[style] = 1.0
    for seat in range(first, last + 1):
        for style in range(STYLES):
            chances[style] *= fits[seat, style]
    left = 0.0
    for style in range(STYLES):
        left += chances[style]
    left *= roll(dice)
    for style in range(STYLES - 1):
        left -= chances[style]
        if left < 0:
            return style
    return STYLES - 1


@compiled
def sample_deals(
    hands: Ints, played: Ints, lacks: Ints, plays: Ints, appetites: Floats, dice: Dice, count: int
) -> tuple[Ints, Ints]:
    """Draw `count` deals, and a style for each other seat, in proportion to how well they explain the round.

    This is a Metropolis walk from `hands`, which it leaves at the last deal.
    """
    deals, styles = np.empty((count, SEATS), np.int64), np.empty((count, SEATS), np.int64)
    fits, trial_fits = np.empty((SEATS, STYLES), np.float32), np.empty((SEATS, STYLES), np.float32)
    offered, chances = np.empty(STYLES, np.float32), np.empty(STYLES, np.float64)
    held, sizes = np.empty((SEATS, len(DECK)), np.int64), np.empty(SEATS, np.int64)
    trial, picks = np.empty(SEATS, np.int64), np.empty(SEATS, np.int64)
    _walk(
        hands,
        played,
        lacks,
        plays,
        appetites,
        dice,
        deals,
        styles,
        fits,
        trial_fits,
        offered,
        chances,
        held,
        sizes,
        trial,
        picks,
    )
    return deals, styles


@helper
def _walk(
    hands,
    played,
    lacks,
    plays,
    appetites,
    dice,
    deals,
    styles,
    fits,
    trial_fits,
    offered,
    chances,
    held,
    sizes,
    trial,
    picks,
):
    for seat in range(1, SEATS):
        sizes[seat], rest = 0, hands[seat]
        while rest:
            held[seat, sizes[seat]] = rest & -rest
            sizes[seat] += 1
            rest &= rest - 1
        _explain(hands[seat] | played[seat], plays[seat], appetites, fits[seat], offered)
    alike, apart = _likelihoods(fits)
    for deal in range(len(deals)):
        for _ in range(STEPS_PER_DEAL):
            # Two seats swap a card, or all three pass one on: passes can make every swap impossible.
            a = 1 + int(3 * roll(dice))
            b = 1 + (a + int(2 * roll(dice))) % 3
            c = 6 - a - b
            i, j, k = int(sizes[a] * roll(dice)), int(sizes[b] * roll(dice)), int(sizes[c] * roll(dice))
            x, y, z = held[a, i], held[b, j], held[c, k]
            x, y, z = (y, x, z) if roll(dice) < 0.75 else (y, z, x)
            if x & lacks[a] or y & lacks[b] or z & lacks[c]:
                continue
            trial[a], trial[b] = hands[a] ^ held[a, i] ^ x, hands[b] ^ held[b, j] ^ y
            trial[c] = hands[c] ^ held[c, k] ^ z
            for seat in range(1, SEATS):
                if trial[seat] != hands[seat]:
                    _explain(trial[seat] | played[seat], plays[seat], appetites, trial_fits[seat], offered)
                else:
                    for style in range(STYLES):
                        trial_fits[seat, style] = fits[seat, style]
            trial_alike, trial_apart = _likelihoods(trial_fits)
            if roll(dice) * (alike + apart) < trial_alike + trial_apart:
                alike, apart = trial_alike, trial_apart
                fits, trial_fits = trial_fits, fits
                held[a, i], held[b, j], held[c, k] = x, y, z
                hands[1], hands[2], hands[3] = trial[1], trial[2], trial[3]
        shared = _draw_style(fits, 1, 3, dice, chances) if roll(dice) * (alike + apart) < alike else -1
        deals[deal, 0], styles[deal, 0] = hands[0], 0
        for seat in range(1, SEATS):
            deals[deal, seat] = hands[seat]
            styles[deal, seat] = shared if shared >= 0 else _draw_style(fits, seat, seat, dice, chances)


@helper
def styled_card(hand: int, legal: int, appetites: Floats, style: int, luck: float) -> int:
    total, rest = 0.0, legal
    while rest:
        total += appetites[pattern(hand, lowest(rest)), style]
        rest &= rest - 1
    left = luck * total
    while True:
        card = lowest(legal)
        legal &= legal - 1
        left -= appetites[pattern(hand, card), style]
        if left < 0 or not legal:
            return card


@helper
def finish_round(hands: Ints, down: int, card: int, styles: Ints, appetites: Floats, dice: Dice) -> None:
    """Seat 0 plays `card`, and all play on until one is out. `hands` is left with what they then hold."""
    seat = 0
    while True:
        hands[seat] ^= 1 << card
        down |= 1 << card
        if not hands[seat]:
            return
        slots, legal, luck = open_slots(down), 0, 0.0
        while not legal:
            seat = (seat + 1) & (SEATS - 1)
            legal, luck = hands[seat] & slots, roll(dice)
        if not legal & (legal - 1):
            card = lowest(legal)
        else:
            card = styled_card(hands[seat], legal, appetites, styles[seat] if seat else STYLES - 1, luck)


@compiled
def play_out(deals: Ints, styles: Ints, down: int, cards: Ints, appetites: Floats, dice: Dice) -> Ints:
    """The four penalties after each of `cards` in each deal."""
    penalties = np.empty((len(cards), len(deals), SEATS), np.int64)
    hands = np.empty(SEATS, np.int64)
    for deal in range(len(deals)):
        # Every card meets the same luck, so the differences between them are far less noisy.
        luck = dice[0]
        for option in range(len(cards)):
            dice[0] = luck
            for seat in range(SEATS):
                hands[seat] = deals[deal, seat]
            finish_round(hands, down, cards[option], styles[deal], appetites, dice)
            for seat in range(SEATS):
                penalties[option, deal, seat] = penalty(hands[seat])
    return penalties
