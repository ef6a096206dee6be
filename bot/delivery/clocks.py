"""Wakes tables when their time is up. The deadlines are in the database; this only sleeps until the next."""

import asyncio
import math
from collections import deque
from collections.abc import Awaitable, Callable

from discord.ext import tasks

from bot.delivery.faults import log_fault
from bot.delivery.sevens.screens import TableScreens
from bot.services.app import App
from bot.services.refusal import Refusal
from bot.services.sevens import waking
from bot.storage.db.database import is_outage
from bot.storage.shards import Shards
from engine.sevens.match.commands import Outage

LONGEST_SLEEP = 24 * 60 * 60
LONGEST_SHARED_SLEEP = 30
"""Another process can change a table of ours, when a player deletes their data."""
HEARTBEAT_SECONDS = 60 * 60
"""While a table is open. A restart gives back the time since the last one."""
_QUIET_SHARE = 0.25
"""When nothing happens the heartbeat slows, to this share of the quiet time."""
AFTER_A_FAULT = 30
_LONGEST_AFTER_FAULTS = 60 * 60
_SET_BACK = 1
_AT_ONCE = 20
_UNNOTICED_OUTAGE = 10

Sleeper = Callable[[], Awaitable[float | None]]
"""Does what is due of something other than tables, and gives the time at which it wants to be called next."""


class Clocks:
    def __init__(self, app: App, screens: TableScreens, shards: Shards, *others: Sleeper) -> None:
        self._app, self._screens, self._shards, self._others = app, screens, shards, others
        self._soonest = math.inf
        self._beaten_at, self._busy_at = -math.inf, app.now()
        self._is_ticking = False
        self._needs_sweep = False
        self._unswept: deque[int] = deque()
        """The tables that may not have stored the last outage, which only this process remembers."""
        self._latest_time = -math.inf
        self._pauses: dict[int, float] = {}
        """Of the tables whose last waking failed."""
        self._loop = tasks.loop(seconds=LONGEST_SLEEP)(self._tick)
        app.on_deadline, app.outages.on_end = self._note_change, self._sweep_after

    def start(self) -> None:
        """Players can reach the bot, for the first time or again."""
        self._app.outages.end("start")
        self._app.outages.end("gateway")
        if self._loop.is_running():
            self._wake_by(self._app.now())
        else:
            self._loop.start()

    def hold(self) -> None:
        if self._loop.is_running():
            self._app.outages.begin("gateway", self._app.now())

    def stop(self) -> None:
        self._loop.cancel()

    def _note_change(self, wake_at: float | None) -> None:
        self._check_the_time()
        self._busy_at = self._app.now()
        self._wake_by(wake_at)

    def _check_the_time(self) -> None:
        """If the host's clock has been set back, every open table has to begin its wait again."""
        earlier, self._latest_time = self._latest_time, self._app.now()
        if self._latest_time < earlier - _SET_BACK:
            self._needs_sweep, self._beaten_at = True, -math.inf
            self._app.outages.set_right()
            self._wake_by(self._latest_time)

    def _wake_by(self, when: float | None) -> None:
        now = self._app.now()
        next_beat = now + max(HEARTBEAT_SECONDS, _QUIET_SHARE * (now - self._busy_at))
        if when is not None and (when := min(when, next_beat)) < self._soonest:
            self._soonest = when
            if not self._is_ticking:
                self._sleep_until_soonest()

    def _sweep_after(self, outage: Outage) -> None:
        if outage.afresh or outage.ended - outage.began > _UNNOTICED_OUTAGE:
            self._needs_sweep = True
            self._wake_by(self._app.now())

    async def _tick(self) -> None:
        self._is_ticking = True
        self._soonest = self._app.now() + (LONGEST_SLEEP if self._shards.share == 1 else LONGEST_SHARED_SLEEP)
        self._check_the_time()
        self._needs_sweep |= self._app.outages.is_open("database")
        try:
            with self._app.outages.watching_database():
                while not self._app.outages.is_open("gateway") and await self._do_what_is_due():
                    pass
        except Exception as error:
            log_fault(error, "the table clocks")
            self._soonest = self._app.now() + AFTER_A_FAULT
        self._is_ticking = False
        self._sleep_until_soonest()

    async def _do_what_is_due(self) -> bool:
        """Says whether there may be more."""
        app = self._app
        if self._needs_sweep:
            self._unswept, self._needs_sweep = deque(await waking.open_ids(app, self._shards)), False
        for wake_other in self._others:
            self._wake_by(await wake_other())
        wakes = await waking.next_wakes(app, self._shards, _AT_ONCE)
        due = {table_id for table_id, when in wakes if when <= app.now()}
        swept = {self._unswept.popleft() for _ in range(min(_AT_ONCE, len(self._unswept)))}
        if due or swept:
            waking_up = (self._wake(table_id, is_due=table_id in due) for table_id in due | swept)
            for error in filter(None, await asyncio.gather(*waking_up, return_exceptions=True)):
                raise error
            return True
        # Only now, so that a kill during a sweep leaves the outage to the next start.
        if app.outages.is_open("database") or (wakes and app.now() - self._beaten_at > HEARTBEAT_SECONDS / 2):
            await waking.beat(app, self._shards)
            self._beaten_at = app.now()
        self._wake_by(wakes[0][1] if wakes else None)
        return self._needs_sweep

    async def _wake(self, table_id: int, *, is_due: bool) -> None:
        try:
            update = await waking.wake(self._app, table_id, self._screens.time_lost(table_id))
        except Refusal:
            # It is gone, or damaged and about to be set aside.
            await waking.postpone(self._app, table_id, AFTER_A_FAULT)
            return
        except Exception as error:
            if is_outage(error):
                raise
            if table_id not in self._pauses:
                log_fault(error, f"the clock of table {table_id}")
            pause = min(2 * self._pauses.get(table_id, AFTER_A_FAULT / 2), _LONGEST_AFTER_FAULTS)
            self._pauses[table_id] = pause
            await waking.postpone(self._app, table_id, pause)
            return
        self._pauses.pop(table_id, None)
        # A wait of many days shows no countdown that an outage would have moved.
        if update.events or update.table.match.wait != "anyone":
            self._screens.publish(update)
        if is_due and not update.is_new:
            await waking.postpone(self._app, table_id, 1)

    def _sleep_until_soonest(self) -> None:
        if not (planned := self._loop.next_iteration):
            return
        # The loop counts its interval from its last round, by the wall clock.
        last_round, now = planned.timestamp() - (self._loop.seconds or 0), self._app.now()
        if last_round > now + _SET_BACK:
            self._loop.cancel()
            self._loop = tasks.loop(seconds=LONGEST_SLEEP)(self._tick)
            self._loop.start()
        else:
            # The millisecond outweighs rounding.
            self._loop.change_interval(seconds=max(0.001, max(self._soonest, now) + 0.001 - last_round))
