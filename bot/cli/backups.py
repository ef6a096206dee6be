"""`sevenhaven backup` and `restore`, for a SQLite database."""

import argparse
import logging
import os
import re
import sqlite3
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from bot.cli.maintenance import schema_differences
from bot.core.config import load_settings
from bot.db import sqlite
from bot.db.errors import cause_of
from bot.db.migrate import is_current
from bot.db.urls import parse_url, sqlite_file
from bot.errors import SetupError

log = logging.getLogger(__name__)


def back_up(args: argparse.Namespace) -> None:
    url = load_settings().database_url
    if args.keep is not None and args.keep < 1:
        raise SetupError("--keep must be at least 1, as it counts the new backup.")
    target = None if args.file is None else Path(args.file)
    if target is None or target.is_dir():
        _back_up_dated(_source(url), target, args.keep)
    elif args.file.endswith(("/", os.sep)):
        raise SetupError(f"There is no folder {target}. Make it first.")
    elif args.keep:
        raise SetupError(
            f"--keep is for dated backups, and {args.file} is no folder. Name one, or leave it out."
        )
    else:
        _save(_source(url), target)
        print(f"Backed up to {target}.")


def _back_up_dated(source: Path, folder: Path | None, keep: int | None) -> None:
    """Older backups are deleted only once the new one is whole."""
    folder = folder or source.parent
    target = sqlite.free_name(folder / source.name, f"backup-{_now()}")
    _save(source, target)
    dated = re.compile(sqlite.copy_pattern(source, sqlite.DATED))
    # The new one stays whatever its date, as the clock may have been set back.
    others = [match for path in folder.iterdir() if path != target and (match := dated.fullmatch(path.name))]
    others.sort(key=lambda match: (match[1], int(match[2] or 1)), reverse=True)
    spare = _beyond([folder / match[0] for match in others], keep - 1) if keep else []
    for path in spare:
        path.unlink()
    print(f"Backed up to {target}.", *(f"Deleted {path}." for path in spare), sep="\n")


def _save(source: Path, target: Path) -> None:
    """A copy with a fault stays, since it may be the last that can be made."""
    if target.exists():
        raise SetupError(f"{target} exists already. Name a new file.")
    sqlite.save_copy(source, target)
    try:
        check_backup(target)
    except SetupError as error:
        raise SetupError(f"The copy is no good as a backup, and nothing was deleted. {error}") from None


def _beyond(backups: list[Path], wanted: int) -> list[Path]:
    """Give the backups that are older than so many good ones."""
    spare = []
    for path in backups:
        if not wanted:
            spare.append(path)
            continue
        try:
            check_backup(path)
            wanted -= 1
        except SetupError as error:
            log.warning("%s It does not count as a backup.", error)
    return spare


def _source(url: str) -> Path:
    source = sqlite_file(parse_url(url))
    if source is None:
        raise SetupError("backup copies a SQLite file. Back up PostgreSQL with pg_dump.")
    sqlite.require_database(source)
    return source


def _now() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}"


def restore(args: argparse.Namespace) -> None:
    backup: Path = args.file
    if (file := sqlite_file(parse_url(load_settings().database_url))) is None:
        raise SetupError("restore replaces a SQLite file. Restore PostgreSQL with pg_restore or psql.")
    if not backup.is_file():
        raise SetupError(
            f"{backup} is a folder. Name a backup in it."
            if backup.is_dir()
            else f"There is no file {backup}."
        )
    if (file := file.resolve()) == backup.resolve():
        raise SetupError(f"{backup} is the database itself. Name a backup.")
    sqlite.check_file(file)
    check_backup(backup)
    try:
        with (
            sqlite.sole_use(file, sqlite.shards_seen(file)),
            tempfile.TemporaryDirectory(dir=file.parent) as folder,
        ):
            sqlite.save_copy(backup, draft := Path(folder, file.name))
            kept = _set_aside(file)
            # The old log must be gone for good before the new file can meet it.
            sqlite.sync_folder(file.parent)
            draft.rename(file)
            sqlite.sync_folder(file.parent)
            sqlite.close_to_others(file)
    except sqlite.Running:
        raise SetupError(f"The bot is running on {file}. Stop it first.") from None
    print(f"Restored {backup}.")
    if kept:
        print(f"The database from before is in {kept}. The bot deletes it after {sqlite.COPY_DAYS} days.")


def check_backup(backup: Path) -> None:
    engine = create_engine(URL.create("sqlite", database=str(backup)), poolclass=NullPool)
    try:
        if not sqlite.has_our_tables(backup):
            raise SetupError("It has no tables.")
        with engine.connect() as connection:
            if (state := connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()) != "ok":
                raise SetupError(f"It is damaged ({state.splitlines()[-1]}).")
            if is_current(connection) and (differences := schema_differences(connection)):
                raise SetupError(f"Its schema was changed outside Sevenhaven ({differences[0]}).")
    except (DBAPIError, sqlite3.Error, OSError) as error:
        raise SetupError(f"Cannot restore {backup}: {cause_of(error)}.") from None
    except SetupError as error:
        raise SetupError(f"Cannot restore {backup}. {error}") from None


def _set_aside(file: Path) -> Path | None:
    """Moved as it is, since it may be damaged. Its log, which has the latest moves, goes along."""
    kept, was_there = sqlite.free_name(file, "replaced"), file.exists()
    for ending in sqlite.PARTS:
        if (part := Path(f"{file}{ending}")).exists():
            # Its days as a copy count from now.
            os.utime(part)
            part.rename(f"{kept}{ending}")
    return kept if was_there else None
