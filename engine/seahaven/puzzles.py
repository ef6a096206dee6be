"""Puzzles, which are won in a proved number of moves, and what a press in a position costs."""

from collections.abc import Callable
from functools import cache
from itertools import count

from engine.cards import Card, shuffled
from engine.seahaven import presses, solver
from engine.seahaven.advice import Mark
from engine.seahaven.deals import lay_out
from engine.seahaven.rules import Move, Position, moves_of, play, settle
from engine.seahaven.search.par import shortest_line
from engine.seahaven.variants import STANDARD

FEWEST_OFFERED = 4
NEEDS_A_PLAN = 10
"""A puzzle of this many moves or more cannot be solved by sending the most cards home within two presses."""
_SMALL_ROOM = 10_000
"""Most searches fit in this, and a small room is quicker to prepare."""


def make(moves: int, seed: str) -> Position:
    """The first fit position that lies this many moves from the end of a shortest win of the seed's deals."""
    for number in count():
        position = settle(lay_out(shuffled(f"{seed}:{moves}:{number}")))
        line = shortest_line(position, _SMALL_ROOM) if solver.solve(position).winnable else None
        if line and len(line) >= moves:
            for move in line[:-moves]:
                position = play(position, move)
            if _is_fit(position, moves):
                return position
    raise AssertionError("count() has no end")


def judge(position: Position, card: Card) -> tuple[Move, Mark]:
    """The move that a press on the card stands for, and its cost. If it has a right move, it is that."""
    before, judged = _par(position), []
    for move in dict.fromkeys([*presses.choices(position, card), *presses.useful_moves(position, card)]):
        judged.append((move, mark := _mark(before, play(position, move))))
        if mark.kind in ("best", "safe"):
            return move, mark
    return judged[0]


def best_move(position: Position) -> Move:
    """A move that begins a shortest win of a puzzle. One that a plain press makes is preferred."""
    best = [
        move
        for move, mark in (judge(position, card) for card in presses.movable(position))
        if mark.kind == "best"
    ]
    return max(best, key=lambda move: move in presses.choices(position, presses.pressed_card(position, move)))


def _par(position: Position) -> int | None:
    if position.won:
        return 0
    line = solver.shortest(position, _SMALL_ROOM) or solver.shortest(position)
    return len(line) if line else None


def _mark(before: int | None, after: Position) -> Mark:
    if not (winnable := solver.solve(after).winnable):
        return Mark("unknown" if winnable is None else "lost")
    if after.variant != STANDARD:
        return Mark("safe")
    if before is None or (left := _par(after)) is None:
        return Mark("unknown")
    return Mark("costly", left + 1 - before) if left >= before else Mark("best")


def _is_fit(position: Position, moves: int) -> bool:
    """It offers a choice in which few moves are right, and plain presses can solve it."""
    cards, par = presses.movable(position), cache(_par)
    if len(cards) < FEWEST_OFFERED:
        return False
    legal = {card: [*moves_of(position, card)] for card in cards}
    right = {
        card: [move for move in each if par(play(position, move)) == moves - 1]
        for card, each in legal.items()
    }
    few_presses = 3 * sum(map(bool, right.values())) <= len(cards)
    few_moves = 3 * sum(map(len, right.values())) <= sum(map(len, legal.values()))
    if not (few_presses and few_moves and _plain_presses_win(position, moves, par)):
        return False
    return moves < NEEDS_A_PLAN or not _greed_wins(position, moves, par)


def _plain_presses_win(position: Position, moves: int, par: Callable[[Position], int | None]) -> bool:
    after = (play(position, each[0]) for each in presses.movable(position).values())
    return position.won or any(
        par(each) == moves - 1 and _plain_presses_win(each, moves - 1, par) for each in after
    )


def _greed_wins(position: Position, moves: int, par: Callable[[Position], int | None]) -> bool:
    """Whether pressing only the cards that send most home, within two presses, can solve it."""

    def pressed(before: Position) -> dict[Card, Position]:
        return {card: play(before, each[0]) for card, each in presses.movable(before).items()}

    def home(each: Position) -> int:
        return sum(each.foundations)

    if position.won:
        return True
    worth = {
        card: (max(map(home, (after, *pressed(after).values()))), home(after))
        for card, after in pressed(position).items()
    }
    greedy = (card for card in worth if worth[card] == max(worth.values()))
    after = (play(position, move) for card in greedy for move in moves_of(position, card))
    return any(par(each) == moves - 1 and _greed_wins(each, moves - 1, par) for each in after)
