"""Whether the bot may do in a database all that it needs to."""

import os
from pathlib import Path

from sqlalchemy import Connection, text

from bot.errors import SetupError
from bot.storage.schema import metadata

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


def check_file(file: Path) -> None:
    # SQLite keeps its log in files beside the database.
    for path in (file.resolve().parent, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise SetupError(f"Cannot write to {path}. Change its permissions or DATABASE_URL.")


def check_role(connection: Connection, *, migrates: bool) -> None:
    """For PostgreSQL."""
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
    """For PostgreSQL. SQL_ASCII stores any bytes as they come."""
    if (encoding := connection.execute(_SESSION).one().encoding) not in ("UTF8", "SQL_ASCII"):
        raise SetupError(f"The database is in {encoding}, which cannot hold every name. Create it in UTF8.")
