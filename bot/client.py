"""The Discord client: puts the parts together, starts them and drains them."""

import asyncio
import logging
from typing import Any

import discord
from discord.ext import tasks

from bot.commands.context import Interaction, Runtime
from bot.commands.routing import Commands, route_press
from bot.delivery.background import Background
from bot.delivery.clocks import Clocks
from bot.delivery.displays import Displays, now
from bot.delivery.emojis import CardEmojis
from bot.delivery.messages import NO_MENTIONS
from bot.delivery.pace import Pace
from bot.delivery.tables import TableScreens
from bot.services.app import App
from bot.storage.database import Database
from bot.storage.migrate import migrate
from bot.storage.sevens import Shards

DRAIN_SECONDS = 20
SWEEP_MINUTES = 15

# At DEBUG these print whole messages and interaction tokens.
for _name in ("discord.http", "discord.gateway", "discord.webhook", "discord.state", "discord.client"):
    logging.getLogger(_name).setLevel(logging.INFO)


class Sevenhaven(discord.Client):
    def __init__(self, database_url: str, shards: Shards | None = None, **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True), allowed_mentions=NO_MENTIONS, max_messages=None, **options
        )
        self._served = shards or Shards()
        app, background, pace = App(Database(database_url), now), Background(), Pace(self._served.share)
        self.emojis_of_cards = CardEmojis(self)
        displays = Displays(self, background, pace)
        tables = TableScreens(self, app, displays, self.emojis_of_cards, background, pace)
        self.runtime = Runtime(app, background, displays, tables, self.emojis_of_cards)
        self._clocks = Clocks(app, tables, background, self._served)
        app.on_deadline = self._clocks.wake_by
        self._sweeper = tasks.loop(minutes=SWEEP_MINUTES)(self._forget_idle_games)
        self._closing: asyncio.Task[None] | None = None
        self.tree = Commands(self)
        self.tree.add_all()

    async def setup_hook(self) -> None:
        app, is_first_process = self.runtime.app, 0 in self._served.ids
        await migrate(app.database)
        if is_first_process:
            await self.tree.sync_if_changed(app.database)
        await app.workers.warm_up()
        self.emojis_of_cards.start(upload=is_first_process)
        self._sweeper.start()

    async def on_ready(self) -> None:
        await self._clocks.start()

    async def on_resumed(self) -> None:
        await self._clocks.start()

    async def on_disconnect(self) -> None:
        self._clocks.hold()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await route_press(interaction)

    async def close(self) -> None:
        """Finish the presses and edits under way, then disconnect."""
        self._closing = self._closing or asyncio.create_task(self._drain_and_close())
        await self._closing

    async def _drain_and_close(self) -> None:
        self.runtime.is_draining = True
        self._clocks.hold()
        self._sweeper.cancel()
        await self.emojis_of_cards.stop()
        await self.runtime.background.drain(DRAIN_SECONDS)
        self._clocks.stop()
        await super().close()
        await self.runtime.app.database.aclose()

    async def _forget_idle_games(self) -> None:
        self.runtime.displays.forget_idle()
        self.runtime.tables.forget_idle()


class ShardedSevenhaven(Sevenhaven, discord.AutoShardedClient):
    def __init__(self, database_url: str, shards: Shards) -> None:
        super().__init__(database_url, shards, shard_count=shards.count, shard_ids=list(shards.ids))
        self._down: set[int] = set()

    async def on_resumed(self) -> None:
        """The clocks follow the events of single shards."""

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._down.add(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        await self.on_shard_resumed(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        was_down = shard_id in self._down
        self._down.discard(shard_id)
        if was_down and not self._down:
            await self._clocks.start()
