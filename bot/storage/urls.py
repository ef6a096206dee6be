"""Database URLs as people write them, turned into the ones that the async drivers take."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.errors import SetupError

_EXAMPLES = "Write sqlite:///sevenhaven.db or postgresql://user:password@host/database."
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")


def parse_url(text: str, name: str = "DATABASE_URL") -> URL:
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
    if path := sqlite_file(url):
        path = path.expanduser().absolute()
        if not path.parent.is_dir():
            raise SetupError(f"{name} points into {path.parent}, which is not a folder. Create it first.")
        url = url.set(database=str(path))
    return url.set(drivername="sqlite+aiosqlite")


def _postgres(url: URL, name: str) -> URL:
    if "@" in (url.host or ""):
        raise SetupError(f"{name} has an @ in its password. Write it as %40.")
    if (url.port or 0) > 65535:
        raise SetupError(f"{name} has a port above 65535. PostgreSQL's usual one is 5432.")
    # Hosting services hand out libpq's options, which asyncpg spells differently or lacks.
    query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
    query.pop("channel_binding", None)
    if unknown := sorted(set(query) - {"ssl", "host", "port", "user", "password", "passfile"}):
        raise SetupError(f"{name} has the option {unknown[0]}, which the driver lacks. Remove it.")
    if query.get("ssl", "prefer") not in _SSL_MODES:
        raise SetupError(f"The sslmode of {name} must be one of {', '.join(_SSL_MODES)}.")
    return url.set(drivername="postgresql+asyncpg", query=query)
