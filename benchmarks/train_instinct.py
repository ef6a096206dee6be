"""Train the network that plays Hard's own seat in its playouts, and write its weights.

    python -m benchmarks.train_instinct --seats 4

Seat 0 plays rounds against the styles of `engine.sevens.hard.styles`. At each of its choices every
playable card is played out, and a policy gradient step moves the network towards those that did better.
"""

import argparse
import math
from pathlib import Path
from typing import NamedTuple

import numba
import numpy as np
from tqdm import tqdm

from engine.cards import DECK, SUITS
from engine.sevens.hard import bits, instinct, kernels, styles
from engine.sevens.hard.evidence import hand_sizes
from engine.sevens.hard.house import HouseData, as_data
from engine.sevens.hard.instinct import SCORE_ROWS, UNITS
from engine.sevens.hard.kernels import SAME_STYLE, Dice, Floats, Ints, inner, lowest, roll, size
from engine.sevens.hard.lanes import Lanes, load, spread, store
from engine.sevens.hard.styles import MEDIUM_WEIGHT, STYLES
from engine.sevens.rules import HOUSES, STANDARD, TABLE_SIZES, House

ROUNDS_PER_STEP = 500
STEPS_PER_REFRESH = 100
"""How often the opponents that copy the network catch up with it."""
LEARNING_RATE = 0.02
SOFTNESS = 0.2
"""The entropy bonus in penalty points. It keeps close choices open long enough to be told apart."""
DECAY = 0.01
MOST_PLAYABLE = 8
CARD_BITS = np.array([1 << bits.INDEX[card] for card in DECK])


@inner
def ground_lost(house: HouseData, hands: Ints, token: int) -> float:
    others = 0
    for seat in range(1, len(hands)):
        others |= hands[seat]
    own = kernels.penalty(house, hands[0]) + house.token * (token == 0)
    return own - (kernels.penalty(house, others) + house.token * (token > 0)) / (len(hands) - 1)


class Lesson(NamedTuple):
    """The network being trained, its opponents, and scratch space."""

    house: HouseData
    opening: int
    weights: Floats
    gradient: Floats
    habits: Floats
    habit_gradient: Floats
    appetites: Floats
    dice: Dice
    hands: Ints
    costs: Floats
    chances: Floats
    units: Floats


@inner
def add(rows: Floats, row: int, change: Lanes) -> None:
    store(rows, row, load(rows, row) + change)


@inner
def imitate(lesson: Lesson, hand: int, legal: int, card: int) -> None:
    """Add the gradient that makes the habits more likely to pick the card that the network did."""
    all_chances, rest = 0.0, legal
    while rest:
        all_chances += math.exp(lesson.habits[kernels.pattern(lesson.house, hand, lowest(rest))])
        rest &= rest - 1
    while legal:
        row = kernels.pattern(lesson.house, hand, lowest(legal))
        lesson.habit_gradient[row] += math.exp(lesson.habits[row]) / all_chances - (lowest(legal) == card)
        legal &= legal - 1


@inner
def learn_from_choice(
    lesson: Lesson, hands: Ints, down: int, token: int, legal: int, seat_styles: Ints
) -> int:
    """Add this choice's gradient, and return a card drawn from the network's policy."""
    house, _, weights, gradient, _, _, appetites, dice, future, costs, chances, units = lesson
    hidden, luck = kernels.perceive(hands, down, weights), dice[0]
    all_chances, expected, rest = 0.0, 0.0, legal
    for option in range(size(legal)):
        dice[0] = luck
        for seat in range(len(hands)):
            future[seat] = hands[seat]
        # Empty slices stand for the tree and its path: the network learns from its own play alone.
        _, holder = kernels.finish_round(
            house,
            future,
            down,
            token,
            lowest(rest),
            seat_styles,
            appetites,
            weights,
            dice,
            units[:0],
            future[:0],
        )
        score = kernels.appeal(house, hidden, hands[0], down, lowest(rest), weights)
        costs[option] = ground_lost(house, future, holder) + SOFTNESS * score
        chances[option] = math.exp(min(max(score, -60), 60))
        all_chances += chances[option]
        expected += float(chances[option]) * costs[option]
        rest &= rest - 1

    blame, drawn, left, rest = spread(0), 0, roll(dice) * all_chances, legal
    for option in range(size(legal)):
        slope = spread(chances[option] / all_chances * (costs[option] - expected / all_chances))
        for row in kernels.score_rows(house, hands[0], down, lowest(rest)):
            add(gradient, row, slope * hidden)
            blame += slope * load(weights, row)
        if left >= 0:
            drawn, left = lowest(rest), left - chances[option]
        rest &= rest - 1

    # Only the units that fired pass the blame on to their inputs.
    store(units, 0, hidden)
    for unit in range(UNITS):
        units[0, unit] = units[0, unit] > 0
    blame *= load(units, 0)
    for suit in range(len(SUITS)):
        add(gradient, kernels.arm_row(hands[0], down, suit, False), blame)
        add(gradient, kernels.arm_row(hands[0], down, suit, True), blame)
    for seat in range(len(hands)):
        add(gradient, kernels.count_row(hands, seat), blame)
    return drawn


