"""What the pages do by the time: the daily post, and tidying the database twice a day."""

import math

from bot.core.look import forget_names
from bot.delivery.background import log_fault
from bot.delivery.context import Runtime
from bot.delivery.scheduler import Clock
from bot.pages.service import daily_posts, leaderboards, retention
from bot.sevens.service import daily

TIDY_EVERY = 12 * 60 * 60


class DailyPosts(Clock):
    name = "posts"

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def do_what_is_due(self) -> float | None:
        return await daily_posts.owe_next(self._runtime.app, self._runtime.shards)


class Housekeeping(Clock):
    name = "housekeeping"

    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._tidied_at = runtime, -math.inf

    async def do_what_is_due(self) -> float:
        if abs(self._runtime.app.now() - self._tidied_at) >= TIDY_EVERY:
            self._tidied_at = self._runtime.app.now()
            await self._tidy()
        return self._tidied_at + TIDY_EVERY

    async def _tidy(self) -> None:
        app, shards = self._runtime.app, self._runtime.shards
        # Only the process that deletes a player's data is told of it, so the others forget names now.
        forget_names()
        try:
            await retention.tidy(app, shards, self._is_absent)
            await leaderboards.rank_waiting_results(app)
        except Exception as error:
            log_fault(error, "tidying the database")
        if shards.has(0):
            self._runtime.background.start(
                daily.prepare(app, only_if_played=True), "choosing the daily Sevens deals"
            )

    def _is_absent(self, guild_id: int) -> bool | None:
        """A server that is down stays on the client's list, as unavailable."""
        client = self._runtime.client
        is_known = client.is_ready() and not self._runtime.app.outages.holds_the_clocks
        return client.get_guild(guild_id) is None if is_known else None
