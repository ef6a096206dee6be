"""`sevenhaven deal`: print a numbered deal."""

import argparse
import re

from engine.errors import Unreadable
from engine.seahaven.deals import LAST_DEAL, deal
from engine.seahaven.notation import write_board
from engine.seahaven.variants import STANDARD, VARIANTS


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "deal",
        help="print a Seahaven deal",
        description="Print a deal in the board format of Freecell Solver.",
    )
    parser.add_argument("number", help=f"from 1 to {LAST_DEAL}")
    add_rules_option(parser)
    parser.set_defaults(run=run)


def add_rules_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules", type=str.lower, choices=VARIANTS, default=STANDARD.name, help="default: %(default)s"
    )


def deal_number(text: str) -> int:
    match = re.fullmatch(r"\s*#?(\d{1,20})\s*", text)
    if not match or not 1 <= int(match[1]) <= LAST_DEAL:
        raise Unreadable(f"There is no deal {text[:24]!r}: deals go from 1 to {LAST_DEAL}.")
    return int(match[1])


def run(args: argparse.Namespace) -> int:
    print(write_board(deal(deal_number(args.number), VARIANTS[args.rules])), end="")
    return 0
