"""Puts a backup in the place of a SQLite database."""

import tempfile
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine, inspect
from sqlalchemy.exc import DBAPIError

from bot.errors import SetupError
from bot.storage.db.errors import cause_of
from bot.storage.db.maintenance import schema_differences
from bot.storage.db.migrate import is_current
from bot.storage.db.sqlite import Running, check_file, free_name, save_copy, shards_seen, sole_use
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
    _check(backup)
    try:
        with sole_use(file, shards_seen(file)), tempfile.TemporaryDirectory(dir=file.parent) as folder:
            save_copy(backup, draft := Path(folder, file.name))
            kept = _set_aside(file)
            draft.rename(file)
    except Running:
        raise SetupError(f"The bot is running on {file}. Stop it first.") from None
    return kept


def _check(backup: Path) -> None:
    engine = create_engine(URL.create("sqlite", database=str(backup)), poolclass=NullPool)
    try:
        with engine.connect() as connection:
            if (state := connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()) != "ok":
                raise SetupError(f"It is damaged ({state.splitlines()[-1]}).")
            if not {"alembic_version", "sevens_tables"} <= set(inspect(connection).get_table_names()):
                raise SetupError("It is no database of Sevenhaven's.")
            if is_current(connection) and (differences := schema_differences(connection)):
                raise SetupError(f"Its schema was changed outside Sevenhaven ({differences[0]}).")
    except DBAPIError as error:
        raise SetupError(f"Cannot restore {backup}: {cause_of(error)}.") from None
    except SetupError as error:
        raise SetupError(f"Cannot restore {backup}. {error}") from None


def _set_aside(file: Path) -> Path | None:
    """Moved as it is, since it may be damaged. Its log, which has the latest moves, goes along."""
    kept, was_there = free_name(file, "replaced"), file.exists()
    for ending in ("", "-wal", "-shm", "-journal"):
        if (part := Path(f"{file}{ending}")).exists():
            part.rename(f"{kept}{ending}")
    return kept if was_there else None
