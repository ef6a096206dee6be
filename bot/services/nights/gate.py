"""The one way to change a night. A stage's tables, the results and next week are stored with the change."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.nights import StoredNight
from bot.services.app import App
from bot.services.nights import announcements, results, stages, times
from bot.services.refusal import Refusal
from bot.storage import nights
from bot.storage.db.errors import Conflict
from bot.storage.settings import load_defaults
from bot.storage.sevens.table import Table
from engine.errors import IllegalMove
from engine.sevens.match import clock
from engine.sevens.night import course
from engine.sevens.night.commands import Command, Outage, Tick
from engine.sevens.night.state import Night, Stage

SECOND_LOOK = 20
"""Seconds after a change, to finish showing it if a crash came between."""
STAGE_LOOK = 60
SIGN_UP_LOOK, DISTANT_LOOK = 10 * 60, 60 * 60
"""Discord does not say when a message is deleted, so an open night tries its own now and then."""

Note = Callable[[StoredNight], StoredNight]


@dataclass(frozen=True, slots=True)
class NightUpdate:
    stored: StoredNight
    refusal: Refusal | None = None
    unposted: tuple[int, ...] = ()
    """Tables that play and have no message yet."""
    left_over: tuple[int, ...] = ()
    """Tables that still play although their night is over."""


async def change(
    app: App, night_id: int, command: Command | None = None, note: Note | None = None
) -> NightUpdate:
    """Load a night, take in the tables that have ended, apply `command` and save.

    `note` changes what is stored beside the night, such as its message or threads.
    """
    async with app.one_at_a_time("night", night_id):
        while True:
            with suppress(Conflict):
                update = await _attempt(app, night_id, command, note)
                break
    async with app.database.reading() as connection:
        return replace(update, stored=await announcements.as_shown(connection, update.stored))


async def _attempt(app: App, night_id: int, command: Command | None, note: Note | None) -> NightUpdate:
    async with app.database.reading() as connection:
        before = await nights.load(connection, night_id)
        if before is None:
            raise Refusal("game-gone")
        done, playing = await stages.look_at_tables(connection, before)
    night, refusal, events = before.night, None, set[course.Event]()
    outages = [Outage(each.ended) for each in app.outages.after(night.opened_at, before.place.guild_id)]
    for each in (*outages, *done, *filter(None, [command])):
        try:
            night, new = course.apply(night, each, app.now())
            events.update(new)
        except IllegalMove as error:
            refusal = Refusal.of(error)
    stored = replace(before, night=night)
    stored = note(stored) if note else stored
    # A Tick has used up the night's wake, so it stores the next.
    if stored != before or isinstance(command, Tick):
        stored, seated = await _save(app, before, stored, is_seated="seated" in events)
        playing = seated or playing
    if not night.is_open:
        return NightUpdate(stored, refusal, left_over=tuple(table.id for table in playing))
    return NightUpdate(stored, refusal, tuple(each.id for each in playing if each.place.message_id is None))


async def _save(
    app: App, before: StoredNight, stored: StoredNight, *, is_seated: bool
) -> tuple[StoredNight, list[Table]]:
    """Store the night, and return it with its new tables."""
    now, tables = app.now(), []
    wake_at = _wake_at(stored.night, now, has_changed=stored != before)
    stored = replace(stored, revision=before.revision + 1)
    has_lost_its_message = before.place.message_id and not stored.place.message_id
    owed = (
        announcements.OWN_MESSAGE
        if has_lost_its_message
        else announcements.caused_by(before.night, stored.night)
    )
    async with app.database.writing() as connection:
        if has_ended := before.night.is_open and not stored.night.is_open:
            players = await results.lock_players(connection, stored.night)
        await nights.claim(connection, before)
        if is_seated:
            tables = await stages.add_tables(app, connection, stored, now)
            stored = replace(stored, table_ids=tuple(table.id for table in tables))
        if has_ended:
            await results.record(connection, stored, players, app.today())
            # Next week's sign-up is owed first, so that the champion is the last word.
            stored = replace(stored, following_id=await _open_next_week(app, connection, stored, now))
        if owed:
            await announcements.owe(connection, stored, owed, now)
        await nights.save(connection, stored, before, wake_at)
    app.on_deadline("nights", wake_at)
    app.on_deadline("outbox", now if owed or has_ended else None)
    for table in tables:
        app.on_deadline("tables", clock.wake_at(table.match))
    return stored, tables


def _wake_at(night: Night, now: float, *, has_changed: bool) -> float | None:
    is_near = (course.deadline(night) or now) <= now + course.IDLE_SECONDS
    looks = {
        SECOND_LOOK: has_changed,
        STAGE_LOOK: isinstance(night.phase, Stage),
        SIGN_UP_LOOK: night.is_open and is_near,
        DISTANT_LOOK: night.is_open,
    }
    moments = [course.wake_at(night), *(now + seconds for seconds, is_due in looks.items() if is_due)]
    return min((each for each in moments if each is not None), default=None)


async def _open_next_week(
    app: App, connection: AsyncConnection, stored: StoredNight, now: float
) -> int | None:
    night = stored.night
    if not (night.weekly and night.starts_at):
        return None
    starts_at = times.next_weekly(night.weekly, max(now, night.starts_at))
    if not (following := course.next_week(night, app.new_seed(), now, starts_at)):
        return None
    language = (await load_defaults(connection, stored.place.guild_id)).language or stored.place.locale
    unposted = StoredNight(following, replace(stored.place, message_id=None, locale=language))
    added = await nights.add(connection, unposted, now + SECOND_LOOK)
    await announcements.owe(connection, added, announcements.OWN_MESSAGE, now)
    return added.id
