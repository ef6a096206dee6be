"""The bot's clocks. Each has a scheduler, so that none holds up another."""

import time
from collections.abc import Mapping
from functools import partial

import discord

from bot.delivery.background import Background
from bot.delivery.nights.screens import NightScreens
from bot.delivery.nights.waking import NightWaking
from bot.delivery.outbox import Outbox
from bot.delivery.scheduler import Scheduler, Work
from bot.delivery.sevens.screens import TableScreens
from bot.delivery.sevens.waking import TableWaking
from bot.model.standings import DAILY
from bot.services import days
from bot.services.app import App, Timed
from bot.services.seahaven import daily, daily_posts
from bot.storage.shards import Shards
from engine.sevens.match.commands import Outage

LONGEST_SLEEP = 24 * 60 * 60
LONGEST_SHARED_SLEEP = 30
"""Another process can change a table or a night of ours, when a player deletes their data."""
SMALLEST_JUMP = 2


class Clocks:
    def __init__(
        self,
        client: discord.Client,
        app: App,
        background: Background,
        shards: Shards,
        outbox: Outbox,
        tables: TableScreens,
        nights: NightScreens,
    ) -> None:
        self._app, self._has_started = app, False
        self._tables, self._nights = TableWaking(app, tables, shards), NightWaking(app, nights, shards)
        self._days = days.Closing(app, shards, {DAILY.name: daily.HOOKS})
        self._offset: float | None = None
        """How far the host's clock is ahead of a timer that nobody can set."""
        work: Mapping[Timed, Work] = {
            "tables": self._tables.wake_due,
            "nights": self._nights.wake_due,
            "days": self._days.close_due,
            "posts": partial(daily_posts.owe_next, app, shards),
            "outbox": outbox.send_due,
        }
        longest = LONGEST_SLEEP if shards.share == 1 else LONGEST_SHARED_SLEEP
        self._schedulers = {
            name: Scheduler(client, app, background, name, partial(self._do, work[name]), longest)
            for name in work
        }
        app.on_deadline, app.outages.on_end = self._note_deadline, self._make_up_for

    def start(self) -> None:
        """Run the clocks now that players can reach the bot, for the first time or again."""
        self.check_the_time()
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
            self._wake_all()

    def stop(self) -> None:
        for scheduler in self._schedulers.values():
            scheduler.stop()

    def check_the_time(self) -> None:
        """Make up for a jump of the host's clock. Call this before anything is done by that clock."""
        now, earlier = self._app.now(), self._offset
        self._offset = now - time.monotonic()
        jump = 0 if earlier is None else self._offset - earlier
        if jump > SMALLEST_JUMP:
            self._app.outages.note_jump(began=now - jump)
        elif jump < -SMALLEST_JUMP:
            self._app.outages.set_right()
            self._tables.begin_waits_again()
            self._nights.is_out_of_step = True
            self._days.note_outage(Outage(now - jump, now))
        if abs(jump) > SMALLEST_JUMP:
            self._wake_all()

    async def _do(self, work: Work) -> float | None:
        self.check_the_time()
        return await work()

    def _make_up_for(self, outage: Outage) -> None:
        self._tables.sweep_after(outage)
        self._days.note_outage(outage)
        self._note_deadline("days", self._app.now())

    def _wake_all(self) -> None:
        for scheduler in self._schedulers.values():
            scheduler.wake_now()

    def _note_deadline(self, of: Timed, when: float | None) -> None:
        self._schedulers[of].note_deadline(when)
