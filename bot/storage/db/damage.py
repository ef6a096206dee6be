"""Rows that cannot be read. Each is set aside, kept and reported once, so that everything else goes on."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.db.commits import Statement, Write
from bot.storage.db.errors import Conflict
from bot.storage.schema.common import damaged_rows

log = logging.getLogger(__name__)

UNREADABLE = (ValueError, LookupError, TypeError)
"""What reading a stored value raises. Its text may quote a hand, and so is never shown."""


class Damaged(Exception):
    """What was asked for needs a row that has been set aside."""


class Quarantine:
    """Writes later, because whoever finds the damage may be reading, or about to roll back."""

    def __init__(self, commit: Callable[[Write], Awaitable[None]]) -> None:
        self._commit = commit
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def take(self, what: str, recording: Statement, aside: sa.Executable | None) -> None:
        key = str(recording.values)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._set_aside(what, recording, aside))
            self._tasks[key].add_done_callback(lambda _: self._tasks.pop(key))

    async def finish(self) -> None:
        await asyncio.gather(*self._tasks.values())

    async def _set_aside(self, what: str, recording: Statement, aside: sa.Executable | None) -> None:
        try:
            with suppress(Conflict):
                await self._commit([recording])
                log.error("%s is damaged. It is set aside and kept, and listed in damaged_rows.", what)
            if aside is not None:
                with suppress(Conflict):
                    await self._commit([Statement(aside, {})])
        except Exception as error:
            log.warning("%s is damaged, and could not be set aside yet: %s", what, type(error).__name__)


def found(
    connection: AsyncConnection,
    table: sa.Table,
    row: sa.Row[Any],
    *,
    aside: sa.Executable | None = None,
    replaced: str | None = None,
) -> None:
    """`aside` takes the row out of the way. What it overwrites is kept if given as `replaced`."""
    values = row._asdict()
    note: dict[str, Any] = {
        "source": table.name,
        "key": " ".join(str(values[key.name]) for key in table.primary_key),
    }
    # A copy belongs to whom the row did, and is deleted with their other rows.
    note |= {name: None if replaced is None else values.get(name) for name in ("user_id", "guild_id")}
    note["content"] = str(replaced or "")
    dialect: Any = sqlite if connection.dialect.name == "sqlite" else postgresql
    insert = dialect.insert(damaged_rows).values(found_at=time.time())
    recording = insert.on_conflict_do_update(
        index_elements=["source", "key"],
        set_={"content": insert.excluded.content, "found_at": insert.excluded.found_at},
        where=damaged_rows.c.content != insert.excluded.content,
    )
    # The log holds no player's id.
    what = f"A row of {table.name}" if note["user_id"] else f"Row {note['key']} of {table.name}"
    quarantine: Quarantine = connection.sync_engine.get_execution_options()["quarantine"]
    quarantine.take(what, Statement(recording, note), aside)


async def count(connection: AsyncConnection) -> int:
    return await connection.scalar(sa.select(sa.func.count()).select_from(damaged_rows)) or 0
