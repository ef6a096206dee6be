"""The Discord client: puts the parts together, starts them and drains them."""

import asyncio
import logging
from contextlib import AbstractContextManager, AsyncExitStack
from typing import Any

import discord

from bot.core import absences
from bot.core.app import App
from bot.db import sqlite
from bot.db.database import Database
from bot.db.migrate import migrate
from bot.db.shards import Shards, last_alive
from bot.delivery.background import Background
from bot.delivery.channels import Channels
from bot.delivery.clock import now
from bot.delivery.context import Interaction, Runtime
from bot.delivery.displays import Displays
from bot.delivery.emojis import CardEmojis
from bot.delivery.messages import NO_MENTIONS
from bot.delivery.outbox import Outbox
from bot.delivery.pace import Pace
from bot.delivery.requests import TimedConnector
from bot.delivery.routing import Commands, route_press
from bot.delivery.scheduler import Clocks
from bot.delivery.servers import Servers
from bot.delivery.taps import Taps
from bot.ledger.closing import Closing
from bot.ledger.live import ChallengePosts
from bot.nights import feature as nights
from bot.pages import feature as pages
from bot.seahaven import feature as seahaven
from bot.sevens import feature as sevens
from engine.seahaven import solver
from engine.sevens import ai

log = logging.getLogger(__name__)

FEATURES = (seahaven, sevens, nights, pages)
"""Each may build on those before it."""
WARM_UPS = (solver.warm_up, ai.warm_up)
DRAIN_SECONDS = 20

# At DEBUG these print whole messages and interaction tokens.
for _name in ("discord.http", "discord.gateway", "discord.webhook", "discord.state"):
    logging.getLogger(_name).setLevel(logging.INFO)
logging.getLogger("discord.client").setLevel(logging.WARNING)


def all_commands(client: discord.Client) -> Commands:
    tree = Commands(client)
    for feature in FEATURES:
        feature.add_commands(tree)
    return tree


