"""Whether puzzles are exact, get harder and come quickly. Run it as `python -m benchmarks.puzzles`."""

import sys
import time
from collections.abc import Iterator
from random import Random

from benchmarks.report import Report, percentile
from engine.seahaven import presses, puzzles, solver
from engine.seahaven.game.modes import FEWEST_MOVES, MOST_MOVES
from engine.seahaven.rules import Position, moves_of, play

EACH = 250
LONGEST_BY_BREADTH = 5


def by_breadth(position: Position) -> int:
    """The fewest moves that win, found with nothing but the rules."""
    layer, seen, moves = [position], set(), 0
    while True:
        moves, following = moves + 1, []
        for each in layer:
            for after in (play(each, move) for card in each.exposed() for move in moves_of(each, card)):
                if after.won:
                    return moves
                if (key := (frozenset(after.columns), frozenset(after.cells))) not in seen:
                    seen.add(key)
                    following.append(after)
        layer = following


def looks_two_ahead(position: Position, dice: Random) -> bool:
    """Whether a player who sends the most cards home within two presses solves it without a miss."""

    def pressed(before: Position) -> Iterator[Position]:
        return (play(before, moves[0]) for moves in presses.movable(before).values())

    def worth(after: Position) -> tuple[int, int, float]:
        return (
            max(sum(each.foundations) for each in (after, *pressed(after))),
            sum(after.foundations),
            dice.random(),
        )

    while not position.won:
        options = presses.movable(position)
        move, mark = puzzles.judge(
            position, max(options, key=lambda card: worth(play(position, options[card][0])))
        )
        if mark.kind != "best":
            return False
        position = play(position, move)
    return True


def main() -> int:
    solver.warm_up()
    report, dice, shares, wrong = Report(), Random(0), [], 0
    making: list[float] = []
    judging: list[float] = []
    for moves in range(FEWEST_MOVES, MOST_MOVES + 1):
        solved = 0
        for seed in range(EACH):
            began = time.perf_counter()
            position = puzzles.make(moves, f"benchmark {seed}")
            made = time.perf_counter()
            _, mark = puzzles.judge(position, dice.choice([*presses.movable(position)]))
            making.append(made - began)
            judging += [time.perf_counter() - made] * mark.is_mistake
            par = (
                by_breadth(position) if moves <= LONGEST_BY_BREADTH else len(solver.shortest(position) or ())
            )
            wrong, solved = wrong + (par != moves), solved + looks_two_ahead(position, dice)
        shares.append(solved / EACH)
        report.figure(f"Level {moves - 1}, solved by looking two ahead", f"{shares[-1]:.1%}")
    report.at_most("Puzzles whose number is wrong", wrong, 0)
    report.at_most("Levels that are easier than the one below", sum(map(float.__lt__, shares, shares[1:])), 0)
    report.at_most("Per cent solved at the top level", 100 * shares[-1], 5)
    report.at_most("Milliseconds to make a puzzle, at 99%", 1000 * percentile(making, 99), 250)
    report.at_most("Milliseconds to judge a miss, at 99%", 1000 * percentile(judging, 99), 100)
    return bool(report.missed)


if __name__ == "__main__":
    sys.exit(main())
