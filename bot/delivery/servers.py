"""The bot's coming and going on servers. While a server is without it, the clocks of its games stand."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import partial

import discord

from bot.core import absences
from bot.core.app import App, Recent
from bot.delivery.background import Background
from bot.delivery.displays import Displays
from bot.delivery.outbox import Outbox
from bot.delivery.requests import until_stored

_NOTED_AHEAD = 60 * 60
"""Play is noted as lasting this long, so that it costs few writes."""
_MOST_NOTED = 100_000


class Servers:
    def __init__(
        self, client: discord.Client, app: App, background: Background, displays: Displays, outbox: Outbox
    ) -> None:
        self._client, self._app, self._background = client, app, background
        self._displays, self._outbox = displays, outbox
        self.on_arrival: list[Callable[[discord.Guild, bool], Awaitable[None]]] = []
        """Each is given a server that Discord has just announced, and whether the bot has just joined it."""
        self.on_resume: list[Callable[[int], Awaitable[None]]] = []
        """Each is given the id of a server that was cut off, just before its clocks run again."""
        self.on_lost_channel: list[Callable[[int, int], Coroutine[None, None, None]]] = []
        outbox.on_lost_channel = self.note_lost_channel
        self._noted: Recent[bool] = Recent(app.now, _MOST_NOTED)

    async def note_play(self, guild_id: int) -> None:
        """A press has come from this server, so it can be played on, with the bot or without."""
        if self._app.outages.is_cut_off(guild_id):
            await self._resume(guild_id)
        if self._client.get_guild(guild_id) is None and not self._noted.get(guild_id):
            self._noted.put(guild_id, True)
            self._background.start(self._store_play(guild_id), "noting play on a server without the bot")

    def note_removal(self, guild_id: int) -> None:
        self._noted.drop(guild_id)
        self._background.start(
            until_stored(partial(absences.note_removal, self._app, guild_id)), "noting a removal"
        )

    def note_outage(self, guild_id: int) -> None:
        self._app.outages.cut_off.setdefault(guild_id, self._app.now())

    def note_arrival(self, guild: discord.Guild, *, has_joined: bool) -> None:
        """The bot has joined the server, or Discord has it again after a start or an outage."""

        async def arrive() -> None:
            self._displays.try_again(guild)
            if has_joined or self._app.outages.is_cut_off(guild.id):
                await self._resume(guild.id)
                await absences.keep_for_good(self._app, guild.id)
            for react in self.on_arrival:
                await react(guild, has_joined)

        self._background.start(until_stored(arrive), "noting a server")

    def note_start(self) -> None:
        """A server may have added the bot again while it was down."""
        for guild in filter(None, map(self._client.get_guild, self._app.outages.cut_off)):
            if not guild.unavailable:
                self.note_arrival(guild, has_joined=False)

    def note_lost_channel(self, guild_id: int, channel_id: int) -> None:
        for react in self.on_lost_channel:
            self._background.start(react(guild_id, channel_id), "noting a deleted channel")

    def note_permissions(self, guild: discord.Guild) -> None:
        """They have changed, so what Discord has refused there may work now."""
        self._displays.try_again(guild)
        self._background.start(self._outbox.try_again(guild.id), "trying a server again")

    async def _resume(self, guild_id: int) -> None:
        """Store the time that each of its games is given back, and only then let their clocks run."""
        async with self._app.one_at_a_time("resuming", guild_id):
            for resume in self.on_resume:
                await resume(guild_id)
            self._app.outages.cut_off.pop(guild_id, None)
        await self._outbox.try_again(guild_id, even_if_unrefused=True)

    async def _store_play(self, guild_id: int) -> None:
        """A server without the bot is played on through its members' own installs."""
        until = self._app.now() + _NOTED_AHEAD
        try:
            await self._app.database.write(absences.mark, guild_id, until, is_cut_off=False)
        except Exception:
            self._noted.drop(guild_id)
            raise
