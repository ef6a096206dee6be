"""Rows that cannot be read. Each is skipped and left as it is, to be whole again once the cause is gone."""

import logging
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

log = logging.getLogger(__name__)

UNREADABLE = (ValueError, LookupError, TypeError)
"""What reading a stored value raises. Its text may quote a hand, and so is never shown."""


class Damaged(Exception):
    """What was asked for needs a row that cannot be read."""


def report(connection: AsyncConnection, table: sa.Table, row: sa.Row[Any]) -> None:
    """Log the row, unless this process has done so before."""
    values, known = row._asdict(), reported(connection)
    key = " ".join(str(values[key.name]) for key in table.primary_key)
    if (table.name, key) not in known:
        known.add((table.name, key))
        # The log holds no player's id.
        what = "A row" if "user_id" in table.primary_key.columns else f"Row {key}"
        log.error("%s of %s cannot be read. It is skipped, and kept as it is.", what, table.name)


def reported(connection: AsyncConnection) -> set[tuple[str, str]]:
    known: set[tuple[str, str]] = connection.sync_engine.get_execution_options()["unreadable_rows"]
    return known
