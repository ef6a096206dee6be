from dataclasses import replace

import pytest

from engine import stars
from engine.seahaven import solver
from engine.seahaven.deals import deal
from engine.seahaven.game import commands, course
from engine.seahaven.game.modes import Numbered
from engine.sevens.match.course import start_match
from engine.sevens.match.outcome import Outcome
from engine.sevens.match.state import Ended, Seat
from engine.sevens.rules import STANDARD


def won(*first):
    game = course.new_game(Numbered(2), deal(2), 0)
    line = [commands.Play(move) for move in solver.shortest(game.position)]
    for command in (*line[:1] * bool(first), *first, *line):
        game, _ = course.apply(game, command, 0)
    return game


@pytest.mark.parametrize(
    ("changes", "par", "is_repeat", "count"),
    [
        ({}, 9, False, 3),
        ({"moves": 14}, 9, False, 3),
        ({"moves": 15}, 9, False, 2),
        ({"assisted": True}, 9, False, 1),
        ({}, 9, True, 1),
        ({}, None, False, 3),
    ],
)
def test_a_seahaven_win(changes, par, is_repeat, count):
    assert stars.of_seahaven(replace(won(), **changes), par, is_repeat=is_repeat).stars == count


@pytest.mark.parametrize("back", [commands.Undo(), commands.Restart()])
def test_going_back_costs_a_star_only_where_there_is_no_par(back):
    assert [stars.of_seahaven(won(back), par, is_repeat=False).stars for par in (9, None)] == [3, 2]


@pytest.mark.parametrize(
    ("totals", "level", "reason", "count"),
    [
        ((0, 5, 6, 7), "medium", "finished", 3),
        ((0, 5, 6, 7), "easy", "finished", 2),
        ((5, 0, 6, 7), "hard", "finished", 2),
        ((6, 0, 6, 7), "hard", "finished", 1),
        ((0, 5, 6, 7), "hard", "ended", 0),
    ],
)
def test_a_sevens_match(totals, level, reason, count):
    match = start_match([Seat(1, "Ann")], STANDARD, "seed", 0)
    seats = (Seat(1, "Ann"), *[Seat(None, "", level=level)] * 3)
    ended = replace(match, seats=seats, penalties=(totals,), phase=Ended(Outcome(reason), match.round))
    assert stars.of_match(ended, 0).stars == count
    assert stars.of_match(ended, 0, is_repeat=True).stars == min(count, 1)


@pytest.mark.parametrize(
    ("medium", "hard", "earned"),
    [
        (20, 20, (3, None, 0)),
        (25, 10, (2, "hard", 10)),
        (10, 25, (2, "medium", 10)),
        (15, 10, (1, "medium", 15)),
    ],
)
def test_the_daily_sevens_deal_names_the_nearest_total(medium, hard, earned):
    assert stars.of_daily_sevens(20, medium, hard) == earned
