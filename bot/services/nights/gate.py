"""The one way to change a night. A stage's tables, the results and next week are stored with the change."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.services.nights import results, stages, times
from bot.services.refusal import Refusal
from bot.storage import nights
from bot.storage.evening import Evening
from bot.storage.groups import Conflict
from bot.storage.table import Table
from engine.errors import IllegalMove
from engine.sevens.night import course
from engine.sevens.night.commands import Command, Tick
from engine.sevens.night.state import Stage

SECOND_LOOK = 20
"""Seconds after a change, to finish showing it if a crash came between."""
STAGE_LOOK = 60
UNPOSTED_LOOK = 10 * 60

Note = Callable[[Evening], Evening]


@dataclass(frozen=True, slots=True)
class NightUpdate:
    evening: Evening
    refusal: Refusal | None = None
    unposted: tuple[int, ...] = ()
    """Tables that play and have no message yet."""
    left_over: tuple[int, ...] = ()
    """Tables that still play although their night is over."""
    following: Evening | None = None
    """Next week's sign-up, just opened."""


async def change(
    app: App, night_id: int, command: Command | None = None, note: Note | None = None
) -> NightUpdate:
    """First takes in the tables that have ended. `note` changes what is none of the night's own."""
    async with app.one_at_a_time("night", night_id):
        while True:
            with suppress(Conflict):
                return await _attempt(app, night_id, command, note)


async def _attempt(app: App, night_id: int, command: Command | None, note: Note | None) -> NightUpdate:
    async with app.database.reading() as connection:
        stored = await nights.load(connection, night_id)
        if stored is None:
            raise Refusal("game-gone")
        done, playing = await stages.look_at_tables(connection, stored)
    night, refusal, is_seated = stored.night, None, False
    for each in (*done, *filter(None, [command])):
        try:
            night, events = course.apply(night, each, app.now())
            is_seated |= "seated" in events
        except IllegalMove as error:
            refusal = Refusal.of(error)
    evening = replace(stored, night=night)
    evening, following = note(evening) if note else evening, None
    # A Tick has used up the night's wake, so it stores the next.
    if evening != stored or isinstance(command, Tick):
        evening, seated, following = await _save(app, stored, evening, is_seated=is_seated)
        playing = seated or playing
    if not night.is_open:
        return NightUpdate(
            evening, refusal, left_over=tuple(table.id for table in playing), following=following
        )
    return NightUpdate(evening, refusal, tuple(each.id for each in playing if each.place.message_id is None))


async def _save(
    app: App, stored: Evening, evening: Evening, *, is_seated: bool
) -> tuple[Evening, list[Table], Evening | None]:
    """Gives the night as stored, its new tables and next week's night."""
    now, following, tables = app.now(), None, []
    wake_at = _wake_at(evening, now, has_changed=evening != stored)
    evening = replace(evening, revision=stored.revision + 1)
    async with app.database.writing() as connection:
        if has_ended := stored.night.is_open and not evening.night.is_open:
            players = await results.lock_players(connection, evening.night)
        await nights.claim(connection, stored)
        if is_seated:
            tables = await stages.add_tables(connection, evening, now)
            evening = replace(evening, table_ids=tuple(table.id for table in tables))
        if has_ended:
            await results.record(connection, evening, players, app.today())
            following = await _open_next_week(connection, evening, now)
        await nights.save(connection, evening, stored, wake_at)
    app.on_deadline(wake_at)
    return evening, tables, following


def _wake_at(evening: Evening, now: float, *, has_changed: bool) -> float | None:
    night = evening.night
    looks = {
        SECOND_LOOK: has_changed,
        STAGE_LOOK: isinstance(night.phase, Stage),
        UNPOSTED_LOOK: night.is_open and evening.place.message_id is None,
    }
    moments = [course.deadline(night), *(now + seconds for seconds, is_due in looks.items() if is_due)]
    return min((each for each in moments if each is not None), default=None)


async def _open_next_week(connection: AsyncConnection, evening: Evening, now: float) -> Evening | None:
    night = evening.night
    if not (night.weekly and night.starts_at):
        return None
    starts_at = times.next_weekly(night.weekly, max(now, night.starts_at))
    if not (following := course.next_week(night, secrets.token_hex(), now, starts_at)):
        return None
    unposted = Evening(following, replace(evening.place, message_id=None))
    return await nights.add(connection, unposted, now + SECOND_LOOK)
