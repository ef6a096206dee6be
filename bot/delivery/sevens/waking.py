"""Wakes the tables whose time is up, and after an outage every open one, to give that time back."""

import asyncio
import math
from collections import deque
from functools import partial

from bot.delivery.scheduler import LOOK_EVERY, Postponer
from bot.delivery.sevens.screens import TableScreens
from bot.services.app import App
from bot.services.sevens import waking
from bot.storage.shards import Shards
from engine.sevens.match.commands import Outage

_AT_ONCE = 20
_SET_BACK = 1
_UNNOTICED_OUTAGE = 10


class TableWaking:
    def __init__(self, app: App, screens: TableScreens, shards: Shards) -> None:
        self._app, self._screens, self._shards = app, screens, shards
        self._postponer = Postponer("table", partial(waking.postpone, app))
        self._needs_sweep = False
        self._unswept: deque[int] = deque()
        """The tables that may not have stored the last outage, which only this process remembers."""
        self._latest_time = self._beaten_at = -math.inf

    def check_the_time(self) -> None:
        """If the host's clock has been set back, every open table has to begin its wait again."""
        earlier, self._latest_time = self._latest_time, self._app.now()
        if self._latest_time < earlier - _SET_BACK:
            self._beaten_at = -math.inf
            self._app.outages.set_right()
            self._sweep()

    def sweep_after(self, outage: Outage) -> None:
        if outage.afresh or outage.ended - outage.began > _UNNOTICED_OUTAGE:
            self._sweep()

    async def wake_due(self) -> float | None:
        app = self._app
        self.check_the_time()
        self._needs_sweep |= app.outages.is_open("database")
        while not app.outages.is_open("gateway"):
            wakes = await waking.next_wakes(app, self._shards, _AT_ONCE)
            if await self._wake_some({table_id for table_id, when in wakes if when <= app.now()}):
                continue
            # The heartbeat comes last, so that a kill during a sweep leaves the outage to the next start.
            if app.outages.is_open("database") or (wakes and app.now() - self._beaten_at > LOOK_EVERY / 2):
                await waking.beat(app, self._shards)
                self._beaten_at = app.now()
            return wakes[0][1] if wakes else None
        return None

    async def _wake_some(self, due: set[int]) -> bool:
        """Wake the tables that are due and some of the sweep, and say whether there were any."""
        if self._needs_sweep:
            self._unswept, self._needs_sweep = deque(await waking.open_ids(self._app, self._shards)), False
        ids = due | {self._unswept.popleft() for _ in range(min(_AT_ONCE, len(self._unswept)))}
        waking_up = (self._wake(table_id, is_due=table_id in due) for table_id in ids)
        for error in filter(None, await asyncio.gather(*waking_up, return_exceptions=True)):
            raise error
        return bool(ids)

    def _sweep(self) -> None:
        self._needs_sweep = True
        self._app.on_deadline("tables", self._app.now())

    async def _wake(self, table_id: int, *, is_due: bool) -> None:
        async with self._postponer.on_failure(table_id):
            update = await waking.wake(self._app, table_id, self._screens.time_lost(table_id))
            # A wait of many days shows no countdown that an outage would have moved.
            if update.events or update.table.match.wait != "anyone":
                self._screens.publish(update)
            if is_due and not update.is_new:
                await waking.postpone(self._app, table_id, 1)
