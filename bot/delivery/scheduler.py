"""Sleeps until something is due. The deadlines themselves are in the database."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from functools import partial

import discord

from bot.core.app import App, Timed
from bot.core.presses import Refusal
from bot.db.errors import DatabaseDown
from bot.db.shards import Shards
from bot.delivery.background import Background, log_fault
from bot.delivery.clock import sleep
from bot.delivery.outbox import Outbox
from bot.delivery.requests import Backoff
from bot.ledger import service as ledger_service
from bot.ledger.kinds import DAILY
from bot.nights.live import LiveNights, NightWaking
from bot.pages.service import daily_posts
from bot.seahaven.service import daily
from bot.sevens.live.tables import LiveTables
from bot.sevens.live.waking import TableWaking
from engine.sevens.match.commands import Outage

AFTER_A_FAULT = Backoff(30, 60 * 60)
LOOK_EVERY = 60 * 60
"""While something waits, since a sleep does not follow the host's clock when that is set."""
_QUIET_SHARE = 0.25
"""When nothing happens it looks less often: after this share of the quiet time."""

Work = Callable[[], Awaitable[float | None]]
"""Does some of what is due, and gives the time at which there is more to do, if there is one."""

LONGEST_SLEEP = 24 * 60 * 60
LONGEST_SHARED_SLEEP = 30
"""Another process can change a table or a night of ours, when a player deletes their data."""
SMALLEST_JUMP = 2


class Scheduler:
    def __init__(
        self,
        client: discord.Client,
        app: App,
        background: Background,
        name: str,
        work: Work,
        longest_sleep: float,
    ) -> None:
        self._client, self._app, self._background = client, app, background
        self._name, self._work, self._longest_sleep = name, work, longest_sleep
        self._due_at, self._busy_at = math.inf, app.now()
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        """Look for due work at once, also if the scheduler was running already."""
        self._task = self._task or asyncio.create_task(self._run())
        self.wake_now()

    def wake_now(self) -> None:
        """End the sleep even if it seems over already, as after the host's clock has jumped past it."""
        self._due_at = math.inf
        self.note_deadline(self._app.now())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def note_deadline(self, when: float | None) -> None:
        self._busy_at = self._app.now()
        self._wake_by(when)

    def _wake_by(self, when: float | None) -> None:
        now = self._app.now()
        next_look = now + max(LOOK_EVERY, _QUIET_SHARE * (now - self._busy_at))
        if when is not None and (when := min(when, next_look)) < self._due_at:
            self._due_at = when
            self._client.dispatch(f"deadline_of_{self._name}")

    async def _run(self) -> None:
        while True:
            self._due_at = math.inf
            # A stop waits for the work under way, though not for the sleep.
            self._background.track(working := asyncio.create_task(self._do_what_is_due()))
            self._wake_by(await working)
            await self._sleep()

    async def _do_what_is_due(self) -> float | None:
        outages = self._app.outages
        try:
            with outages.watching_database():
                return None if outages.holds_the_clocks else await self._work()
        except Exception as error:
            log_fault(error, f"the clock of the {self._name}")
            return self._app.now() + AFTER_A_FAULT.first

    async def _sleep(self) -> None:
        """Wait for the deadline, or for an earlier one that comes up meanwhile."""
        while (seconds := self._due_at - self._app.now()) > 0:
            # The millisecond outweighs rounding.
            longest = min(seconds + 0.001, self._longest_sleep)
            if await sleep(self._client, longest, woken_by=f"deadline_of_{self._name}"):
                return


class Postponer:
    """Puts off a table or a night whose waking fails, so that the others go on. Its fault is logged once."""

    def __init__(self, what: str, postpone: Callable[[int, float], Awaitable[None]]) -> None:
        self._what, self._postpone = what, postpone
        self._failures: Counter[int] = Counter()

    @asynccontextmanager
    async def on_failure(self, id: int) -> AsyncIterator[None]:
        try:
            yield
        except DatabaseDown:
            raise
        except Exception as error:
            self._failures[id] += 1
            # A refusal means that it is gone, or that it cannot be read, which its loader has logged.
            if self._failures[id] == 1 and not isinstance(error, Refusal):
                log_fault(error, f"the clock of {self._what} {id}")
            await self._postpone(id, AFTER_A_FAULT.pause(self._failures[id]))
        else:
            self._failures.pop(id, None)


class Clocks:
    def __init__(
        self,
        client: discord.Client,
        app: App,
        background: Background,
        shards: Shards,
        outbox: Outbox,
        tables: LiveTables,
        nights: LiveNights,
    ) -> None:
        self._app, self._has_started = app, False
        self._tables, self._nights = TableWaking(app, tables, shards), NightWaking(app, nights, shards)
        self._days = ledger_service.Closing(app, shards, {DAILY.name: daily.HOOKS})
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
