"""The `sevenhaven` command. Each module adds its own subcommand and imports heavy things when it runs."""

import argparse
import os
import sys
from collections.abc import Sequence

from bot.cli import arena, database, deal, doctor, playground, puzzle, run, solve
from bot.cli.version import VERSION
from bot.core.env_file import export_cache_folder
from bot.errors import SetupError
from engine.errors import Unreadable


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="sevenhaven",
        description="Seahaven Towers and Sevens for Discord. With no command it runs the bot, "
        "or the playground when DISCORD_TOKEN is not set.",
    )
    parser.add_argument("--version", action="version", version=VERSION)
    parser.set_defaults(run=run.run)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (playground, doctor, database, deal, puzzle, solve, arena):
        module.register(commands)
    args = parser.parse_args(argv)
    try:
        if sys.stdout is None and args.run is not run.run:
            raise SetupError("Standard output is closed.")
        export_cache_folder()
        code = int(args.run(args))
        if sys.stdout:
            sys.stdout.flush()
        return code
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


def _drop_output() -> None:
    """Python would complain again when it flushes."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
