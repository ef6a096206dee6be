"""`sevenhaven puzzle`: print a position that is won in a proved number of moves."""

import argparse
import secrets

from bot.core.compiling import naming_cache_faults
from engine.errors import Unreadable
from engine.seahaven.game.modes import FEWEST_MOVES, MOST_MOVES
from engine.seahaven.notation import write_board


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "puzzle",
        help="print a Seahaven puzzle",
        description="Print a position whose shortest win takes MOVES moves, in the format of `deal`.",
    )
    parser.add_argument("moves", metavar="MOVES", help=f"from {FEWEST_MOVES} to {MOST_MOVES}")
    parser.add_argument("--seed", help="any text; the same seed gives the same puzzle (default: random)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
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
    return 0
