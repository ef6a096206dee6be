import random
from collections.abc import Callable
from functools import partial

import pytest

from engine.sevens import ai, arena
from engine.sevens.rules import TABLE_SIZES, Round, Rules, deal_round
from tests.engine.sevens.rounds import rewound


@pytest.fixture(scope="session")
def random_round() -> Callable[..., Round]:
    """A finished round of random legal plays."""

    def play(seed: int, seats: int = 4, house_rules: str = "standard") -> Round:
        dice, game = random.Random(seed), deal_round("tests", seed, Rules(seats, house_rules))
        while not game.over:
            game = game.play(game.turn, dice.choice(game.options))
        return game

    return play


def with_a_choice(rounds: list[Round]) -> list[Round]:
    positions = [rewound(game, turn) for game in rounds for turn in range(len(game.history))]
    return [game for game in positions if len(game.playable) > 1]


@pytest.fixture(scope="session")
def choices(random_round) -> list[Round]:
    """Positions from all stages of a round in which more than one card is playable."""
    return with_a_choice([random_round(seed) for seed in range(6)])


@pytest.fixture(scope="session", params=TABLE_SIZES)
def seats(request) -> int:
    return request.param


@pytest.fixture(scope="session")
def sized_choices(random_round, seats) -> list[Round]:
    """The same at each size of table, with every seat dealt first."""
    return with_a_choice([random_round(seed, seats) for seed in range(seats)])


@pytest.fixture(scope="session")
def medium_against_easy() -> list[arena.Duplicate]:
    medium, easy = (arena.Player(level, partial(ai.choose, level)) for level in ("medium", "easy"))
    return list(arena.play([medium, easy, easy, easy], 300, "tests"))