def practise(lesson: Lesson, deals: Ints, all_styles: Ints) -> float:
    """Play the deals, and return the mean of the ground that seat 0 lost."""
    lost, house = 0.0, lesson.house
    for deal in range(len(deals)):
        hands, seat_styles, down, seat, token = deals[deal], all_styles[deal], 0, 0, -1
        while True:
            legal = hands[seat] & (kernels.open_slots(down, house.to_eight) if down else lesson.opening)
            if legal:
                if seat == 0 and size(legal) > 1:
                    card = learn_from_choice(lesson, hands, down, token, legal, seat_styles)
                    imitate(lesson, hands[0], legal, card)
                else:
                    luck = roll(lesson.dice)
                    card = kernels.styled_card(
                        house, hands[seat], legal, lesson.appetites, seat_styles[seat], len(hands), luck
                    )
                hands[seat] ^= 1 << card
                down |= 1 << card
                if not hands[seat]:
                    break
                if 1 << card & house.plays_on_after and hands[seat] & kernels.open_slots(
                    down, house.to_eight
                ):
                    continue
            elif down:
                token = seat
            seat = (seat + 1) % len(hands)
        lost += ground_lost(house, hands, token)
    return lost / len(deals)


def random_tables(random: np.random.Generator, count: int, seats: int) -> tuple[Ints, Ints]:
    decks = random.permuted(np.tile(CARD_BITS, (count, 1)), axis=1)
    first_styles_extra = max(0, MEDIUM_WEIGHT[TABLE_SIZES.index(seats)] - 1)
    seat_styles = random.integers(-first_styles_extra, STYLES, size=(count, seats)).clip(0)
    alike = random.random(count) < SAME_STYLE
    seat_styles[alike] = seat_styles[alike, :1]
    ways = hand_sizes(seats)
    hands = np.empty((count, seats), np.int64)
    for way, sizes in enumerate(ways):
        starts = np.cumsum([0, *sizes[:-1]])
        hands[way :: len(ways)] = np.add.reduceat(decks[way :: len(ways)], starts, axis=1)
    return hands, seat_styles


def train(seats: int, house: House, steps: int, seed: int) -> Floats:
    random = np.random.default_rng(seed)
    weights = random.normal(0.03, 0.1, (instinct.ROWS, UNITS)).astype(np.float32)
    weights[SCORE_ROWS:] *= 0.1
    gradient, momentum, energy = np.zeros((3, *weights.shape), np.float32)
    lesson = Lesson(
        as_data(house),
        1 << bits.INDEX[house.opening_card],
        weights,
        gradient,
        instinct.habits(weights),
        instinct.habits(gradient),
        styles.appetites_with(weights, house),
        dice=np.array([seed], np.uint64),
        hands=np.empty(seats, np.int64),
        costs=np.empty(MOST_PLAYABLE, np.float32),
        chances=np.empty(MOST_PLAYABLE, np.float32),
        units=np.empty((1, UNITS), np.float32),
    )
    compiled_practise, lost = numba.njit(error_model="numpy")(practise), 0.0
    for step in (progress := tqdm(range(1, steps + 1), unit="step", disable=None)):
        if step % STEPS_PER_REFRESH == 0:
            lesson.appetites[:] = styles.appetites_with(weights, house)
        gradient[:] = 0
        lost += 0.01 * (compiled_practise(lesson, *random_tables(random, ROUNDS_PER_STEP, seats)) - lost)
        progress.set_postfix_str(f"{lost:+.2f} points a round", refresh=False)
        # Adam, with a rate that falls to zero.
        momentum += 0.1 * (gradient - momentum)
        energy += 0.001 * (gradient**2 - energy)
        rate = LEARNING_RATE * (1 - step / steps) * math.sqrt(1 - 0.999**step)
        weights -= rate * (momentum / (np.sqrt(energy) + 0.1) + DECAY * weights)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seats", type=int, choices=TABLE_SIZES, default=STANDARD.seats)
    parser.add_argument("--rules", choices=HOUSES, default=STANDARD.house_rules)
    parser.add_argument("--steps", type=int, default=20_000, help=f"of {ROUNDS_PER_STEP} rounds each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="default: the file that Hard reads")
    args = parser.parse_args()
    house = HOUSES[args.rules]
    np.save(
        args.out or instinct.file(args.seats, house),
        train(args.seats, house, args.steps, args.seed).astype(np.float16),
    )


if __name__ == "__main__":
    main()
