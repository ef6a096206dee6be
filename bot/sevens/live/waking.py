"""Wakes the tables whose time is up, and after an outage every open one, to give that time back."""

import asyncio
import math
from collections import deque
from functools import partial

from bot.core.app import App
from bot.db.shards import Shards
from bot.delivery.scheduler import LOOK_EVERY, Postponer
from bot.sevens.live.tables import LiveTables
from bot.sevens.service import waking
from engine.sevens.match.commands import Outage
from engine.sevens.match.views import MatchView

_AT_ONCE = 20
_UNNOTICED_OUTAGE = 10
_UNNOTICED_SHARE = 0.1


class TableWaking:
    def __init__(self, app: App, screens: LiveTables, shards: Shards) -> None:
        self._app, self._screens, self._shards = app, screens, shards
        self._postponer = Postponer("table", partial(waking.postpone, app))
        self._needs_sweep = False
        self._unswept: deque[int] = deque()
        """The tables that may not have stored the last outage, which only this process remembers."""
        self._outage: Outage | None = None
        """The one that the sweep is for, if it has no other reason."""
        self._beaten_at = -math.inf

    def begin_waits_again(self) -> None:
        """For every open table, after the host's clock has been set back."""
        self._beaten_at = -math.inf
        self._sweep(None)

    def sweep_after(self, outage: Outage) -> None:
        if outage.afresh or outage.ended - outage.began > _UNNOTICED_OUTAGE:
            self._sweep(outage)

    async def wake_due(self) -> float | None:
        app = self._app
        if app.outages.is_open("database"):
            self._needs_sweep, self._outage = True, None
        while not app.outages.holds_the_clocks:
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

    def _sweep(self, outage: Outage | None) -> None:
        is_the_only_reason = not (self._needs_sweep or self._unswept)
        self._needs_sweep, self._outage = True, outage if is_the_only_reason else None
        self._app.on_deadline("tables", self._app.now())

    async def _wake(self, table_id: int, *, is_due: bool) -> None:
        async with self._postponer.on_failure(table_id):
            update = await waking.wake(self._app, table_id, self._screens.time_lost(table_id))
            if self._app.outages.is_cut_off(update.table.server_with_bot):
                await waking.postpone(self._app, table_id, LOOK_EVERY)
                return
            if update.events or _may_be_behind(update.table.match, None if is_due else self._outage):
                self._screens.publish(update)
            if is_due and not update.is_new:
                await waking.postpone(self._app, table_id, 1)


def _may_be_behind(match: MatchView, outage: Outage | None) -> bool:
    """Whether the table's message may lack a move from just before the outage, or be far off in its time."""
    if match.wait == "anyone":
        # A wait of many days has no countdown, and `waking.perhaps_unshown` finds its last move.
        return False
    if outage is None or match.wait != "turn":
        return True
    had_waited = match.turn_seconds - ((match.deadline or 0) - outage.ended)
    return (
        had_waited < waking.EDITS_LAG or outage.ended - outage.began > match.turn_seconds * _UNNOTICED_SHARE
    )
