"""The bot and the stand-in in one process, on a clock that skips ahead whenever both only wait."""

import asyncio
import selectors
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from concurrent.futures import Executor
from contextlib import asynccontextmanager, contextmanager
from contextvars import Context
from datetime import UTC, datetime
from typing import Any, TypeVar
from unittest.mock import patch

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route
from sqlalchemy import Pool, event

from bot import create_bot
from standin.server import TOKEN, StandIn, until

T = TypeVar("T")


class _Selector(selectors.DefaultSelector):
    def __init__(self) -> None:
        super().__init__()
        self.may_skip, self.skipped = False, 0.0
        self.at_work: set[object] = set()
        """Threads and database connections, whose work takes real time."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if not (timeout and self.may_skip) or self.at_work:
            return super().select(timeout)
        # What one end of a loopback connection has sent is ready at the other at once.
        if not (ready := super().select(0)):
            self.skipped += timeout
        return ready


class SkippingLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._waiting = _Selector()
        super().__init__(self._waiting)

    def run_in_executor(  # type: ignore[override]
        self, executor: Executor | None, func: Callable[..., T], *args: Any
    ) -> asyncio.Future[T]:
        self._waiting.at_work.add(job := super().run_in_executor(executor, func, *args))
        job.add_done_callback(self._waiting.at_work.discard)
        return job

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        waiting, monotonic, wall = self._waiting, time.monotonic, time.time
        with (
            patch("time.monotonic", lambda: monotonic() + waiting.skipped),
            patch("time.time", lambda: wall() + waiting.skipped),
            patch("discord.utils.utcnow", lambda: datetime.fromtimestamp(time.time(), UTC)),
            _listening("checkout", lambda connection, record, proxy: waiting.at_work.add(record)),
            _listening("checkin", lambda connection, record: waiting.at_work.discard(record)),
            _listening("detach", lambda connection, record: waiting.at_work.discard(record)),
            asyncio.Runner(loop_factory=lambda: self) as runner,
        ):
            # simcord leaves its stand-in for webhooks in the context of a thread that has used it.
            return runner.run(work, context=Context())

    @contextmanager
    def skipping(self) -> Iterator[None]:
        self._waiting.may_skip = True
        try:
            yield
        finally:
            self._waiting.may_skip = False


@asynccontextmanager
async def bot_in_this_process(discord: StandIn, database_url: str) -> AsyncIterator[None]:
    with (
        patch.object(Route, "BASE", f"http://127.0.0.1:{discord.port}"),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{discord.port}/gateway")),
    ):
        async with asyncio.TaskGroup() as group, create_bot(database_url) as client:
            group.create_task(client.start(TOKEN))
            await until(client.is_ready)
            yield


@contextmanager
def _listening(name: str, listener: Callable[..., None]) -> Iterator[None]:
    event.listen(Pool, name, listener)
    try:
        yield
    finally:
        event.remove(Pool, name, listener)
