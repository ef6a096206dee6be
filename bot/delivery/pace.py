"""Keeps channel requests under Discord's limits: the whole bot's, and each channel's for old messages."""

import asyncio
from collections import deque

import discord

from bot.delivery.clock import now
from bot.delivery.requests import Ban

CHANNEL_REQUESTS_PER_SECOND = 45
"""Discord allows 50 a second. The rest is left for emojis and commands."""
OLD_AFTER = 60 * 60
OLD_EDITS, OLD_EDIT_SECONDS = 3, 6.2
"""Discord's 3 in 6 s, with a margin for uneven travel times."""


class Pace:
    def __init__(self, share: float = 1, ban: Ban | None = None) -> None:
        """`share` is this process's part of the bot."""
        self._starts: deque[float] = deque(maxlen=max(1, int(CHANNEL_REQUESTS_PER_SECOND * share)))
        """Of the latest requests, those that are still waiting included."""
        self.waiting = 0
        self.ban = ban or Ban()

    async def wait(self) -> None:
        await self.ban.lifted()
        arrived = start = asyncio.get_running_loop().time()
        if len(self._starts) == self._starts.maxlen:
            start = max(arrived, self._starts[0] + 1)
        self._starts.append(start)
        if start > arrived:
            self.waiting += 1
            try:
                await asyncio.sleep(start - arrived)
            finally:
                self.waiting -= 1


class Lane:
    """The edits of one channel take turns here.

    They would queue in discord.py too, but each with the screen that it had when it joined the queue.
    """

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._old_edits: deque[float] = deque(maxlen=OLD_EDITS)
        """When the latest edits of old messages were sent."""
        self._in_line = 0

    async def __aenter__(self) -> None:
        self._in_line += 1
        try:
            await self._turn.acquire()
        finally:
            self._in_line -= 1

    async def __aexit__(self, *error: object) -> None:
        self._turn.release()

    async def make_room(self, message_id: int) -> None:
        """A crowd would run into a 429 every few seconds. A message on its own goes by Discord's headers."""
        if now() - discord.utils.snowflake_time(message_id).timestamp() > OLD_AFTER:
            is_crowded = self._in_line and len(self._old_edits) == OLD_EDITS
            if is_crowded and (early := self._old_edits[0] + OLD_EDIT_SECONDS - now()) > 0:
                await asyncio.sleep(min(early, OLD_EDIT_SECONDS))
            self._old_edits.append(now())