class Sevenhaven(discord.Client):
    def __init__(self, database_url: str, shards: Shards | None = None, **options: Any) -> None:
        self._connector = TimedConnector()
        super().__init__(
            connector=self._connector,
            intents=discord.Intents(guilds=True),
            allowed_mentions=NO_MENTIONS,
            max_messages=None,
            **options,
        )
        self._served = shards or Shards()
        app, background = App(Database(database_url), now), Background()
        pace = Pace(self._served.share, self._connector.ban)
        self.emojis_of_cards = CardEmojis(self)
        displays = Displays(self, background, pace)
        channels = Channels(self, displays, background, pace)
        outbox = Outbox(app, channels, background, self._served)
        servers = Servers(self, app, background, displays, outbox)
        clocks = self._clocks = Clocks(self, app, background, self._served)
        self.runtime = Runtime(
            self,
            app,
            self._served,
            background,
            displays,
            channels,
            outbox,
            servers,
            clocks,
            self.emojis_of_cards,
            Taps(now),
        )
        self.runtime.queues |= {
            "edits": lambda: displays.behind,
            "channel_requests": lambda: pace.waiting,
            "writes": lambda: app.database.waiting_writes,
        }
        clocks.add(outbox)
        clocks.add(self.runtime.add(Closing(app, self._served)))
        self.runtime.add(ChallengePosts(self.runtime))
        for feature in FEATURES:
            feature.plug_in(self.runtime)
        self._connector.ban.on_change, self._connector.ban.probe = clocks.note_ban, self.application_info
        self.metrics_port: int | None = None
        self._metrics = AsyncExitStack()
        self._is_reachable = False
        self._closing: asyncio.Task[None] | None = None
        self.tree = all_commands(self)

    async def login(self, token: str) -> None:
        self._connector.open()
        await super().login(token)

    async def connect(self, *, reconnect: bool = True) -> None:
        """Try again after a failed first handshake."""
        while True:
            try:
                return await super().connect(reconnect=reconnect)
            except AttributeError as error:
                # discord.py tries to resume the session that it never had (discord.py#10520).
                if (error.obj, error.name) != (None, "sequence"):
                    raise
            await asyncio.sleep(5)

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        with self.sole_use():
            await super().start(token, reconnect=reconnect)

    def sole_use(self) -> AbstractContextManager[None]:
        """Keeps a second bot off a SQLite file."""
        return sqlite.sole_use(self.runtime.app.database.file, self._served.ids)

    async def setup_hook(self) -> None:
        app, is_first_process = self.runtime.app, 0 in self._served.ids
        if self.metrics_port:
            await self._serve_metrics(self.metrics_port)
        await migrate(app.database, app.now())
        # Nobody has been able to play since the last heartbeat.
        app.outages.begin("start", await app.database.read(last_alive, self._served))
        await absences.recall_removals(app)
        commands = await (
            self.tree.sync_if_changed(app.database) if is_first_process else self.tree.fetch_commands()
        )
        # A mention of a command reads "unavailable" to anyone who may not use it.
        for_everyone = (each for each in commands if each.default_member_permissions is None)
        self.runtime.displays.command_ids.update({command.name: command.id for command in for_everyone})
        await app.workers.warm_up(*WARM_UPS)
        self.emojis_of_cards.start(upload=is_first_process)

    async def on_ready(self) -> None:
        self._start_clocks()

    async def on_resumed(self) -> None:
        self._start_clocks()

    async def on_disconnect(self) -> None:
        if self._is_reachable:
            log.info("The connection to Discord is lost. The table clocks are held.")
        self._hold_clocks()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.runtime.servers.note_arrival(guild, has_joined=True)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.runtime.servers.note_arrival(guild, has_joined=False)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.runtime.servers.note_outage(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.runtime.servers.note_removal(guild.id)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self.runtime.servers.note_permissions(channel.guild)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        self.runtime.servers.note_permissions(role.guild)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        """Without the members intent, Discord tells the bot only of itself."""
        self.runtime.servers.note_permissions(member.guild)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.runtime.servers.note_lost_channel(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        self.runtime.servers.note_lost_channel(thread.guild_id, thread.thread_id)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await route_press(interaction)

    async def close(self) -> None:
        """Finish the presses and edits under way, then disconnect."""
        self._closing = self._closing or asyncio.create_task(self._drain_and_close())
        await self._closing

    async def _drain_and_close(self) -> None:
        if self.user:
            log.info("Stopping once the presses under way are finished.")
        self.runtime.is_draining = True
        self._hold_clocks()
        await self.emojis_of_cards.stop()
        await self.runtime.background.drain(DRAIN_SECONDS)
        self._clocks.stop()
        await super().close()
        await self._metrics.aclose()
        await self.runtime.app.database.aclose()

    async def _serve_metrics(self, port: int) -> None:
        # Imported late, so that a bot without metrics does not load their library.
        from bot.monitor import Monitor

        monitor = Monitor(self.runtime.app.database, lambda: self._is_reachable, self._queues)
        await self._metrics.enter_async_context(monitor.serving(port))

    def _queues(self) -> dict[str, int]:
        lengths = {name: length() for name, length in self.runtime.queues.items()}
        return lengths | self.runtime.app.workers.queues

    def _start_clocks(self) -> None:
        if not self.runtime.is_draining:
            self._is_reachable = True
            self._clocks.start()
            self.runtime.servers.note_start()
            log.info("Ready. The table clocks are running.")

    def _hold_clocks(self) -> None:
        self._is_reachable = False
        self._clocks.hold()


class ShardedSevenhaven(Sevenhaven, discord.AutoShardedClient):
    def __init__(self, database_url: str, shards: Shards) -> None:
        super().__init__(database_url, shards, shard_count=shards.count, shard_ids=list(shards.ids))
        self._down: set[int] = set()

    async def on_ready(self) -> None:
        if not self._down:
            self._start_clocks()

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
            self._start_clocks()
