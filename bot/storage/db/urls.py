"""Database URLs as people write them, turned into the ones that the async drivers take."""

import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.errors import SetupError
from bot.storage.db import libpq

_EXAMPLES = "Write sqlite:///sevenhaven.db or postgresql://user:password@host/database."


def parse_url(text: str, name: str = "DATABASE_URL") -> URL:
    if _has_bare_at_sign(text.strip()):
        raise SetupError(f"{name} has an @ in its password. Write it as %40.")
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise SetupError(f"{name} is not a database URL. {_EXAMPLES}") from None
    match url.get_backend_name():
        case "sqlite":
            return _sqlite(url, name)
        case "postgres" | "postgresql":
            return _postgres(url, name)
        case other:
            raise SetupError(f"{name} names {other}, but only SQLite and PostgreSQL work. {_EXAMPLES}")


def sqlite_file(url: URL) -> Path | None:
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        return None
    return Path(str(url.database))


def _sqlite(url: URL, name: str) -> URL:
    if url.host or url.username:
        raise SetupError(f"{name} needs three slashes before a SQLite file, as in sqlite:///sevenhaven.db.")
    if url.query:
        raise SetupError(f"{name} has the option {next(iter(url.query))}, but a SQLite file takes none.")
    if re.search(r"\s#", url.database or ""):
        raise SetupError(f"{name} ends in a comment. Docker and systemd need that on a line of its own.")
    if path := sqlite_file(url):
        path = path.expanduser().absolute()
        if not path.parent.is_dir():
            raise SetupError(f"{name} points into {path.parent}, which is not a folder. Create it first.")
        url = url.set(database=str(path))
    return url.set(drivername="sqlite+aiosqlite")


def _postgres(url: URL, name: str) -> URL:
    if (url.port or 0) > 65535:
        raise SetupError(f"{name} has a port above 65535. PostgreSQL's usual one is 5432.")
    return libpq.checked(url, name).set(drivername="postgresql+asyncpg")


def _has_bare_at_sign(text: str) -> bool:
    """The rest of such a password would be read as the host, the database or an option."""
    if not (match := re.match(r"postgres[^:/]*://[^:/]*:[^@]*@([^?]*)\??(.*)", text)):
        return False
    options = (option.partition("=")[0] for option in match[2].split("&") if "@" in option)
    return "@" in match[1] or any(key not in libpq.KNOWN for key in options)
