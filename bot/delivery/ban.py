"""Cloudflare's ban of the bot's address. Any request before it is over can make it longer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from http import HTTPStatus

import aiohttp
import discord

log = logging.getLogger(__name__)

FIRST_PROBE, RAREST_PROBE = 15, 10 * 60
"""Seconds between the requests that try a ban of unknown length."""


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
