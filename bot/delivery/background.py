"""Work that a shutdown waits for, and the log of what goes wrong in it."""

import asyncio
import logging
import secrets
import traceback
from collections.abc import Coroutine
from typing import Any

from bot.db.errors import DatabaseDown
from bot.delivery.requests import SEND_ERRORS, describe

log = logging.getLogger(__name__)


def log_fault(error: Exception, where: str) -> str:
    """Log an unexpected error, and return the reference to give the player.

    An error's text can quote a hand, a seed or a token, so most are logged by type and place alone.
    """
    reference = secrets.token_hex(4)
    cause = describe(error) if isinstance(error, SEND_ERRORS) else type(error).__name__
    if isinstance(error, DatabaseDown):
        cause += f": {error}"
    log.error(
        "Error %s in %s: %s\n%s", reference, where, cause, "".join(traceback.format_tb(error.__traceback__))
    )
    return reference


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, object], what: str) -> None:
        async def guarded() -> None:
            try:
                await work
            except Exception as error:
                log_fault(error, what)

        self.track(asyncio.create_task(guarded()))

    def track(self, task: asyncio.Task[Any]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def drain(self, seconds: float) -> None:
        try:
            async with asyncio.timeout(seconds):
                while self._tasks:
                    await asyncio.wait(self._tasks)
        except TimeoutError:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
