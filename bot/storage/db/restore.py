"""Puts a backup in the place of a SQLite database."""

import os
import sqlite3
import tempfile
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from bot.errors import SetupError
from bot.storage.db.errors import cause_of
from bot.storage.db.maintenance import schema_differences
from bot.storage.db.migrate import is_current
from bot.storage.db.sqlite import (
    PARTS,
    Running,
    check_file,
    close_to_others,
    free_name,
    has_our_tables,
    save_copy,
    shards_seen,
    sole_use,
    sync_folder,
)
from bot.storage.db.urls import parse_url, sqlite_file


def restore(url: str, backup: Path) -> Path | None:
    """Returns where the database that was there is kept."""
    if (file := sqlite_file(parse_url(url))) is None:
        raise SetupError("restore replaces a SQLite file. Restore PostgreSQL with pg_restore or psql.")
    if not backup.is_file():
        raise SetupError(
            f"{backup} is a folder. Name a backup in it."
            if backup.is_dir()
            else f"There is no file {backup}."
        )
    if (file := file.resolve()) == backup.resolve():
        raise SetupError(f"{backup} is the database itself. Name a backup.")
    check_file(file)
    check_backup(backup)
    try:
        with sole_use(file, shards_seen(file)), tempfile.TemporaryDirectory(dir=file.parent) as folder:
            save_copy(backup, draft := Path(folder, file.name))
            kept = _set_aside(file)
            # The old log must be gone for good before the new file can meet it.
            sync_folder(file.parent)
            draft.rename(file)
            sync_folder(file.parent)
            close_to_others(file)
    except Running:
        raise SetupError(f"The bot is running on {file}. Stop it first.") from None
    return kept


def check_backup(backup: Path) -> None:
    engine = create_engine(URL.create("sqlite", database=str(backup)), poolclass=NullPool)
    try:
        if not has_our_tables(backup):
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
    kept, was_there = free_name(file, "replaced"), file.exists()
    for ending in PARTS:
        if (part := Path(f"{file}{ending}")).exists():
            # Its days as a copy count from now.
            os.utime(part)
            part.rename(f"{kept}{ending}")
    return kept if was_there else None
