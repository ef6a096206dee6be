"""A SQLite database's files: permissions, copies, and the locks that keep a second bot off them."""

import glob
import logging
import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from bot.db.database import PATIENCE
from bot.errors import SetupError

log = logging.getLogger(__name__)

PARTS = ("", "-wal", "-shm", "-journal")
"""What SQLite adds to a database's name for the files that belong to it."""
DATED = r"backup-(\d{4}-\d\d-\d\d-\d{6})"
UNASKED = r"schema-\d{4}|replaced"
"""The labels of the copies that an upgrade and a restore leave behind."""
COPY_DAYS = 30
_LEAST_ROOM = 1_000_000
"""Bytes, enough for a new database and its log."""
_SMALLEST_PAGE = 512
_CURE = "Check DATABASE_URL, or put a backup back with sevenhaven restore FILE"


class Running(SetupError):
    """A bot has the file."""


def save_copy(source: Path, target: Path) -> None:
    try:
        # Written beside the target and renamed, so that a file of that name is always whole.
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "backup")
            draft.touch(0o600)
            with closing(sqlite3.connect(source, timeout=PATIENCE)) as connection:
                connection.execute("VACUUM INTO ?", [str(draft)])
            with draft.open("r+b") as written:
                os.fsync(written)
            draft.rename(target)
        sync_folder(target.parent)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(
            f"Cannot copy {source} to {target}: {getattr(error, 'strerror', None) or error}."
        ) from None


def sync_folder(folder: Path) -> None:
    """A rename outlives a power cut only after this. Windows cannot open a folder."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def free_name(file: Path, label: str) -> Path:
    """Also free of a stray log, which SQLite would play into the newcomer."""
    labels = (label if number == 1 else f"{label}-{number}" for number in count(1))
    paths = (file.with_stem(f"{file.stem}-{each}") for each in labels)
    return next(path for path in paths if not any(Path(f"{path}{part}").exists() for part in PARTS))


def copy_pattern(file: Path, label: str) -> str:
    """For the names that `free_name` gives. The last group is the number, if there is one."""
    return rf"{re.escape(file.stem)}-(?:{label})(?:-(\d+))?{re.escape(file.suffix)}"


def copies(file: Path, label: str) -> list[Path]:
    """Give the bot's own copies that lie beside the database, with their logs."""
    return sorted(
        {
            path.parent.resolve() / path.name
            for each in (file, file.resolve())
            for path in each.parent.glob(f"{glob.escape(each.stem)}-*")
            if re.fullmatch(f"{copy_pattern(each, label)}({'|'.join(PARTS)})", path.name)
        }
    )


def close_to_others(file: Path) -> None:
    """The database, its logs and its copies hold hands."""
    own = [Path(f"{file.resolve()}{part}") for part in PARTS]
    for path in (*own, *_beside(file, "lock*"), *copies(file, f"{DATED}|{UNASKED}")):
        try:
            with suppress(FileNotFoundError):
                if (mode := path.stat().st_mode) & 0o077:
                    path.chmod(mode & 0o700)
        except OSError as error:
            log.warning("Cannot close %s to others: %s. Give it to the bot's user.", path, error.strerror)


@contextmanager
def sole_use(file: Path | None, shard_ids: Sequence[int]) -> Iterator[None]:
    """Processes with shards of their own are one bot. The system frees the locks however a process ends."""
    with ExitStack() as locks:
        for shard in shard_ids if file else ():
            assert file
            path = Path(f"{file.resolve()}-lock{shard or ''}")
            try:
                # SQLite's own locking is the one that works alike on every system.
                lock = locks.enter_context(closing(sqlite3.connect(path, timeout=1)))
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise SetupError(f"Cannot write to {path}: {error}. Check its permissions.") from None
                raise Running(
                    f"Another Sevenhaven is running on {file}, and both would answer every press. "
                    "Stop it, or give this one a DATABASE_URL of its own."
                ) from None
        yield


def shards_seen(file: Path) -> list[int]:
    """Give the first shard, and any other that has ever run on this file."""
    endings = (path.name.rpartition("-lock")[2] for path in _beside(file, "lock*"))
    return sorted({0, *map(int, filter(str.isdecimal, endings))})


def require_database(file: Path, *, may_be_new: bool = False) -> None:
    """Refuses a file that is lost, cut short or another program's, which would pass for a new one."""
    # Listed first, as the log of a database that another process is creating is no sign of a loss.
    logs = [] if file.exists() else _beside(file, "wal")
    try:
        if file.exists() and has_our_tables(file):
            return
    except SetupError as error:
        afresh = "" if file.stat().st_size else " To start afresh, delete it."
        raise SetupError(f"Cannot use the database {file}. {error} {_CURE}.{afresh}") from None
    except sqlite3.Error as error:
        raise SetupError(f"Cannot use the database {file}: {error}. {_CURE}.") from None
    if left := copies(file, f"{DATED}|{UNASKED}") + ([] if file.exists() else logs):
        raise SetupError(
            f"The database {file} is {'blank' if file.exists() else 'gone'}, but {left[-1].name} shows that "
            f"there was one. {_CURE}. To start afresh, move its copies and its log away."
        )
    if not may_be_new:
        raise SetupError(f"There is no database at {file}. Check DATABASE_URL and the working directory.")


def has_our_tables(file: Path) -> bool:
    """False if it has no tables at all, as before the first migration."""
    # SQLite would take such a file for a new one, and delete its log.
    if (size := file.stat().st_size) < _SMALLEST_PAGE and file.is_file():
        raise SetupError(f"It is {'cut short' if size else 'empty'} ({size} bytes).")
    with closing(sqlite3.connect(file, timeout=PATIENCE)) as connection:
        tables = {name for (name,) in connection.execute("SELECT tbl_name FROM sqlite_master")}
        [(page, pages)] = connection.execute("SELECT * FROM pragma_page_size, pragma_page_count")
        # The pages that the file lacks may be in its log, and only reading them all can tell.
        is_short = size < page * pages and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",)
    if is_short or size % page:
        raise SetupError(f"It is damaged or cut short ({size:,} bytes).")
    if tables and not {"alembic_version", "sevens_tables"} <= tables:
        raise SetupError(f"It is no database of Sevenhaven's: it has other tables, such as {min(tables)}.")
    return bool(tables)


def check_file(file: Path) -> None:
    # SQLite keeps its log in files beside the database, and so do the locks.
    folder = file.resolve().parent
    for path in (folder, file, *_beside(file, "wal"), *_beside(file, "shm"), *_beside(file, "lock*")):
        if path.exists() and not os.access(path, os.W_OK):
            raise SetupError(f"Cannot write to {path}. Change its permissions or DATABASE_URL.")
    if shutil.disk_usage(folder).free < _LEAST_ROOM:
        raise SetupError(f"The disk of {folder} is full. Make room, or change DATABASE_URL.")


def _beside(file: Path, ending: str) -> list[Path]:
    return list(file.resolve().parent.glob(f"{glob.escape(file.resolve().name)}-{ending}"))


def drop_old_copies(file: Path | None, now: float) -> None:
    """What an upgrade or a restore left behind still holds the data that players have deleted since."""
    for path in copies(file, UNASKED) if file else ():
        try:
            with suppress(FileNotFoundError):
                if path.stat().st_mtime <= now - COPY_DAYS * 24 * 60 * 60:
                    path.unlink()
                    log.info("Deleted %s, which was %d days old.", path, COPY_DAYS)
        except OSError as error:
            log.warning("Cannot delete the old copy %s: %s.", path, error.strerror)
