"""`backup`, `restore` and `copy-db`."""

import argparse
import asyncio
import os
from pathlib import Path

from bot.errors import SetupError


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    backup = commands.add_parser("backup", help="copy the SQLite database, also while the bot runs")
    backup.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="a file that does not exist yet, or a folder for a dated one (default: the database's folder)",
    )
    backup.add_argument("--keep", type=int, metavar="N", help="delete dated backups but for N good ones")
    backup.set_defaults(run=_backup)
    restore = commands.add_parser("restore", help="put a backup in the place of the SQLite database")
    restore.add_argument("file", type=Path, metavar="FILE", help="a file that backup made")
    restore.set_defaults(run=_restore)
    copy = commands.add_parser("copy-db", help="copy everything into an empty PostgreSQL database")
    copy.add_argument("url", metavar="URL", help="postgresql://user:password@host/database")
    copy.set_defaults(run=_copy)


def _backup(args: argparse.Namespace) -> int:
    from bot.cli.backups import back_up, back_up_dated
    from bot.core.config import load_settings

    url = load_settings().database_url
    if args.keep is not None and args.keep < 1:
        raise SetupError("--keep must be at least 1, as it counts the new backup.")
    target = None if args.file is None else Path(args.file)
    if target is None or target.is_dir():
        file, deleted = back_up_dated(url, target, args.keep)
    elif args.file.endswith(("/", os.sep)):
        raise SetupError(f"There is no folder {target}. Make it first.")
    elif args.keep:
        raise SetupError(
            f"--keep is for dated backups, and {args.file} is no folder. Name one, or leave it out."
        )
    else:
        back_up(url, target)
        file, deleted = target, []
    print(f"Backed up to {file}.", *(f"Deleted {each}." for each in deleted), sep="\n")
    return 0


def _restore(args: argparse.Namespace) -> int:
    from bot.cli.backups import restore
    from bot.core.config import load_settings
    from bot.db.sqlite import COPY_DAYS

    kept = restore(load_settings().database_url, args.file)
    print(f"Restored {args.file}.")
    if kept:
        print(f"The database from before is in {kept}. The bot deletes it after {COPY_DAYS} days.")
    return 0


def _copy(args: argparse.Namespace) -> int:
    from bot.cli.maintenance import copy_all
    from bot.core.config import load_settings

    rows = asyncio.run(copy_all(load_settings().database_url, args.url))
    print(f"Copied {rows:,} rows. Set DATABASE_URL to the new database and start the bot.")
    return 0
