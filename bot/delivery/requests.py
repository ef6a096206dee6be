"""Requests to Discord: their time limit, Cloudflare's ban, what a failure means, and trying again."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass
from http import HTTPStatus
from itertools import count
from typing import Any, TypeVar

import aiohttp
import discord
from aiohttp.connector import Connection

from bot.db.errors import DatabaseDown

log = logging.getLogger(__name__)

FIRST_PROBE, RAREST_PROBE = 15, 10 * 60
"""Seconds between the requests that try a ban of unknown length."""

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
UNKNOWN_INTERACTION = 10062
SECOND_COPY = "another copy of the bot is running with the same token"
_QUOTED = re.compile(r'".*"', re.DOTALL)

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

T = TypeVar("T")


@dataclass(slots=True)
class Counters:
    deferrals: int = 0
    rate_limited: int = 0
    unanswered: int = 0
    on_answer: Callable[[float], None] | None = None
    """Told the seconds that each first answer took."""


COUNTERS = Counters()


class Ban:
    def __init__(self) -> None:
        self.on_change: Callable[[bool], None] = lambda is_on: None
        self.probe: Callable[[], Awaitable[object]] | None = None
        """A request that changes nothing."""
        self._waiting: asyncio.Task[None] | None = None

    @property
    def is_on(self) -> bool:
        return self._waiting is not None

    def stops_this_task(self) -> bool:
        """Only the probe gets out."""
        return self.is_on and asyncio.current_task() is not self._waiting

    def look_at(self, response: aiohttp.ClientResponse) -> None:
        if self.is_on or (seconds := _seconds_banned(response)) == 0:
            return
        log.error(
            "Cloudflare has banned this address from Discord %s. Nothing else is sent until then, and the "
            "table clocks are held. A restart does not help. Other bots on the address can be the cause.",
            f"for {seconds} s" if seconds else "for an unknown time. A rare request finds out when it ends",
        )
        self._waiting = asyncio.create_task(self._wait_out(seconds))
        self.on_change(True)

    async def lifted(self) -> None:
        if self._waiting:
            await asyncio.wait([self._waiting])

    async def _wait_out(self, seconds: int | None) -> None:
        pause = FIRST_PROBE
        while seconds is None:
            await asyncio.sleep(pause)
            seconds, pause = await self._seconds_left(), min(2 * pause, RAREST_PROBE)
        await asyncio.sleep(seconds)
        log.info("Cloudflare's ban is over.")
        self._waiting = None
        self.on_change(False)

    async def _seconds_left(self) -> int | None:
        try:
            if self.probe:
                await self.probe()
        except discord.HTTPException as error:
            assert isinstance(error.response, aiohttp.ClientResponse)
            return _seconds_banned(error.response)
        except (aiohttp.ClientError, OSError):
            return None
        return 0


def _seconds_banned(response: aiohttp.ClientResponse) -> int | None:
    """0 for no ban, and None for one of unknown length. Discord's own 429 has a `Via` header."""
    if response.status != HTTPStatus.TOO_MANY_REQUESTS or "Via" in response.headers:
        return 0
    asked = response.headers.get("Retry-After", "")
    return int(asked) if asked.isdecimal() else None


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
            COUNTERS.unanswered += 1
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
            COUNTERS.rate_limited += 1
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
    COUNTERS.unanswered += 1
    log.warning("Discord did not answer a request in time.")
    if connection.transport:
        connection.transport.abort()


def describe(error: BaseException) -> str:
    """Name an error for the log, without its own text, which can hold a token in a URL."""
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    name = f"HTTP {error.status}, code {error.code}"
    if error.code == UNKNOWN_INTERACTION:
        # Discord also gives this code to the slower of two answers.
        return f"{name}: the answer came too late, or {SECOND_COPY}"
    # Discord names the field that it refuses. It may also quote the value, which could be part of a hand.
    return f"{name}: {' '.join(_QUOTED.sub('…', error.text).split())}" if is_refused_screen(error) else name


@dataclass(frozen=True)
class Backoff:
    """Pauses that double with each failure in a row, in seconds."""

    first: float
    longest: float
    in_all: float = float("inf")
    """After this many seconds it gives up."""

    def pause(self, failures: int) -> float:
        return min(self.first * 2.0 ** min(failures - 1, 32), self.longest)


STORING = Backoff(1, 4, in_all=15 * 60)


async def until_sent(request: Callable[[], Awaitable[T]], backoff: Backoff) -> T:
    return await _insist(request, backoff, lambda error: isinstance(error, SEND_ERRORS) and is_passing(error))


async def until_stored(store: Callable[[], Awaitable[T]]) -> T:
    """What has been posted cannot be taken back, so storing its id outlasts an outage of the database."""
    return await _insist(store, STORING, lambda error: isinstance(error, DatabaseDown))


async def _insist(
    attempt: Callable[[], Awaitable[T]], backoff: Backoff, may_pass: Callable[[Exception], bool]
) -> T:
    pauses, waited = map(backoff.pause, count(1)), 0.0
    while True:
        try:
            return await attempt()
        except Exception as error:
            if waited >= backoff.in_all or not may_pass(error):
                raise
        await asyncio.sleep(pause := next(pauses))
        waited += pause
