"""`sevenhaven deal` and `puzzle`, which print a board, and deal numbers as people write them."""

import argparse
import re
import secrets
import sys

from bot.errors import naming_cache_faults
from engine.errors import Unreadable
from engine.seahaven.deals import LAST_DEAL, LAST_SHARED_WITH_PYSOL, deal, pysol_deal
from engine.seahaven.game.modes import FEWEST_MOVES, MOST_MOVES
from engine.seahaven.notation import write_board
from engine.seahaven.rules import Position
from engine.seahaven.variants import VARIANTS, Variant

_GROUPED = r"(?:\d{1,3}(?:[,.'’_\s]\d{3})+|\d+)"
NUMBER = rf"(?:ms[\s:-]*)?#?{_GROUPED}"
"""This matches a deal written as 146692, #146692, 146,692 or ms146692."""


def deal_number(text: str) -> int:
    number = _digits(text) if re.fullmatch(rf"\s*{NUMBER}\s*", text, re.IGNORECASE) else 0
    if not 1 <= number <= LAST_DEAL:
        raise Unreadable(f"There is no deal {text[:24]!r}: deals go from 1 to {LAST_DEAL}.")
    return number


def pysol_game(text: str, variant: Variant) -> Position | None:
    """Read a deal such as `pysol32003`. PySol's numbers have up to 20 digits."""
    is_one = re.fullmatch(rf"\s*pysol(?:fc)?[\s:#-]*{_GROUPED}\s*", text, re.IGNORECASE)
    if is_one and not _digits(text):
        raise Unreadable("PySolFC's games are numbered from 1, with up to 20 digits.")
    return pysol_deal(_digits(text), variant) if is_one else None


def warn_of_pysol(text: str, number: int) -> None:
    if number > LAST_SHARED_WITH_PYSOL and "ms" not in text.lower():
        warn(f"Deal {number} is Microsoft's. Above 32,000 PySolFC's differ: for that one, say pysol{number}.")


def warn(message: str) -> None:
    if sys.stderr:
        print(message, file=sys.stderr)


def run(args: argparse.Namespace) -> None:
    variant = VARIANTS[args.rules]
    if (position := pysol_game(args.number, variant)) is None:
        number = deal_number(args.number)
        warn_of_pysol(args.number, number)
        position = deal(number, variant)
    print(write_board(position), end="")


def print_puzzle(args: argparse.Namespace) -> None:
    moves = {str(each): each for each in range(FEWEST_MOVES, MOST_MOVES + 1)}.get(
        args.moves.strip().lstrip("0")
    )
    if moves is None:
        raise Unreadable(
            f"MOVES goes from {FEWEST_MOVES} to {MOST_MOVES}, and {args.moves[:24]!r} is not in that range."
        )
    with naming_cache_faults():
        from engine.seahaven import puzzles

        position = puzzles.make(moves, secrets.token_hex() if args.seed is None else ascii(args.seed))
    print(write_board(position), end="")


def _digits(text: str) -> int:
    digits = re.sub(r"\D", "", text)
    return int(digits) if len(digits) <= 20 else 0
