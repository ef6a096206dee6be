"""Sleeps until something is due. The deadlines themselves are in the database."""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import discord

from bot.delivery.background import Background
from bot.delivery.faults import log_fault
from bot.delivery.retries import Backoff
from bot.delivery.wall_clock import sleep
from bot.services.app import App
from bot.services.refusal import Refusal
from bot.storage.db.errors import DatabaseDown

AFTER_A_FAULT = Backoff(30, 60 * 60)
LOOK_EVERY = 60 * 60
"""While something waits, since a sleep does not follow the host's clock when that is set."""
_QUIET_SHARE = 0.25
"""When nothing happens it looks less often: after this share of the quiet time."""

Work = Callable[[], Awaitable[float | None]]
"""Does some of what is due, and gives the time at which there is more to do, if there is one."""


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
