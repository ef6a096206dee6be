"""Wakes tables when their time is up. The deadlines are in the database; this only sleeps until the next."""

import asyncio
import math

from discord.ext import tasks

from bot.delivery.background import Background
from bot.delivery.faults import log_fault
from bot.delivery.tables import TableScreens
from bot.services.app import App
from bot.services.sevens import waking
from bot.storage.sevens import Shards

LONGEST_SLEEP = 24 * 60 * 60
LONGEST_SHARED_SLEEP = 30
"""Another process can change a table of ours, when a player deletes their data."""
AFTER_A_FAULT = 30
_AT_ONCE = 20
_UNNOTICED_OUTAGE = 10


class Clocks:
    def __init__(self, app: App, screens: TableScreens, background: Background, shards: Shards) -> None:
        self._app, self._screens, self._background, self._shards = app, screens, background, shards
        self._soonest = math.inf
        self._is_ticking = False
        self._stopped_at: float | None = None
        self._loop = tasks.loop(seconds=LONGEST_SLEEP)(self._tick)

    async def start(self) -> None:
        """Run, and give back the time in which players could not reach the bot."""
        lost = None if self._stopped_at is None else self._app.now() - self._stopped_at
        if lost is not None or not self._loop.is_running():
            moved = await waking.make_up_for_downtime(self._app, self._shards, lost)
            if lost is None or lost > _UNNOTICED_OUTAGE:
                self._background.start(self._redraw_countdowns(moved), "redrawing the countdowns")
        self._stopped_at = None
        if self._loop.is_running():
            self.wake_by(self._app.now())
        else:
            self._loop.start()

    def hold(self) -> None:
        if self._loop.is_running():
            self._stopped_at = self._stopped_at or self._app.now()

    def stop(self) -> None:
        self._loop.cancel()

    def wake_by(self, when: float | None) -> None:
        if when is not None and when < self._soonest:
            self._soonest = when
            if not self._is_ticking:
                self._sleep_until_soonest()

    async def _redraw_countdowns(self, table_ids: list[int]) -> None:
        for table_id in table_ids:
            await self._wake(table_id)

    async def _tick(self) -> None:
        self._is_ticking = True
        self._soonest = self._app.now() + (LONGEST_SLEEP if self._shards.share == 1 else LONGEST_SHARED_SLEEP)
        try:
            while self._stopped_at is None:
                wakes = await waking.next_wakes(self._app, self._shards, _AT_ONCE)
                due = [table_id for table_id, when in wakes if when <= self._app.now()]
                if not due:
                    self.wake_by(wakes[0][1] if wakes else None)
                    break
                await asyncio.gather(*map(self._wake, due))
        except Exception as error:
            log_fault(error, "the table clocks")
            self._soonest = self._app.now() + AFTER_A_FAULT
        self._is_ticking = False
        self._sleep_until_soonest()

    async def _wake(self, table_id: int) -> None:
        try:
            update, reminds = await waking.wake(self._app, table_id)
            self._screens.publish(update)
        except Exception as error:
            log_fault(error, f"the clock of table {table_id}")
            await waking.postpone(self._app, table_id, AFTER_A_FAULT)
            return
        if reminds:
            self._background.start(self._screens.remind(update), f"the ping of table {table_id}")

    def _sleep_until_soonest(self) -> None:
        if planned := self._loop.next_iteration:
            # The loop counts its interval from its last round. The millisecond outweighs rounding.
            later = max(self._soonest, self._app.now()) + 0.001 - planned.timestamp()
            self._loop.change_interval(seconds=max(0.001, (self._loop.seconds or 0) + later))
