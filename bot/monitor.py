"""A health check and Prometheus metrics on loopback. The bot's event loop serves them, so a stall shows."""

import asyncio
import math
import os
import socket
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import asynccontextmanager
from http import HTTPStatus

from aiohttp import web
from prometheus_client import CollectorRegistry, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.exposition import choose_encoder
from prometheus_client.registry import Collector
from sqlalchemy import func, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.database import Database
from bot.db.errors import DatabaseDown
from bot.delivery.clock import now
from bot.delivery.requests import COUNTERS
from bot.errors import SetupError
from bot.nights.store import nights
from bot.seahaven.store.games import seahaven_games
from bot.sevens.store.tables import sevens_tables

LOOPBACK = "127.0.0.1"
DATABASE_SECONDS = 2
COUNT_EVERY = 60
"""Counting the open games reads an index of every game ever played."""


class Monitor(Collector):
    def __init__(
        self, database: Database, is_connected: Callable[[], bool], queues: Callable[[], Mapping[str, int]]
    ) -> None:
        self._database, self._is_connected, self._queues = database, is_connected, queues
        self._open_games: dict[str, int] = {}
        self._counted_at = -math.inf
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)
        self._answers = Histogram(
            "sevenhaven_answer_seconds",
            "From the arrival of a press or command until Discord has confirmed its first answer",
            buckets=(0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3),
            registry=self._registry,
        )

    @asynccontextmanager
    async def serving(self, port: int) -> AsyncIterator[None]:
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.SockSite(runner, listen(port)).start()
            COUNTERS.on_answer = self._answers.observe
            yield
        finally:
            COUNTERS.on_answer = None
            await runner.cleanup()

    def collect(self) -> Iterator[Metric]:
        for name, meaning, count in (
            ("deferrals", "Answers that were not ready in time and were deferred", COUNTERS.deferrals),
            ("rate_limited", "Requests that Discord answered with 429", COUNTERS.rate_limited),
            ("unanswered", "Requests that Discord did not answer in time", COUNTERS.unanswered),
        ):
            yield CounterMetricFamily(f"sevenhaven_{name}", meaning, count)
        yield _gauge("queue_length", "What is waiting or under way", "queue", self._queues())
        yield _gauge("open_games", "Unfinished games in the whole database", "game", self._open_games)

    async def _health(self, request: web.Request) -> web.Response:
        if not self._is_connected():
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE, text="not connected to Discord\n")
        try:
            async with asyncio.timeout(DATABASE_SECONDS), self._database.reading() as connection:
                await connection.execute(select(literal(1)))
        except (DatabaseDown, TimeoutError):
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE, text="the database does not answer\n")
        return web.Response(text="ok\n")

    async def _metrics(self, request: web.Request) -> web.Response:
        if self._is_connected() and abs(now() - self._counted_at) > COUNT_EVERY:
            await self._count_games()
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(self._registry), headers={"Content-Type": content_type})

    async def _count_games(self) -> None:
        self._counted_at = now()
        try:
            async with asyncio.timeout(DATABASE_SECONDS), self._database.reading() as connection:
                self._open_games = await open_games(connection)
        except (DatabaseDown, TimeoutError):
            # The other figures matter most when the database is away.
            self._open_games = {}


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise SetupError(f"Cannot listen on {LOOPBACK}:{port}: {cause}. Check METRICS_PORT.") from None


def _gauge(name: str, meaning: str, label: str, values: Mapping[str, int]) -> Metric:
    gauge = GaugeMetricFamily(f"sevenhaven_{name}", meaning, labels=[label])
    for key, value in values.items():
        gauge.add_metric([key], value)
    return gauge


async def open_games(connection: AsyncConnection) -> dict[str, int]:
    """Count the unfinished games of each kind in the whole database, whichever process serves them."""
    counts = {
        "seahaven": select(func.count()).select_from(seahaven_games).filter_by(status="playing"),
        "sevens": select(func.count()).select_from(sevens_tables).filter_by(is_open=True),
        "nights": select(func.count()).select_from(nights).filter_by(is_open=True),
    }
    return {game: await connection.scalar(count) or 0 for game, count in counts.items()}
