"""What only PostgreSQL needs: its connections' set-up and upkeep, and the checks of the bot's role."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any
from weakref import WeakSet

import asyncpg
from sqlalchemy import Connection, Dialect, Engine, event, text
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry

from bot.db.columns import metadata
from bot.db.errors import DRIVER_ERRORS, sqlstate_of
from bot.errors import SetupError

LONGEST_PAUSE = "8s"
"""The server ends a transaction that waits this long for us. One that was cut off would keep its locks."""
_PAUSE_SETTING = "idle_in_transaction_session_timeout"

log = logging.getLogger(__name__)

LONGEST_SILENCE = 4.0
"""Seconds that the server may take to answer a ping, or to let a connection close."""


def allow_pauses(connection: Connection) -> None:
    """Keep the server from ending a transaction that does long work between its statements."""
    connection.exec_driver_sql(f"SET LOCAL {_PAUSE_SETTING} = 0")


def fit(engine: Engine) -> None:
    event.listen(engine, "do_connect", _connect)
    event.listen(engine, "before_cursor_execute", _drop_nuls, retval=True)
    event.listen(engine, "handle_error", _leave_if_read_only)


def _connect(dialect: Dialect, _record: object, arguments: list[Any], options: dict[str, Any]) -> Any:
    """Statements are kept prepared, unless a pooler may hand each transaction another session."""
    connect = partial(dialect.connect, *arguments, **options)
    connection = connect(statement_cache_size=0)
    is_pooled = False
    try:
        is_pooled = connection.run_async(_is_pooled)
    finally:
        if not is_pooled:
            connection.close()
    return connection if is_pooled else connect(server_settings={_PAUSE_SETTING: LONGEST_PAUSE})


async def _is_pooled(connection: asyncpg.Connection) -> bool:
    """A pooler greets with a process id of its own making."""
    return bool(await connection.fetchval("SELECT pg_backend_pid()") != connection.get_server_pid())


def _leave_if_read_only(context: ExceptionContext) -> None:
    """A session stays read-only after its database has recovered, so the pool starts afresh."""
    if sqlstate_of(context.original_exception) == asyncpg.ReadOnlySQLTransactionError.sqlstate:
        context.is_disconnect = True


def _drop_nuls(
    _connection: object, _cursor: object, sql: str, values: Any, _context: object, _many: bool
) -> tuple[str, Any]:
    """PostgreSQL's text cannot hold one, and one person's name must not stop a table."""
    return sql, _without_nuls(values)


def _without_nuls(value: Any) -> Any:
    if isinstance(value, str):
        return value.replace("\0", "")
    return type(value)(map(_without_nuls, value)) if type(value) in (tuple, list) else value


_SESSION = text(
    "SELECT current_user AS role, current_schema() AS schema,"
    " has_schema_privilege(current_schema(), 'CREATE') AS may_create,"
    " current_setting('transaction_read_only') = 'on' AS is_read_only,"
    " current_setting('server_encoding') AS encoding"
)
_TABLES = text(
    "SELECT relname AS name, pg_has_role(relowner, 'USAGE') AS is_owned,"
    " CASE relkind WHEN 'S' THEN has_sequence_privilege(oid, 'USAGE, UPDATE')"
    " ELSE has_table_privilege(oid, 'SELECT') AND (relname = 'alembic_version'"
    " OR has_table_privilege(oid, 'INSERT') AND has_table_privilege(oid, 'UPDATE')"
    " AND has_table_privilege(oid, 'DELETE')) END AS is_usable"
    " FROM pg_class WHERE relname = ANY(:names) AND pg_table_is_visible(oid) ORDER BY relname"
)


def check_role(connection: Connection, *, migrates: bool) -> None:
    session = connection.execute(_SESSION).one()
    role = f"The database role {session.role}"
    if session.is_read_only:
        raise SetupError("The database is read-only. Check that its URL names the primary, not a replica.")
    if session.schema is None:
        raise SetupError(f"{role} can use no schema in its search_path. Create one, or grant USAGE on it.")
    if migrates and not session.may_create:
        quote = connection.dialect.identifier_preparer.quote
        grant = f"GRANT CREATE ON SCHEMA {quote(session.schema)} TO {quote(session.role)}"
        raise SetupError(f"{role} may not create tables. As the database's owner, run: {grant};")
    names = [*metadata.tables, *(f"{name}_id_seq" for name in metadata.tables), "alembic_version"]
    for table in connection.execute(_TABLES, {"names": names}):
        if not table.is_usable or (migrates and not table.is_owned):
            need = "own" if migrates else "read and write"
            raise SetupError(f"{role} must {need} {table.name}. Use the role that made the tables.")


def check_encoding(connection: Connection) -> None:
    """SQL_ASCII stores any bytes as they come."""
    if (encoding := connection.execute(_SESSION).one().encoding) not in ("UTF8", "SQL_ASCII"):
        raise SetupError(f"The database is in {encoding}, which cannot hold every name. Create it in UTF8.")


class SilenceWatch:
    """Cuts every connection when one goes silent, as the rest have too. That frees whoever waits on them."""

    def __init__(self) -> None:
        self._connections: WeakSet[asyncpg.Connection] = WeakSet()

    def watch(self, engine: Engine) -> None:
        """In place of `pool_pre_ping`, which waits as long as the longest statement may take."""
        event.listen(engine, "checkout", self._ping)

    @contextmanager
    def expecting_answers(self) -> Iterator[None]:
        timer = asyncio.get_running_loop().call_later(LONGEST_SILENCE, self._cut_all)
        try:
            yield
        finally:
            timer.cancel()

    def _ping(self, connection: Any, entry: ConnectionPoolEntry, _proxy: object) -> None:
        if entry.driver_connection not in self._connections:
            # It is new, and has just answered.
            self._connections.add(entry.driver_connection)
            return
        try:
            with self.expecting_answers():
                connection.run_async(lambda driver: driver.execute("SELECT 1"))
        except DRIVER_ERRORS as error:
            raise DisconnectionError from error

    def _cut_all(self) -> None:
        if self._connections:
            log.warning("PostgreSQL has not answered in %g s. Dropping its connections.", LONGEST_SILENCE)
        for connection in list(self._connections):
            connection.terminate()
