"""The `sevenhaven` command. Each module adds its own subcommand and imports heavy things when it runs."""

import argparse
import os
import sys
from collections.abc import Sequence

from bot.cli import arena, database, deal, playground, run, solve
from bot.errors import SetupError
from engine.errors import Unreadable


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="sevenhaven",
        description="Seahaven Towers and Sevens for Discord. With no command it runs the bot, "
        "or the playground when DISCORD_TOKEN is not set.",
    )
    parser.set_defaults(run=run.run)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (playground, database, deal, solve, arena):
        module.register(commands)
    args = parser.parse_args(argv)
    try:
        return int(args.run(args))
    except (SetupError, Unreadable) as error:
        print(f"sevenhaven: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
