"""Backups of a SQLite database."""

import re
from datetime import UTC, datetime
from pathlib import Path

from bot.errors import SetupError
from bot.storage.db.sqlite import free_name, require_file, save_copy
from bot.storage.db.urls import parse_url, sqlite_file


def back_up(url: str, target: Path) -> None:
    source = _source(url)
    if target.exists():
        raise SetupError(f"{target} exists already. Name a new file.")
    save_copy(source, target)


def back_up_dated(url: str, folder: Path | None, keep: int | None) -> tuple[Path, list[Path]]:
    """The new file, and the older ones that were deleted once it was whole."""
    source = _source(url)
    folder = folder or source.parent
    target = free_name(folder / source.name, f"backup-{_now()}")
    save_copy(source, target)
    dated = re.compile(
        rf"{re.escape(source.stem)}-backup-(\d{{4}}-\d\d-\d\d-\d{{6}})(?:-(\d+))?{re.escape(source.suffix)}"
    )
    # The new one stays whatever its date, as the clock may have been set back.
    others = [match for path in folder.iterdir() if path != target and (match := dated.fullmatch(path.name))]
    others.sort(key=lambda match: (match[1], int(match[2] or 1)), reverse=True)
    spare = [folder / match[0] for match in others[keep - 1 :]] if keep else []
    for path in spare:
        path.unlink()
    return target, spare


def _source(url: str) -> Path:
    source = sqlite_file(parse_url(url))
    if source is None:
        raise SetupError("backup copies a SQLite file. Back up PostgreSQL with pg_dump.")
    require_file(source)
    return source


def _now() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
