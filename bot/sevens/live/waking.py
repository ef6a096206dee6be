"""What the passing of time does to tables."""

import math
from typing import Any

from bot.db.shards import last_alive, mark_alive
from bot.db.shelves import Shelf
from bot.delivery.context import Runtime
from bot.delivery.scheduler import LOOK_EVERY
from bot.delivery.waker import Waker
from bot.sevens.live.tables import LiveTables
from bot.sevens.service import finding, gate
from engine.outages import Outage
from engine.sevens.match.commands import Tick
from engine.sevens.match.views import MatchView

EDITS_LAG = 120
"""Seconds by which a table's message can be behind when the bot dies."""
_UNNOTICED_SHARE = 0.1


class TableWaker(Waker):
    def __init__(self, runtime: Runtime, shelf: Shelf[Any]) -> None:
        super().__init__(runtime.app, runtime.shards, shelf, "tables")
        self._tables, self._beaten_at = runtime.part(LiveTables), -math.inf
        self._is_starting = True

    async def do_what_is_due(self) -> float | None:
        if self._is_starting:
            # Waking a table hides when it last changed, so those that may be unshown are found first.
            since = await self.app.database.read(last_alive, self.shards) - EDITS_LAG
            self._tables.redraw_later(await finding.changed_since(self.app, self.shards, since))
            self._is_starting = False
        return await super().do_what_is_due()

    async def wake(self, table_id: int, /, *, is_due: bool, is_swept: bool) -> None:
        lost = self._tables.time_lost(table_id)
        update = await gate.apply(self.app, table_id, *filter(None, [lost]), Tick())
        if self.app.outages.is_cut_off(update.table.server_with_bot):
            await self.postpone(table_id, LOOK_EVERY)
            return
        if update.events or _may_be_behind(update.table.match, None if is_due else self.swept_outage):
            self._tables.publish(update)
        if is_due and not update.is_new:
            await self.postpone(table_id, 1)

    async def resume(self, table_id: int, /) -> None:
        self._tables.publish(await gate.change(self.app, table_id))

    async def when_idle(self, *, has_games: bool) -> None:
        """The heartbeat comes last, so that a kill during a sweep leaves the outage to the next start."""
        app = self.app
        if app.outages.is_open("database") or (
            has_games and abs(app.now() - self._beaten_at) > LOOK_EVERY / 2
        ):
            await app.database.write(mark_alive, self.shards, app.now())
            app.outages.end("database")
            self._beaten_at = app.now()


def _may_be_behind(match: MatchView, outage: Outage | None) -> bool:
    """Whether the table's message may lack a move from just before the outage, or be far off in its time."""
    if match.wait == "anyone":
        # A wait of many days has no countdown, and its last move is redrawn at the start.
        return False
    if outage is None or match.wait != "turn":
        return True
    had_waited = match.turn_seconds - ((match.deadline or 0) - outage.ended)
    return had_waited < EDITS_LAG or outage.ended - outage.began > match.turn_seconds * _UNNOTICED_SHARE
