"""A SQLite database's files: permissions, copies, and the locks that keep a second bot off them."""

import glob
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path

from bot.errors import SetupError
from bot.storage.db.database import PATIENCE

_LEAST_ROOM = 1_000_000
"""Bytes, enough for a new database and its log."""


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
            draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(
            f"Cannot copy {source} to {target}: {getattr(error, 'strerror', None) or error}."
        ) from None


def free_name(file: Path, label: str) -> Path:
    labels = (label if number == 1 else f"{label}-{number}" for number in count(1))
    return next(path for each in labels if not (path := file.with_stem(f"{file.stem}-{each}")).exists())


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
    """The first, and any other that has ever run on this file."""
    endings = (path.name.rpartition("-lock")[2] for path in _beside(file, "lock*"))
    return sorted({0, *map(int, filter(str.isdecimal, endings))})


def require_file(file: Path) -> None:
    if not file.is_file():
        raise SetupError(f"There is no database at {file}. Check DATABASE_URL and the working directory.")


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
