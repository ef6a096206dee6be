"""Standard games as people play them: good moves with mistakes among them."""

import random

from engine.seahaven import solver
from engine.seahaven.deals import deal
from engine.seahaven.presses import useful_moves
from engine.seahaven.rules import Move, Position, play, settle


def won_game(number: int, length: int) -> tuple[list[Position], list[Move]] | None:
    """A win of that deal in just so many moves, with its mistakes spread over it. None if none turns up."""
    rng, positions, moves = random.Random(number), [settle(deal(number))], list[Move]()
    plan = solver.shortest(positions[0])
    if plan is None or len(plan) > length:
        return None
    while plan:
        position, to_waste = positions[-1], length - len(moves) - len(plan)
        move, *rest = plan
        if to_waste and rng.random() < to_waste / len(plan):
            guess = rng.choice([each for card in position.exposed() for each in useful_moves(position, card)])
            line = solver.shortest(play(position, guess))
            if line is not None and len(moves) + 1 + len(line) <= length:
                move, rest = guess, list(line)
        positions.append(play(position, move))
        moves.append(move)
        plan = tuple(rest)
    return (positions, moves) if len(moves) == length else None
