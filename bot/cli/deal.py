"""`sevenhaven deal`: print a numbered deal."""

import argparse
import re
import sys

from engine.errors import Unreadable
from engine.seahaven.deals import LAST_DEAL, LAST_SHARED_WITH_PYSOL, deal, pysol_deal
from engine.seahaven.notation import write_board
from engine.seahaven.rules import Position
from engine.seahaven.variants import STANDARD, VARIANTS, Variant

_GROUPED = r"(?:\d{1,3}(?:[,.'’_\s]\d{3})+|\d+)"
NUMBER = rf"(?:ms[\s:-]*)?#?{_GROUPED}"
"""This matches a deal written as 146692, #146692, 146,692 or ms146692."""


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "deal",
        help="print a Seahaven deal",
        description="Print a deal in the board format of Freecell Solver.",
    )
    parser.add_argument("number", help=f"from 1 to {LAST_DEAL}, or PySolFC's game, as in pysol32003")
    add_rules_option(parser)
    parser.set_defaults(run=run)


def add_rules_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules", type=str.lower, choices=VARIANTS, default=STANDARD.name, help="default: %(default)s"
    )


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


def run(args: argparse.Namespace) -> int:
    variant = VARIANTS[args.rules]
    if (position := pysol_game(args.number, variant)) is None:
        number = deal_number(args.number)
        warn_of_pysol(args.number, number)
        position = deal(number, variant)
    print(write_board(position), end="")
    return 0


def _digits(text: str) -> int:
    digits = re.sub(r"\D", "", text)
    return int(digits) if len(digits) <= 20 else 0
