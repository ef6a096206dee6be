"""`backup` and `copy-db`."""

import argparse
import asyncio
from pathlib import Path


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    backup = commands.add_parser("backup", help="copy the SQLite database, also while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE", help="a file that does not exist yet")
    backup.set_defaults(run=_backup)
    copy = commands.add_parser("copy-db", help="copy everything into an empty PostgreSQL database")
    copy.add_argument("url", metavar="URL", help="postgresql://user:password@host/database")
    copy.set_defaults(run=_copy)


def _backup(args: argparse.Namespace) -> int:
    from bot.config import load_settings
    from bot.storage.db.maintenance import back_up

    back_up(load_settings().database_url, args.file)
    print(f"Backed up to {args.file}.")
    return 0


def _copy(args: argparse.Namespace) -> int:
    from bot.config import load_settings
    from bot.storage.db.maintenance import copy_all

    rows = asyncio.run(copy_all(load_settings().database_url, args.url))
    print(f"Copied {rows:,} rows. Set DATABASE_URL to the new database and start the bot.")
    return 0
