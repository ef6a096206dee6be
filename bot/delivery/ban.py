"""Cloudflare's ban of the bot's address. Any request before it is over can make it longer."""

import asyncio
import logging
from collections.abc import Callable
from http import HTTPStatus

import aiohttp

from bot.delivery.wall_clock import now

log = logging.getLogger(__name__)

_USUAL_SECONDS = 60 * 60


class Ban:
    def __init__(self) -> None:
        self.is_on = False
        self.on_change: Callable[[bool], None] = lambda is_on: None
        self._until = 0.0

    def look_at(self, response: aiohttp.ClientResponse) -> None:
        """Discord's own 429 has a `Via` header, and Cloudflare's has none."""
        if response.status != HTTPStatus.TOO_MANY_REQUESTS or "Via" in response.headers or self.is_on:
            return
        asked = response.headers.get("Retry-After", "")
        seconds = int(asked) if asked.isdecimal() else _USUAL_SECONDS
        log.error(
            "Cloudflare has banned this address from Discord for %d s. Nothing is sent until then, and the "
            "table clocks are held. A restart does not help. Other bots on the address can be the cause.",
            seconds,
        )
        self._until = now() + seconds
        self._switch(is_on=True)
        asyncio.get_running_loop().call_later(seconds, self._lift)

    async def lifted(self) -> None:
        while self.is_on:  # noqa: ASYNC110 (it sleeps until the known end)
            await asyncio.sleep(max(self._until - now(), 0.1))

    def _lift(self) -> None:
        log.info("Cloudflare's ban is over.")
        self._switch(is_on=False)

    def _switch(self, *, is_on: bool) -> None:
        self.is_on = is_on
        self.on_change(is_on)
