"""The stars that a finished game earns, and what the next one would have taken."""

from typing import Literal, NamedTuple, TypeAlias

from engine.seahaven.game.state import Game
from engine.sevens.match.counting import part_of
from engine.sevens.match.state import Match

MOST = 3
NEAR_PAR = 5

Next: TypeAlias = Literal[
    "win",
    "no-help",
    "first-try",
    "near-par",
    "no-undo",
    "play-through",
    "beat-half",
    "win-match",
    "medium",
    "hard",
    "no-miss",
]


class Earned(NamedTuple):
    stars: int
    next: Next | None = None
    aim: int = 0
    """The moves or points that the next star would have taken, where it is a number."""


def of_seahaven(game: Game, par: int | None, *, is_repeat: bool) -> Earned:
    if game.status != "won":
        return Earned(0, "win")
    if game.assisted or is_repeat:
        return Earned(1, "no-help" if game.assisted else "first-try")
    if not par:
        return Earned(2, "no-undo") if game.has_gone_back else Earned(MOST)
    return Earned(2, "near-par", par + NEAR_PAR) if game.counted_moves > par + NEAR_PAR else Earned(MOST)


def of_match(match: Match, index: int, *, is_repeat: bool = False) -> Earned:
    """For the person in that seat of an ended match."""
    if part_of(match, index) != "whole":
        return Earned(0, "play-through")
    if match.seats[index].assisted or is_repeat:
        return Earned(1, "first-try" if is_repeat else "no-help")
    own, others = match.totals[index], [number for number in range(len(match.seats)) if number != index]
    is_all_easy = all(
        match.seats[each].player is None and match.seats[each].level == "easy" for each in others
    )
    beats_half = 2 * sum(own < match.totals[each] for each in others) >= len(others)
    wins = own == min(match.totals) and not is_all_easy
    return Earned(1 + beats_half + wins, "beat-half" if not beats_half else None if wins else "win-match")


def of_daily_sevens(total: int, medium: int, hard: int) -> Earned:
    """For an attempt that was finished. The others are those AIs' totals from the same seat."""
    missed = [each for each in (Earned(0, "medium", medium), Earned(0, "hard", hard)) if total > each.aim]
    nearest = max(missed, key=lambda each: each.aim, default=Earned(0))
    return nearest._replace(stars=MOST - len(missed))


def of_puzzles(clean: tuple[bool, ...]) -> Earned:
    return Earned(sum(clean), None if all(clean) else "no-miss")
