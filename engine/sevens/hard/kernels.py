"""The compiled loops. `engine/compiled_cache.py` has them compiled again when anything they import changes.

Seats are counted from the one that is choosing, which is 0.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numpy.typing import NDArray

from engine.cards import DECK, SUITS
from engine.sevens.hard import bits
from engine.sevens.hard.evidence import LARGEST_HAND, Evidence
from engine.sevens.hard.house import HouseData
from engine.sevens.hard.instinct import ARM_STATES, COUNT_ROWS, COUNT_STATES, SCORE_ROWS
from engine.sevens.hard.lanes import (
    Lanes,
    at_least_zero,
    compiled_only,
    load,
    spread,
    store,
    total,
    with_first,
)
from engine.sevens.hard.styles import MEDIUM_WEIGHT, STYLES
from engine.sevens.rules import TABLE_SIZES

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]
Dice: TypeAlias = NDArray[np.uint64]
"""One word of random state. Each caller brings its own, so threads share nothing."""
Function = TypeVar("Function", bound=Callable[..., Any])

SLIP = 0.04
"""The chance that a seat of any style plays just any card, so that no play is taken as impossible."""
MEDIUM_SLIP = 0.01
"""Medium never slips, but the walk must be able to cross deals in which it would have."""
SAME_STYLE = 0.5
"""The chance that the other seats all play alike, as the AI seats of one table do."""
STEPS_PER_DEAL = (4, 4, 6, 8, 10)
"""Of the walk, at each size of table. More hands take more steps to change as much."""
TREE_ROWS, TREE_COLUMNS = 1 << 16, 3
_VISITS, _TRIES, _COST = range(TREE_COLUMNS)
VISITS_TO_BRANCH = 20
EXPLORATION = 8
"""In penalty points."""
_SCRAMBLE = 0x2545F4914F6CDD1D
SEVEN_BIT = bits.INDEX["7C"]
_HEADROOM = (1e15, 1e10, 3e7, 1e6, 1e5)
"""At each size of table, keeps the product of the other seats' small chances within a float32."""
_FEWEST_SEATS, _CARDS = TABLE_SIZES[0], len(DECK)

DONE = -1
"""In place of a card's index: the seat does not play on."""

# Without reference counts (_nrt) passing an array costs nothing. In return, no kernel can allocate one.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls."""
    return cast(Function, numba.njit(nogil=True, cache=True, **_OPTIONS)(function))


