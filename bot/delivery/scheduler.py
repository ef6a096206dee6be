"""Sleeps until something is due. The deadlines themselves are in the database."""

import asyncio
import math
import time
from dataclasses import dataclass

import discord

from bot.core.app import App
from bot.db.shards import Shards
from bot.delivery.background import Background, log_fault
from bot.delivery.clock import sleep
from bot.delivery.requests import Backoff
from engine.outages import Outage

AFTER_A_FAULT = Backoff(30, 60 * 60)
LOOK_EVERY = 60 * 60
"""While something waits, since a sleep does not follow the host's clock when that is set."""
_QUIET_SHARE = 0.25
"""When nothing happens it looks less often: after this share of the quiet time."""

LONGEST_SLEEP = 24 * 60 * 60
LONGEST_SHARED_SLEEP = 30
"""Another process can change a table or a night of ours, when a player deletes their data."""
SMALLEST_JUMP = 2


class Clock:
    """Something that a feature does by the time."""

    name: str
    """What `App.on_deadline` calls it."""

    async def do_what_is_due(self) -> float | None:
        """Do some of it, and give the time at which there is more to do, if there is one."""
        raise NotImplementedError

    def note_outage(self, outage: Outage) -> None:
        """One that ends before it began stands for the host's clock being set back."""


@dataclass
class _Schedule:
    clock: Clock
    busy_at: float
    """When it was last told of a deadline."""
    due_at: float = math.inf
    task: asyncio.Task[None] | None = None


class Clocks:
    """Each clock has a task of its own, so that none holds up another."""

    def __init__(self, client: discord.Client, app: App, background: Background, shards: Shards) -> None:
        self._client, self._app, self._background, self._has_started = client, app, background, False
        self._longest_sleep = LONGEST_SLEEP if shards.share == 1 else LONGEST_SHARED_SLEEP
        self._schedules: dict[str, _Schedule] = {}
        self._offset: float | None = None
        """How far the host's clock is ahead of a timer that nobody can set."""
        app.on_deadline, app.outages.on_end = self._note_deadline, self._note_outage

    def add(self, clock: Clock) -> None:
        self._schedules[clock.name] = _Schedule(clock, self._app.now())

    def start(self) -> None:
        """Run the clocks now that players can reach the bot, for the first time or again."""
        self.check_the_time()
        self._has_started = True
        self._app.outages.end("start")
        self._app.outages.end("gateway")
        for schedule in self._schedules.values():
            schedule.task = schedule.task or asyncio.create_task(self._run(schedule))
        self._wake_all()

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
        for schedule in self._schedules.values():
            if schedule.task:
                schedule.task.cancel()

    def check_the_time(self) -> None:
        """Make up for a jump of the host's clock. Call this before anything is done by that clock."""
        now, earlier = self._app.now(), self._offset
        self._offset = now - time.monotonic()
        jump = 0 if earlier is None else self._offset - earlier
        if jump > SMALLEST_JUMP:
            self._app.outages.note_jump(began=now - jump)
        elif jump < -SMALLEST_JUMP:
            self._app.outages.set_right()
            self._note_outage(Outage(now - jump, now))
        if abs(jump) > SMALLEST_JUMP:
            self._wake_all()

    def _note_outage(self, outage: Outage) -> None:
        for schedule in self._schedules.values():
            schedule.clock.note_outage(outage)

    def _wake_all(self) -> None:
        """End each sleep even if it seems over already, as after the host's clock has jumped past it."""
        for name, schedule in self._schedules.items():
            schedule.due_at = math.inf
            self._note_deadline(name, self._app.now())

    def _note_deadline(self, of: str, when: float | None) -> None:
        schedule = self._schedules[of]
        schedule.busy_at = self._app.now()
        self._wake_by(schedule, when)

    def _wake_by(self, schedule: _Schedule, when: float | None) -> None:
        now = self._app.now()
        next_look = now + max(LOOK_EVERY, _QUIET_SHARE * (now - schedule.busy_at))
        if when is not None and (when := min(when, next_look)) < schedule.due_at:
            schedule.due_at = when
            self._client.dispatch(f"deadline_of_{schedule.clock.name}")

    async def _run(self, schedule: _Schedule) -> None:
        while True:
            schedule.due_at = math.inf
            # A stop waits for the work under way, though not for the sleep.
            self._background.track(working := asyncio.create_task(self._do_what_is_due(schedule.clock)))
            self._wake_by(schedule, await working)
            await self._sleep(schedule)

    async def _do_what_is_due(self, clock: Clock) -> float | None:
        if self._app.outages.holds_the_clocks:
            return None
        try:
            with self._app.outages.watching_database():
                self.check_the_time()
                return await clock.do_what_is_due()
        except Exception as error:
            log_fault(error, f"the clock of the {clock.name}")
            return self._app.now() + AFTER_A_FAULT.first

    async def _sleep(self, schedule: _Schedule) -> None:
        """Wait for the deadline, or for an earlier one that comes up meanwhile."""
        while (seconds := schedule.due_at - self._app.now()) > 0:
            # The millisecond outweighs rounding.
            longest = min(seconds + 0.001, self._longest_sleep)
            if await sleep(self._client, longest, woken_by=f"deadline_of_{schedule.clock.name}"):
                return
