"""Notes which servers have the bot. Twice a day it tidies, and has the next Sevens deals chosen."""

from collections.abc import Callable

import discord
from discord.ext import tasks

from bot.delivery.background import Background
from bot.delivery.faults import log_fault
from bot.services.app import App
from bot.services.privacy import retention
from bot.services.sevens import daily
from bot.storage.shards import Shards
from bot.ui.look import forget_names

_NOTED_AHEAD = 60 * 60
"""Play is noted as lasting this long, so that it costs one write an hour."""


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
        self._noted_until: dict[int, float] = {}
        self._loop = tasks.loop(hours=12)(self._tidy)

    def start(self) -> None:
        if not self._loop.is_running():
            self._loop.start()

    def stop(self) -> None:
        self._loop.cancel()

    def note_play(self, guild_id: int | None) -> None:
        """A server without the bot can be played on through its members' own installs."""
        if guild_id and self._client.get_guild(guild_id) is None:
            now = self._app.now()
            if self._noted_until.get(guild_id, 0) <= now:
                self._noted_until[guild_id] = now + _NOTED_AHEAD
                self._background.start(self._note_play(guild_id), "noting play on a server without the bot")

    async def _note_play(self, guild_id: int) -> None:
        try:
            await retention.keep_from(self._app, guild_id, self._noted_until[guild_id])
        except Exception:
            self._noted_until.pop(guild_id, None)
            raise

    def note_removal(self, guild_id: int) -> None:
        self._background.start(retention.keep_from(self._app, guild_id, self._app.now()), "noting a removal")

    def note_return(self, guild_id: int) -> None:
        self._background.start(retention.keep_for_good(self._app, guild_id), "noting a new server")

    def _is_absent(self, guild_id: int) -> bool | None:
        """A server that is down stays on the client's list, as unavailable."""
        is_known = self._is_connected() and self._client.is_ready()
        return self._client.get_guild(guild_id) is None if is_known else None

    async def _tidy(self) -> None:
        # Only the process that deletes a player's data is told of it.
        forget_names()
        now = self._app.now()
        self._noted_until = {guild: until for guild, until in self._noted_until.items() if until > now}
        try:
            await retention.tidy(self._app, self._shards, self._is_absent)
        except Exception as error:
            log_fault(error, "tidying the database")
        if self._shards.has(0):
            self._background.start(
                daily.prepare(self._app, only_if_played=True), "choosing the daily Sevens deals"
            )
