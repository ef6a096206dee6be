"""Keeps channel requests under Discord's limit for the whole bot."""

import asyncio
from collections import deque

from bot.delivery.wall_clock import now

CHANNEL_REQUESTS_PER_SECOND = 45
"""Of Discord's 50. The rest is left for emojis and commands."""


class Pace:
    def __init__(self, share: float = 1) -> None:
        """`share` is this process's part of the bot."""
        self._recent: deque[float] = deque(maxlen=max(1, int(CHANNEL_REQUESTS_PER_SECOND * share)))
        self._queue = asyncio.Lock()

    async def wait(self) -> None:
        async with self._queue:
            if len(self._recent) == self._recent.maxlen and (early := self._recent[0] + 1 - now()) > 0:
                await asyncio.sleep(min(early, 1))
            self._recent.append(now())
