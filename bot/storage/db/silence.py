"""Connections to PostgreSQL that go silent without closing, as when a NAT forgets them."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakSet

import asyncpg
from sqlalchemy import Engine, event
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry

from bot.storage.db.errors import DRIVER_ERRORS

log = logging.getLogger(__name__)

LONGEST_SILENCE = 4.0


class SilenceWatch:
    """They go silent together, so all are cut when one has. That also frees whoever waits on the others."""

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
