"""A time limit on every request to Discord, and what its failures mean."""

import asyncio
import logging
import re
from collections.abc import Callable
from contextvars import ContextVar
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
from aiohttp.connector import Connection

from bot.delivery.ban import Ban
from bot.delivery.metrics import TALLY

log = logging.getLogger(__name__)

MESSAGE_SECONDS = 8.0
OTHER_SECONDS = 30.0
"""For logging in, commands and emojis, which no player waits for."""
SLOWEST_UPLOAD = 100_000
"""Bytes a second."""
UNKNOWN_CHANNEL = 10003
TOO_MANY_EDITS = 30046
INVALID_FORM = 50035
THREAD_ARCHIVED = 50083
ON_RATE_LIMIT: ContextVar[Callable[[float], None] | None] = ContextVar("on_rate_limit", default=None)
"""A task sets it to hear how many seconds a limit will hold it up, since discord.py waits without a word."""

_MESSAGE_ROUTES = re.compile("/(interactions|webhooks|channels)/")
_CONNECTING = aiohttp.ClientTimeout(connect=MESSAGE_SECONDS)


class NoAnswer(aiohttp.ClientConnectionError):
    """Discord could not be reached in time."""


class Banned(aiohttp.ClientConnectionError):
    """The request was not sent."""


def is_passing(error: BaseException) -> bool:
    """Whether the same request can succeed later."""
    if not isinstance(error, discord.HTTPException):
        return True
    if error.status == HTTPStatus.TOO_MANY_REQUESTS:
        return error.code != TOO_MANY_EDITS
    return error.status >= HTTPStatus.INTERNAL_SERVER_ERROR


def is_refused_screen(error: BaseException) -> bool:
    """Whether Discord finds that the message itself breaks one of its limits."""
    return isinstance(error, discord.HTTPException) and error.code == INVALID_FORM


class TimedConnector(aiohttp.TCPConnector):
    """Hangs up on a request that takes too long, and lets none out during a ban.

    A timeout around a call to discord.py would also cut short its waits for rate limits, and one that is cut
    short in a global limit blocks every later request. aiohttp's tracing costs far more CPU than this.
    """

    def __init__(self) -> None:
        """A client is given its connector before there is an event loop, so `open` does the rest."""
        self.ban = Ban()

    def open(self) -> None:
        super().__init__(limit=0)

    async def connect(
        self,
        req: aiohttp.ClientRequest,
        traces: list[Any],
        timeout: aiohttp.ClientTimeout,  # noqa: ASYNC109 (aiohttp's signature)
    ) -> Connection:
        # The gateway keeps its connection, and discord.py times that itself.
        is_gateway = "Upgrade" in req.headers
        if self.ban.stops_this_task() and not is_gateway:
            raise Banned
        try:
            connection = await super().connect(req, traces, _CONNECTING)
        except TimeoutError:
            # aiohttp's own error would quote a URL with a token in it.
            TALLY.unanswered += 1
            raise NoAnswer from None
        if not is_gateway:
            loop, on_rate_limit = asyncio.get_running_loop(), ON_RATE_LIMIT.get()
            limit = loop.call_later(_seconds_for(req), _hang_up, connection)

            def finish() -> None:
                limit.cancel()
                # The status is read just after a short reply has released its connection.
                loop.call_soon(self._count, req, on_rate_limit)

            connection.add_callback(finish)
        return connection

    def _count(self, request: aiohttp.ClientRequest, on_rate_limit: Callable[[float], None] | None) -> None:
        if not ((response := request.response) and response.status):
            return
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            TALLY.rate_limited += 1
            self.ban.look_at(response)
        if on_rate_limit and "Via" in response.headers:
            on_rate_limit(_seconds_to_wait(response))


def _seconds_to_wait(response: aiohttp.ClientResponse) -> float:
    headers = response.headers
    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
        return float(headers.get("Retry-After", 0))
    is_used_up = headers.get("X-RateLimit-Remaining") == "0"
    return float(headers.get("X-RateLimit-Reset-After", 0)) if is_used_up else 0


def _seconds_for(request: aiohttp.ClientRequest) -> float:
    seconds = MESSAGE_SECONDS if _MESSAGE_ROUTES.search(request.url.raw_path) else OTHER_SECONDS
    return seconds + int(request.headers.get("Content-Length", 0)) / SLOWEST_UPLOAD


def _hang_up(connection: Connection) -> None:
    TALLY.unanswered += 1
    log.warning("Discord did not answer a request in time.")
    if connection.transport:
        connection.transport.abort()