def inner(function: Function) -> Function:
    """Compile a function that only compiled code may call."""
    options = {**_OPTIONS, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(forceinline=True, **options)(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def declare(_typing: Any, _cards: Any) -> Any:
        return numba.int64(numba.int64), lambda _context, builder, _signature, args: emit(builder, args[0])

    return compiled_only(declare)


size = _instruction(lambda builder, cards: builder.ctpop(cards))
lowest = _instruction(lambda builder, cards: builder.cttz(cards, ir.Constant(ir.IntType(1), 1)))
open_slots = inner(bits.open_slots)


@inner
def roll(dice: Dice) -> float:
    """A number from 0 up to 1, from the top bits of a 64-bit linear congruential generator."""
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return float(np.int64(dice[0] >> np.uint64(32))) / 2.0**32


@inner
def pattern(house: HouseData, hand: int, card: int) -> int:
    """The card's row in the table of appetites."""
    row: int = (hand & house.with_behind[card]) >> (card & -bits.SUIT_WIDTH)
    return row


@inner
def penalty(house: HouseData, hand: int) -> int:
    owed = 0
    while hand:
        owed += house.points[lowest(hand)]
        hand &= hand - 1
    return owed


@inner
def medium_weight(seats: int) -> int:
    return MEDIUM_WEIGHT[seats - _FEWEST_SEATS]


@inner
def mediums_card(house: HouseData, hand: int, legal: int) -> int:
    best, best_worth = 0, -np.inf
    while legal:
        card = lowest(legal)
        is_last = size(hand >> (card & -bits.SUIT_WIDTH) & bits.PATTERNS - 1) == 1
        worth = house.medium_worths[int(is_last), pattern(house, hand, card)]
        if worth > best_worth:
            best, best_worth = card, worth
        legal &= legal - 1
    return best


# Sampling the hidden hands


@inner
def _fit(house: HouseData, seen: Evidence, seat: int, hand: int, appetites: Floats) -> Lanes:
    """Each style's chance of making the seat's plays if it holds `hand` now, up to a common factor."""
    seats, headroom = len(seen.played), _HEADROOM[len(seen.played) - _FEWEST_SEATS]
    dealt, fit, mediums_fit = hand | seen.played[seat], spread(headroom), headroom
    for turn in range(LARGEST_HAND):
        card, slots, down = seen.plays[seat, turn, 0], seen.plays[seat, turn, 1], seen.plays[seat, turn, 2]
        if not slots:
            break
        declined = dealt & slots & ~(1 << card)
        if declined:
            if medium_weight(seats) and mediums_card(house, dealt & ~down, dealt & slots) != card:
                mediums_fit *= MEDIUM_SLIP
            slip = spread(SLIP / (1 + size(declined)))
            chosen = offered = load(appetites, pattern(house, dealt, card))
            while declined:
                offered += load(appetites, pattern(house, dealt, lowest(declined)))
                declined &= declined - 1
            fit *= spread(1 - SLIP) * (chosen / offered) + slip
    return with_first(fit, mediums_fit) if medium_weight(seats) else fit


@inner
def _weighed(fit: Lanes, seats: int) -> Lanes:
    """Each style's share of the chance, once it is counted how common the style is."""
    weight = medium_weight(seats) or 1
    return fit * (with_first(spread(1), weight) / spread(STYLES - 1 + weight))


@inner
def _likelihoods(
    fits: Floats, a: int, b: int, c: int, fit_a: Lanes, fit_b: Lanes, fit_c: Lanes
) -> tuple[float, float]:
    """The chance of the others' plays with one style for all, and with a style for each.

    Seats `a`, `b` and `c` have the fits given, and the rest those in `fits`.
    """
    seats, alike, apart = len(fits), fit_a * fit_b * fit_c, 1.0
    for fit in fit_a, fit_b, fit_c:
        apart *= total(_weighed(fit, seats))
    for seat in range(1, seats):
        if seat != a and seat != b and seat != c:
            alike *= load(fits, seat)
            apart *= total(_weighed(load(fits, seat), seats))
    return SAME_STYLE * total(_weighed(alike, seats)), (1 - SAME_STYLE) * apart


@inner
def _three_seats(others: int, dice: Dice) -> tuple[int, int, int]:
    """Three different hidden seats. Any three, in any order, are as likely.

    With only two, the third is seat 0, which keeps its cards and whose row of fits holds ones.
    """
    a = int(others * roll(dice))
    if others == 2:
        return 1 + a, 2 - a, 0
    pair = int((others - 1) * (others - 2) * roll(dice))
    to_b = 1 + pair // (others - 2)
    to_c = 1 + (to_b + pair % (others - 2)) % (others - 1)
    return 1 + a, 1 + (a + to_b) % others, 1 + (a + to_c) % others


@inner
def _ends_of_row(hands: Ints, seen: Evidence, forwards: bool) -> tuple[int, int]:
    """Who loses an extra card if the deal starts one seat later or earlier, and who gains it."""
    seats = len(hands)
    least, first = _CARDS // seats, 0
    for seat in range(seats):
        before = (seat or seats) - 1
        if size(hands[seat] | seen.played[seat]) > least == size(hands[before] | seen.played[before]):
            first = seat
    after = first + _CARDS % seats
    return (first, after % seats) if forwards else ((after - 1) % seats, (first or seats) - 1)


@inner
def _draw_style(fit: Lanes, scratch: Floats, luck: float) -> int:
    """A style, in proportion to its chance. Overwrites the first row of `scratch`."""
    chances = _weighed(fit, len(scratch))
    store(scratch, 0, chances)
    left = luck * total(chances)
    for style in range(STYLES - 1):
        left -= scratch[0, style]
        if left < 0:
            return style
    return STYLES - 1


@inner
def _joint_fit(fits: Floats) -> Lanes:
    joint = load(fits, 1)
    for seat in range(2, len(fits)):
        joint *= load(fits, seat)
    return joint


@inner
def _move_extra_card(
    house: HouseData,
    hands: Ints,
    seen: Evidence,
    appetites: Floats,
    dice: Dice,
    held: Ints,
    fits: Floats,
    alike: float,
    apart: float,
) -> tuple[float, float]:
    """A step of the walk that changes which seat was dealt first. Returns the likelihoods after it."""
    a, b = _ends_of_row(hands, seen, roll(dice) < 0.5)
    size_a, size_b = size(hands[a]), size(hands[b])
    i = int(size_a * roll(dice))
    if not a or not b or size_a == 1 or held[a, i] & seen.lacks[b]:
        return alike, apart
    card, c = held[a, i], 1
    while c in (a, b):
        c = (c + 1) % len(hands)
    fit_a, fit_b = (
        _fit(house, seen, a, hands[a] ^ card, appetites),
        _fit(house, seen, b, hands[b] ^ card, appetites),
    )
    new_alike, new_apart = _likelihoods(fits, a, b, c, fit_a, fit_b, load(fits, c))
    # The step back would pick this card from a hand of another size.
    if roll(dice) * (alike + apart) * (size_b + 1) >= (new_alike + new_apart) * size_a:
        return alike, apart
    hands[a] ^= card
    hands[b] ^= card
    held[a, i], held[b, size_b] = held[a, size_a - 1], card
    store(fits, a, fit_a)
    store(fits, b, fit_b)
    return new_alike, new_apart


@kernel
def sample_deals(
    house: HouseData,
    hands: Ints,
    seen: Evidence,
    appetites: Floats,
    dice: Dice,
    held: Ints,
    fits: Floats,
    deals: Ints,
    styles: Ints,
) -> None:
    """Fill `deals`, and `styles` for their seats, in proportion to how well they explain the round.

    This is a Metropolis walk that moves `hands` along. `held` (the hands as lists, to pick a card from)
    and `fits` (each seat's `_fit`) are scratch space.
    """
    seats = len(hands)
    for seat in range(seats):
        rest = hands[seat]
        for place in range(size(rest)):
            held[seat, place] = rest & -rest
            rest &= rest - 1
        store(fits, seat, _fit(house, seen, seat, hands[seat], appetites) if seat else spread(1))
    alike, apart = _likelihoods(fits, 1, 2, 3 % seats, load(fits, 1), load(fits, 2), load(fits, 3 % seats))

    for deal in range(len(deals)):
        store(fits, 0, spread(1))
        if _CARDS % seats:
            alike, apart = _move_extra_card(house, hands, seen, appetites, dice, held, fits, alike, apart)
        for _ in range(STEPS_PER_DEAL[seats - _FEWEST_SEATS]):
            a, b, c = _three_seats(seats - 1, dice)
            i, j = int(size(hands[a]) * roll(dice)), int(size(hands[b]) * roll(dice))
            k = int(size(hands[c]) * roll(dice))
            # Mostly two seats swap. Now and then all three pass a card on, as passes can bar every swap.
            swap = roll(dice) < 0.85 or not c
            to_a = held[b, j]
            to_b, to_c = (held[a, i], held[c, k]) if swap else (held[c, k], held[a, i])
            if to_a & seen.lacks[a] | to_b & seen.lacks[b] | to_c & seen.lacks[c]:
                continue
            hand_a, hand_b = hands[a] ^ held[a, i] ^ to_a, hands[b] ^ held[b, j] ^ to_b
            hand_c = hands[c] ^ held[c, k] ^ to_c
            fit_a, fit_b = _fit(house, seen, a, hand_a, appetites), _fit(house, seen, b, hand_b, appetites)
            fit_c = load(fits, c) if swap else _fit(house, seen, c, hand_c, appetites)
            new_alike, new_apart = _likelihoods(fits, a, b, c, fit_a, fit_b, fit_c)
            if roll(dice) * (alike + apart) < new_alike + new_apart:
                alike, apart = new_alike, new_apart
                hands[a], hands[b], hands[c] = hand_a, hand_b, hand_c
                held[a, i], held[b, j], held[c, k] = to_a, to_b, to_c
                store(fits, a, fit_a)
                store(fits, b, fit_b)
                store(fits, c, fit_c)

        same = roll(dice) * (alike + apart) < alike
        shared = _draw_style(_joint_fit(fits), fits, roll(dice)) if same else 0
        deals[deal, 0], styles[deal, 0] = hands[0], 0
        for seat in range(1, seats):
            deals[deal, seat] = hands[seat]
            styles[deal, seat] = shared if same else _draw_style(load(fits, seat), fits, roll(dice))


# Playing a round out


@inner
def styled_card(
    house: HouseData, hand: int, legal: int, appetites: Floats, style: int, seats: int, luck: float
) -> int:
    """A legal card, in proportion to the style's appetite for it."""
    if style == 0 and medium_weight(seats):
        return mediums_card(house, hand, legal)
    offered, rest = 0.0, legal
    while rest:
        offered += appetites[pattern(house, hand, lowest(rest)), style]
        rest &= rest - 1
    left = luck * offered
    while True:
        card = lowest(legal)
        legal &= legal - 1
        left -= appetites[pattern(house, hand, card), style]
        if left < 0 or not legal:
            return card


@inner
def arm_row(hand: int, down: int, suit: int, upper: bool) -> int:
    """An arm's state: the own cards in it, under a 1 that marks how many cards it still has."""
    own, gone = hand >> suit * bits.SUIT_WIDTH, down >> suit * bits.SUIT_WIDTH
    if upper:
        return ARM_STATES // 2 + ((0x80 | own >> SEVEN_BIT & 0x7F) >> size(gone >> SEVEN_BIT & 0x7F))
    return (~gone & 0x7F) + 1 | own & 0x7F


@inner
def count_row(hands: Ints, seat: int) -> int:
    share = COUNT_STATES // len(hands)
    return COUNT_ROWS + seat * share + min(size(hands[seat]), share - 1)


@inner
def perceive(hands: Ints, down: int, weights: Floats) -> Lanes:
    """The network's hidden units for seat 0. Of the other hands it sees only the sizes."""
    hidden = spread(0)
    for suit in range(len(SUITS)):
        hidden += load(weights, arm_row(hands[0], down, suit, False))
        hidden += load(weights, arm_row(hands[0], down, suit, True))
    for seat in range(len(hands)):
        hidden += load(weights, count_row(hands, seat))
    return at_least_zero(hidden)


@inner
def score_rows(house: HouseData, hand: int, down: int, card: int) -> tuple[int, int]:
    """The rows that score a card: that of the arm it leads, twice, or those of both arms if it leads both."""
    suit, place = card // bits.SUIT_WIDTH, card % bits.SUIT_WIDTH
    first, second = (
        arm_row(hand, down, suit, place > SEVEN_BIT),
        arm_row(hand, down, suit, place > SEVEN_BIT - house.to_eight),
    )
    return SCORE_ROWS + first, SCORE_ROWS + second


@inner
def appeal(house: HouseData, hidden: Lanes, hand: int, down: int, card: int, weights: Floats) -> float:
    first, second = score_rows(house, hand, down, card)
    return float(total(hidden * (load(weights, first) + load(weights, second))))


@inner
def instinctive_card(house: HouseData, hands: Ints, down: int, legal: int, weights: Floats) -> int:
    hidden, best, best_score = perceive(hands, down, weights), 0, -np.inf
    while legal:
        score = appeal(house, hidden, hands[0], down, lowest(legal), weights)
        if score > best_score:
            best, best_score = lowest(legal), score
        legal &= legal - 1
    return best


@inner
def node_of(line: int) -> int:
    """A line of play's row in the tree. A clash of rows only blurs an estimate."""
    return (line * _SCRAMBLE >> 44) & (TREE_ROWS - 1)


@inner
def branch_of(node: int, card: int) -> int:
    return (node * 131 + card * 977 + 1) & (TREE_ROWS - 1)


@inner
def promising_card(tree: Floats, node: int, legal: int) -> int:
    """UCT: an untried card, or else the one whose mean cost could be lowest."""
    best, lowest_bound = 0, np.inf
    while legal:
        card = lowest(legal)
        branch = branch_of(node, card)
        tries = tree[branch, _TRIES]
        if not tries:
            return card
        bound = tree[branch, _COST] / tries - EXPLORATION * np.sqrt(np.log(tree[node, _VISITS]) / tries)
        if bound < lowest_bound:
            best, lowest_bound = card, bound
        legal &= legal - 1
    return best


@inner
def finish_round(
    house: HouseData,
    hands: Ints,
    down: int,
    token: int,
    card: int,
    styles: Ints,
    appetites: Floats,
    weights: Floats,
    dice: Dice,
    tree: Floats,
    path: Ints,
) -> tuple[int, int]:
    """Seat 0 plays `card`, and all play on until one is out. `hands` is left with what they then hold.

    Seat 0 chooses from the tree where it has been often, and by instinct from there on. The tree is keyed
    by the cards played, which that seat would see. A seat that may play on does. Returns how many of the
    tree's branches are now in `path`, and who holds the token.
    """
    seat, line, depth, in_tree = 0, 0, 0, len(tree) > 0
    while True:
        played = 0 if card == DONE else 1 << card
        hands[seat] ^= played
        down |= played
        line = line * 1_000_003 + card * len(hands) + seat + 1
        if not hands[seat]:
            return depth, token
        slots = open_slots(down, house.to_eight)
        legal = hands[seat] & slots if played & house.plays_on_after else 0
        luck = roll(dice) if legal else 0.0
        while not legal:
            seat = seat + 1 if seat + 1 < len(hands) else 0
            legal, luck = hands[seat] & slots, roll(dice)
            token = token if legal else seat
        if size(legal) == 1:
            card = lowest(legal)
        elif seat:
            card = styled_card(house, hands[seat], legal, appetites, styles[seat], len(hands), luck)
        elif in_tree:
            node = node_of(line)
            tree[node, _VISITS] += 1
            in_tree = tree[node, _VISITS] >= VISITS_TO_BRANCH
            card = (
                promising_card(tree, node, legal)
                if in_tree
                else instinctive_card(house, hands, down, legal, weights)
            )
            path[depth] = branch_of(node, card)
            depth += 1
        else:
            card = instinctive_card(house, hands, down, legal, weights)


@kernel
def play_out(
    house: HouseData,
    deals: Ints,
    styles: Ints,
    down: int,
    token: int,
    cards: Ints,
    appetites: Floats,
    weights: Floats,
    dice: Dice,
    tree: Floats,
    path: Ints,
    penalties: Ints,
) -> None:
    """Fill in the penalties after each of `cards` in each deal, and grow the tree if it has rows."""
    for deal in range(len(deals)):
        # Every card meets the same luck, so the differences between them are far less noisy.
        luck = dice[0]
        for option in range(len(cards)):
            dice[0] = luck
            # The row holds the hands until it holds what they cost.
            row = penalties[option, deal]
            for seat in range(len(row)):
                row[seat] = deals[deal, seat]
            depth, holder = finish_round(
                house, row, down, token, cards[option], styles[deal], appetites, weights, dice, tree, path
            )
            everyones = 0
            for seat in range(len(row)):
                row[seat] = penalty(house, row[seat]) + house.token * (seat == holder)
                everyones += row[seat]
            for step in range(depth):
                tree[path[step], _TRIES] += 1
                tree[path[step], _COST] += row[0] - (everyones - row[0]) / (len(row) - 1)
