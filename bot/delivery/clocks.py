"""The clocks of tables, nights and daily posts. Each has a scheduler, so that none holds up another."""

from functools import partial

import discord

from bot.delivery.background import Background
from bot.delivery.channels import Channels
from bot.delivery.nights.screens import NightScreens
from bot.delivery.nights.waking import NightWaking
from bot.delivery.scheduler import Scheduler, Work
from bot.delivery.seahaven.daily_posts import send_next
from bot.delivery.sevens.screens import TableScreens
from bot.delivery.sevens.waking import TableWaking
from bot.services.app import App, Timed
from bot.storage.shards import Shards

LONGEST_SLEEP = 24 * 60 * 60
LONGEST_SHARED_SLEEP = 30
"""Another process can change a table or a night of ours, when a player deletes their data."""


class Clocks:
    def __init__(
        self,
        client: discord.Client,
        app: App,
        background: Background,
        shards: Shards,
        channels: Channels,
        tables: TableScreens,
        nights: NightScreens,
    ) -> None:
        self._app, self._tables, self._has_started = app, TableWaking(app, tables, shards), False
        work: dict[Timed, Work] = {
            "tables": self._tables.wake_due,
            "nights": NightWaking(app, nights, shards).wake_due,
            "posts": partial(send_next, app, channels, shards),
        }
        longest = LONGEST_SLEEP if shards.share == 1 else LONGEST_SHARED_SLEEP
        self._schedulers = {
            name: Scheduler(client, app, background, name, work[name], longest) for name in work
        }
        app.on_deadline, app.outages.on_end = self._note_deadline, self._tables.sweep_after

    def start(self) -> None:
        """Run the clocks now that players can reach the bot, for the first time or again."""
        self._has_started = True
        self._app.outages.end("start")
        self._app.outages.end("gateway")
        for scheduler in self._schedulers.values():
            scheduler.start()

    def hold(self) -> None:
        """Stop turns from running out while players cannot reach the bot."""
        if self._has_started:
            self._app.outages.begin("gateway", self._app.now())

    def note_ban(self, is_on: bool) -> None:
        """Hold the clocks during a ban, and afterwards give each turn its whole time again."""
        if is_on:
            self._app.outages.begin("ban", self._app.now())
        else:
            self._app.outages.end("ban")
            for scheduler in self._schedulers.values():
                scheduler.note_deadline(self._app.now())

    def stop(self) -> None:
        for scheduler in self._schedulers.values():
            scheduler.stop()

    def _note_deadline(self, of: Timed, when: float | None) -> None:
        self._tables.check_the_time()
        self._schedulers[of].note_deadline(when)
