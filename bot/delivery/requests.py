"""A time limit on every request to Discord, and what its failures mean."""

import asyncio
from http import HTTPStatus
from types import SimpleNamespace

import aiohttp
import discord

from bot.delivery.metrics import TALLY

MESSAGE_SECONDS = 8.0
OTHER_SECONDS = 30.0
"""For logging in, commands and emojis, which no player waits for."""
SLOWEST_UPLOAD = 100_000
"""Bytes a second."""
TOO_MANY_EDITS = 30046

_MESSAGE_ROUTES = ("/interactions/", "/webhooks/", "/channels/")


class NoAnswer(aiohttp.ClientConnectionError):
    """Discord may or may not have done what was asked."""


def is_passing(error: BaseException) -> bool:
    """Whether the same request can succeed later."""
    if not isinstance(error, discord.HTTPException):
        return True
    if error.status == HTTPStatus.TOO_MANY_REQUESTS:
        return error.code != TOO_MANY_EDITS
    return error.status >= HTTPStatus.INTERNAL_SERVER_ERROR


def time_limits() -> aiohttp.TraceConfig:
    """For the client's `http_trace`.

    A timeout around a call to discord.py would also cut short its waits for rate limits, and one that is cut
    short in a global limit blocks every later request. So each single exchange is timed here.
    """
    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(_start)
    trace.on_request_headers_sent.append(_allow_for_upload)
    trace.on_request_end.append(_end)
    trace.on_request_exception.append(_fail)
    return trace


async def _start(_: object, request: SimpleNamespace, sent: aiohttp.TraceRequestStartParams) -> None:
    path = sent.url.raw_path
    request.seconds = MESSAGE_SECONDS if any(route in path for route in _MESSAGE_ROUTES) else OTHER_SECONDS
    request.limit = await asyncio.timeout(request.seconds).__aenter__()


async def _allow_for_upload(
    _: object, request: SimpleNamespace, sent: aiohttp.TraceRequestHeadersSentParams
) -> None:
    if (size := int(sent.headers.get("Content-Length", 0))) > SLOWEST_UPLOAD and not request.limit.expired():
        request.limit.reschedule(request.limit.when() + size / SLOWEST_UPLOAD)


async def _end(_: object, request: SimpleNamespace, ended: aiohttp.TraceRequestEndParams) -> None:
    await request.limit.__aexit__(None, None, None)
    response = ended.response
    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
        TALLY.rate_limited += 1
    if response.status != HTTPStatus.SWITCHING_PROTOCOLS and not response.content.is_eof():
        cut_off = asyncio.get_running_loop().call_later(request.seconds, response.close)
        response.content.on_eof(cut_off.cancel)


async def _fail(_: object, request: SimpleNamespace, failed: aiohttp.TraceRequestExceptionParams) -> None:
    try:
        await request.limit.__aexit__(type(failed.exception), failed.exception, None)
    except TimeoutError:
        TALLY.unanswered += 1
        raise NoAnswer from None
