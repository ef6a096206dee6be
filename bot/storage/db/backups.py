"""Backups of a SQLite database."""

import logging
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL

from bot.errors import SetupError
from bot.storage.db.restore import check_backup
from bot.storage.db.sqlite import (
    COPY_DAYS,
    DATED,
    UNASKED,
    copies,
    copy_pattern,
    free_name,
    require_database,
    save_copy,
)
from bot.storage.db.urls import parse_url, sqlite_file

log = logging.getLogger(__name__)


def back_up(url: str, target: Path) -> None:
    source = _source(url)
    if target.exists():
        raise SetupError(f"{target} exists already. Name a new file.")
    _save(source, target)


def back_up_dated(url: str, folder: Path | None, keep: int | None) -> tuple[Path, list[Path]]:
    """The new file, and the older ones that were deleted once it was whole."""
    source = _source(url)
    folder = folder or source.parent
    target = free_name(folder / source.name, f"backup-{_now()}")
    _save(source, target)
    dated = re.compile(copy_pattern(source, DATED))
    # The new one stays whatever its date, as the clock may have been set back.
    others = [match for path in folder.iterdir() if path != target and (match := dated.fullmatch(path.name))]
    others.sort(key=lambda match: (match[1], int(match[2] or 1)), reverse=True)
    spare = _beyond([folder / match[0] for match in others], keep - 1) if keep else []
    for path in spare:
        path.unlink()
    return target, spare


def drop_old_copies(url: URL, now: float) -> None:
    """What an upgrade or a restore left behind still holds the data that players have deleted since."""
    file = sqlite_file(url)
    for path in copies(file, UNASKED) if file else ():
        try:
            with suppress(FileNotFoundError):
                if path.stat().st_mtime <= now - COPY_DAYS * 24 * 60 * 60:
                    path.unlink()
                    log.info("Deleted %s, which was %d days old.", path, COPY_DAYS)
        except OSError as error:
            log.warning("Cannot delete the old copy %s: %s.", path, error.strerror)


def _save(source: Path, target: Path) -> None:
    """A copy with a fault stays, since it may be the last that can be made."""
    save_copy(source, target)
    try:
        check_backup(target)
    except SetupError as error:
        raise SetupError(f"The copy is no good as a backup, and nothing was deleted. {error}") from None


def _beyond(backups: list[Path], wanted: int) -> list[Path]:
    """Those that come after so many good ones."""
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
    require_database(source)
    return source


def _now() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
