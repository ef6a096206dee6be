import random

import pytest

from engine.seahaven import solver
from engine.seahaven.deals import deal
from engine.seahaven.rules import FOUNDATION, apply, automatic_move, play, settle
from engine.seahaven.transcript import transcribe
from engine.seahaven.variants import VARIANTS
from tests.engine.seahaven.positions import endgame, legal_moves


def place_of(position, card):
    if (index := position.column_of(card)) is not None:
        column = position.columns[index]
        return f"column {index + 1}", column[column.index(card) + 1 :]
    return f"cell {position.cells.index(card) + 1}" if card in position.cells else FOUNDATION, ()


def by_the_rules(position, moves):
    remaining = iter(moves)
    while move := (automatic := automatic_move(position)) or next(remaining, None):
        source, run = place_of(position, move.card)
        position = apply(position, move)
        yield move.card, run, source, place_of(position, move.card)[0], automatic is not None


def random_line(position, dice):
    position, line = settle(position), []
    while len(line) < 30 and (moves := legal_moves(position)):
        line.append(dice.choice(moves))
        position = play(position, line[-1])
    return line


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_transcript_is_what_the_rules_do(variant):
    for number in range(1, 16):
        for position in (deal(number, variant), endgame(number, variant, 20)):
            for line in (solver.solve(position).moves, random_line(position, random.Random(number))):
                assert list(transcribe(position, line)) == list(by_the_rules(position, line))
