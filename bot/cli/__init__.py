"""The `sevenhaven` command. It imports only the subcommand that is asked for, as some take long to load."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from pkgutil import resolve_name

from bot.core.env_file import export_cache_folder
from bot.errors import SetupError
from engine.errors import Unreadable
from engine.seahaven.deals import LAST_DEAL
from engine.seahaven.game.modes import FEWEST_MOVES, MOST_MOVES
from engine.seahaven.notation.layouts import LAYOUTS
from engine.seahaven.variants import STANDARD, VARIANTS
from engine.sevens.rules import HOUSES

VERSION = f"sevenhaven {version('sevenhaven')}"
_THE_BOT = "run:run"
_LAST_PORT = 65535


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        if sys.stdout is None and args.run != _THE_BOT:
            raise SetupError("Standard output is closed.")
        export_cache_folder()
        resolve_name(f"bot.cli.{args.run}")(args)
        if sys.stdout:
            sys.stdout.flush()
        return 0
    except (SetupError, Unreadable) as error:
        print(f"sevenhaven: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough.
        _drop_output()
        return 141
    except OSError as error:
        print(f"sevenhaven: {error.filename or 'Cannot write'}: {error.strerror or error}.", file=sys.stderr)
        _drop_output()
        return 2


def _parser() -> argparse.ArgumentParser:
    """Each command's `run` is the module and the function that carry it out."""
    parser = argparse.ArgumentParser(
        prog="sevenhaven",
        description="Seahaven Towers and Sevens for Discord. With no command it runs the bot, "
        "or the playground when DISCORD_TOKEN is not set.",
    )
    parser.add_argument("--version", action="version", version=VERSION)
    parser.set_defaults(run=_THE_BOT)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, summary: str, description: str | None = None) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=description)
        added.set_defaults(run=run)
        return added

    playground = command(
        "playground",
        "playground:run",
        "play in your browser, without Discord",
        "Run the bot against a simulated Discord on this computer. Nothing is kept afterwards.",
    )
    playground.add_argument("--port", type=_port, default=0, help="the port to use (default: any free one)")
    playground.add_argument("--no-browser", action="store_true", help="only print the address")

    doctor = command("doctor", "doctor:run", "check the settings, this machine and the database")
    doctor.add_argument(
        "--discord", action="store_true", help="instead, log in and read how the application is set up"
    )

    backup = command("backup", "backups:back_up", "copy the SQLite database, also while the bot runs")
    backup.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="a file that does not exist yet, or a folder for a dated one (default: the database's folder)",
    )
    backup.add_argument("--keep", type=int, metavar="N", help="delete dated backups but for N good ones")

    restore = command("restore", "backups:restore", "put a backup in the place of the SQLite database")
    restore.add_argument("file", type=Path, metavar="FILE", help="a file that backup made")

    copy = command("copy-db", "maintenance:copy_all", "copy everything into an empty PostgreSQL database")
    copy.add_argument("url", metavar="URL", help="postgresql://user:password@host/database")

    deal = command(
        "deal", "deal:run", "print a Seahaven deal", "Print a deal in the board format of Freecell Solver."
    )
    deal.add_argument("number", help=f"from 1 to {LAST_DEAL}, or PySolFC's game, as in pysol32003")
    _add_rules_option(deal)

    puzzle = command(
        "puzzle",
        "deal:print_puzzle",
        "print a Seahaven puzzle",
        "Print a position whose shortest win takes MOVES moves, in the format of `deal`.",
    )
    puzzle.add_argument("moves", metavar="MOVES", help=f"from {FEWEST_MOVES} to {MOST_MOVES}")
    puzzle.add_argument("--seed", help="any text; the same seed gives the same puzzle (default: random)")

    solve = command(
        "solve",
        "solve:run",
        "solve Seahaven deals or boards",
        "Say whether deals or boards can be won. For a single one, also print the moves.",
    )
    solve.add_argument(
        "targets",
        nargs="+",
        metavar="DEAL",
        help="a deal number, a range such as 1-1000, a board file, or - for a board on standard input",
    )
    _add_rules_option(solve)
    solve.add_argument(
        "--layout",
        type=str.lower,
        choices=LAYOUTS,
        help="what the lines of a board file are, if it reads in more than one way",
    )
    solve.add_argument("--par", action="store_true", help="prove the fewest moves (standard rules only)")
    solve.add_argument("--json", action="store_true", help="print a line of JSON per deal, with its moves")

    arena = command(
        "arena",
        "arena:run",
        "measure Sevens players against each other",
        "Play one Sevens player against a table of another, each deal once from every seat. "
        "A player is easy, medium, hard or file.py:function, which gets (hand, history, seat, totals).",
    )
    arena.add_argument("player", nargs="?", default="hard", help="the single seat (default: %(default)s)")
    arena.add_argument("rival", nargs="?", default="medium", help="the other seats (default: %(default)s)")
    arena.add_argument("--seats", type=int, default=4, help="3 to 7 (default: %(default)s)")
    arena.add_argument(
        "--rules", choices=HOUSES, default="standard", help="the house rules (default: %(default)s)"
    )
    arena.add_argument(
        "--deals", type=int, default=200, help="each is a round for every seat (default: %(default)s)"
    )
    arena.add_argument("--seed", default="1", help="picks the deals (default: %(default)s)")
    arena.add_argument("--target", type=int, default=100, help="ends a match (default: %(default)s)")
    return parser


def _add_rules_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules", type=str.lower, choices=VARIANTS, default=STANDARD.name, help="default: %(default)s"
    )


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= _LAST_PORT):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to {_LAST_PORT}")
    return int(text)


def _drop_output() -> None:
    """Python would complain again when it flushes."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
