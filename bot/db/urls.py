"""Database URLs as people and hosting services write them, turned into what the async drivers take."""

import logging
import os
import re
import ssl
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.errors import SetupError

log = logging.getLogger(__name__)

_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_TLS_BOUNDS = {"ssl_min_protocol_version": "minimum_version", "ssl_max_protocol_version": "maximum_version"}
_TLS_VERSIONS = ("TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3")
_FOR_SQLALCHEMY = {"host", "port", "user", "password", "passfile", "ssl"}
_FOR_ASYNCPG = {
    *_FILES,
    *_TLS_BOUNDS,
    "sslpassword",
    "sslnegotiation",
    "target_session_attrs",
    "application_name",
    "options",
    "service",
    "krbsrvname",
    "gsslib",
}
_KNOWN_OPTIONS = {*_FOR_SQLALCHEMY, *_FOR_ASYNCPG, "sslmode", "dbname", "connect_timeout", "channel_binding"}
_AS_IT_IS_ANYWAY = {("sslsni", "1"), ("sslcompression", "0"), ("gssencmode", "disable")}
# Without these the bot would connect somewhere else, or less safely, than the host asked for.
_NEVER_IGNORED = re.compile(r"ssl.*|require.*|channel.*|hostaddr|gssencmode", re.IGNORECASE)

_EXAMPLES = "Write sqlite:///sevenhaven.db or postgresql://user:password@host/database."


def _postgres(url: URL, name: str) -> URL:
    """Give the URL with only the options that will be followed."""
    if (url.port or 0) > 65535:
        raise SetupError(f"{name} has a port above 65535. PostgreSQL's usual one is 5432.")
    options: dict[str, Any] = {}
    for key, values in url.normalized_query.items():
        if key in _KNOWN_OPTIONS:
            options["ssl" if key == "sslmode" else key] = url.query[key] if key == "host" else values[-1]
        elif (key, values[-1]) in _AS_IT_IS_ANYWAY:
            continue
        elif _NEVER_IGNORED.fullmatch(key) or key.lower() in _KNOWN_OPTIONS:
            raise SetupError(f"{name} has the option {key}, which the driver lacks. Correct or remove it.")
        else:
            log.warning("%s has the option %s, which the driver lacks. It is ignored.", name, key)
    if options.get("ssl") == "true":
        options["ssl"] = "require"
    binding = options.pop("channel_binding", os.environ.get("PGCHANNELBINDING") or "prefer")
    if binding not in ("disable", "prefer", "require"):
        raise SetupError(f"The channel_binding of {name} must be disable, prefer or require.")
    if binding == "require" and options.get("ssl", "prefer") in _SSL_MODES:
        # The driver cannot bind. Checking the server's certificate and name also shuts out a go-between.
        options["ssl"] = "verify-full"
        options.setdefault("sslrootcert", os.environ.get("PGSSLROOTCERT") or "system")
    _check_values(options, name)
    return url.set(
        drivername="postgresql+asyncpg", database=options.pop("dbname", url.database), query=options
    )


def for_the_driver(url: URL, patience: float) -> tuple[URL, dict[str, Any]]:
    """The URL and the `connect_args` for SQLAlchemy."""
    options = {key: str(value) for key, value in url.query.items() if key in _FOR_ASYNCPG}
    seconds = int(str(url.query["connect_timeout"])) if "connect_timeout" in url.query else patience
    arguments: dict[str, Any] = {
        "timeout": seconds if seconds > 0 else None,
        "command_timeout": 6 * patience,
    }
    if options.get("sslrootcert") == "system":
        arguments["ssl"] = _trusting_the_system(options)
    if options:
        arguments["dsn"] = f"postgresql://?{urlencode(options)}"
    return url.difference_update_query(url.query.keys() - _FOR_SQLALCHEMY), arguments


def _check_values(options: Mapping[str, Any], name: str) -> None:
    if options.get("ssl", "prefer") not in _SSL_MODES:
        raise SetupError(f"The sslmode of {name} must be one of {', '.join(_SSL_MODES)}.")
    if not re.fullmatch(r"-?\d{1,9}", options.get("connect_timeout", "0"), re.ASCII):
        raise SetupError(f"The connect_timeout of {name} must be a whole number of seconds.")
    if not re.fullmatch(r"\d{1,5}(,\d{1,5})*", options.get("port", "0"), re.ASCII):
        raise SetupError(f"The port of {name} must be a number. PostgreSQL's usual one is 5432.")
    for key in _TLS_BOUNDS.keys() & options.keys():
        if options[key] not in _TLS_VERSIONS:
            raise SetupError(f"The {key} of {name} must be one of {', '.join(_TLS_VERSIONS)}.")
    for key in _FILES:
        if (key, options.get(key)) == ("sslrootcert", "system"):
            if options.get("ssl", "verify-full") != "verify-full":
                raise SetupError(f"With sslrootcert=system, the sslmode of {name} must be verify-full.")
        elif key in options and not Path(options[key]).is_file():
            raise SetupError(f"The {key} of {name} is {Path(options[key]).absolute()}, which is no file.")


def _trusting_the_system(options: Mapping[str, str]) -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    for key in _TLS_BOUNDS.keys() & options.keys():
        setattr(context, _TLS_BOUNDS[key], ssl.TLSVersion[options[key].replace(".", "_")])
    if "sslcert" in options:
        context.load_cert_chain(options["sslcert"], options.get("sslkey"), options.get("sslpassword", ""))
    if "sslcrl" in options:
        context.load_verify_locations(options["sslcrl"])
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    return context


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


def _has_bare_at_sign(text: str) -> bool:
    """The rest of such a password would be read as the host, the database or an option."""
    if not (match := re.match(r"postgres[^:/]*://[^:/]*:[^@]*@([^?]*)\??(.*)", text)):
        return False
    options = (option.partition("=")[0] for option in match[2].split("&") if "@" in option)
    return "@" in match[1] or any(key not in _KNOWN_OPTIONS for key in options)
