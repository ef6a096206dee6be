"""What a PostgreSQL engine needs and a SQLite one does not."""

from typing import Any

import asyncpg
from sqlalchemy import Dialect, Engine, event


class Unreachable(OSError):
    """asyncpg lets the socket's own error through, which could as well be about Discord or a file."""


def fit(engine: Engine) -> None:
    event.listen(engine, "do_connect", _connect)
    event.listen(engine, "before_cursor_execute", _drop_nuls, retval=True)


def _connect(dialect: Dialect, _record: object, arguments: list[Any], options: dict[str, Any]) -> Any:
    """Statements are kept prepared, unless a pooler may hand each transaction another session."""

    def connect(**extra: Any) -> Any:
        try:
            return dialect.connect(*arguments, **options, **extra)
        except OSError as error:
            raise Unreachable(str(error)) from error

    connection = connect(statement_cache_size=0)
    is_pooled = False
    try:
        is_pooled = connection.run_async(_is_pooled)
    finally:
        if not is_pooled:
            connection.close()
    return connection if is_pooled else connect()


async def _is_pooled(connection: asyncpg.Connection) -> bool:
    """A pooler greets with a process id of its own making."""
    return bool(await connection.fetchval("SELECT pg_backend_pid()") != connection.get_server_pid())


def _drop_nuls(
    _connection: object, _cursor: object, sql: str, values: Any, _context: object, _many: bool
) -> tuple[str, Any]:
    """PostgreSQL's text cannot hold one, and one person's name must not stop a table."""
    return sql, _without_nuls(values)


def _without_nuls(value: Any) -> Any:
    if isinstance(value, str):
        return value.replace("\0", "")
    return type(value)(map(_without_nuls, value)) if type(value) in (tuple, list) else value
