"""Twice a day it tidies the database, and has the next Sevens deals chosen."""

from collections.abc import Callable

import discord
from discord.ext import tasks

from bot.core.app import App
from bot.core.look import forget_names
from bot.db.shards import Shards
from bot.delivery.background import Background, log_fault
from bot.pages.service import leaderboards, retention
from bot.sevens.service import daily


class Housekeeping:
    def __init__(
        self,
        client: discord.Client,
        app: App,
        background: Background,
        shards: Shards,
        is_connected: Callable[[], bool],
    ) -> None:
        self._client, self._app, self._background = client, app, background
        self._shards, self._is_connected = shards, is_connected
        self._loop = tasks.loop(hours=12)(self._tidy)

    def start(self) -> None:
        if not self._loop.is_running():
            self._loop.start()

    def stop(self) -> None:
        self._loop.cancel()

    def _is_absent(self, guild_id: int) -> bool | None:
        """A server that is down stays on the client's list, as unavailable."""
        is_known = self._is_connected() and self._client.is_ready()
        return self._client.get_guild(guild_id) is None if is_known else None

    async def _tidy(self) -> None:
        # Only the process that deletes a player's data is told of it.
        forget_names()
        try:
            await retention.tidy(self._app, self._shards, self._is_absent)
            await leaderboards.rank_waiting_results(self._app)
        except Exception as error:
            log_fault(error, "tidying the database")
        if self._shards.has(0):
            self._background.start(
                daily.prepare(self._app, only_if_played=True), "choosing the daily Sevens deals"
            )
