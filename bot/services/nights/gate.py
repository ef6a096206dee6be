"""The one way to change a night. A stage's tables, the results and next week are stored with the change."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.nights import Announcement, StoredNight
from bot.services.app import App
from bot.services.nights import results, stages, times
from bot.services.refusal import Refusal
from bot.storage import nights
from bot.storage.db.errors import Conflict
from bot.storage.settings import load_defaults, load_player
from bot.storage.sevens.table import Table
from engine.errors import IllegalMove
from engine.sevens.match import clock
from engine.sevens.night import course
from engine.sevens.night.commands import Command, Outage, Tick
from engine.sevens.night.state import Night, Over, SignUp, Stage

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
    following: StoredNight | None = None
    """Next week's sign-up, just opened."""


async def change(
    app: App, night_id: int, command: Command | None = None, note: Note | None = None
) -> NightUpdate:
    """Load a night, take in the tables that have ended, apply `command` and save.

    `note` changes what is stored beside the night, such as its message or threads.
    """
    async with app.one_at_a_time("night", night_id):
        while True:
            with suppress(Conflict):
                return await _attempt(app, night_id, command, note)


async def _attempt(app: App, night_id: int, command: Command | None, note: Note | None) -> NightUpdate:
    async with app.database.reading() as connection:
        before = await nights.load(connection, night_id)
        if before is None:
            raise Refusal("game-gone")
        done, playing = await stages.look_at_tables(connection, before)
    night, refusal, events = before.night, None, set[course.Event]()
    outages = [Outage(each.ended) for each in app.outages.after(night.opened_at)]
    for each in (*outages, *done, *filter(None, [command])):
        try:
            night, new = course.apply(night, each, app.now())
            events.update(new)
        except IllegalMove as error:
            refusal = Refusal.of(error)
    stored = replace(before, night=night, owed=_owed(night, events, before.owed))
    stored, following = note(stored) if note else stored, None
    # A Tick has used up the night's wake, so it stores the next.
    if stored != before or isinstance(command, Tick):
        stored, seated, following = await _save(app, before, stored, is_seated="seated" in events)
        playing = seated or playing
    if not night.is_open:
        return NightUpdate(
            stored, refusal, left_over=tuple(table.id for table in playing), following=following
        )
    return NightUpdate(stored, refusal, tuple(each.id for each in playing if each.place.message_id is None))


def _owed(night: Night, events: set[course.Event], so_far: Announcement | None) -> Announcement | None:
    if isinstance(night.phase, Over) and "ended" in events:
        return "result" if night.scores or night.phase.stops_weeks else None
    if isinstance(night.phase, SignUp):
        return "reminder" if "reminded" in events else so_far
    return so_far if so_far == "result" else None


async def _save(
    app: App, before: StoredNight, stored: StoredNight, *, is_seated: bool
) -> tuple[StoredNight, list[Table], StoredNight | None]:
    """Store the night, and return it with its new tables and next week's night."""
    now, following, tables = app.now(), None, []
    wake_at = _wake_at(stored, now, has_changed=stored != before)
    stored = replace(stored, revision=before.revision + 1)
    async with app.database.writing() as connection:
        if has_ended := before.night.is_open and not stored.night.is_open:
            players = await results.lock_players(connection, stored.night)
        await nights.claim(connection, before)
        if is_seated:
            tables = await stages.add_tables(app, connection, stored, now)
            stored = replace(stored, table_ids=tuple(table.id for table in tables))
        if has_ended:
            await results.record(connection, stored, players, app.today())
            following = await _open_next_week(app, connection, stored, now)
            stored = replace(stored, following_id=following.id if following else None)
        await nights.save(connection, stored, before, wake_at)
    app.on_deadline("nights", wake_at)
    for table in tables:
        app.on_deadline("tables", clock.wake_at(table.match))
    return stored, tables, following


def _wake_at(stored: StoredNight, now: float, *, has_changed: bool) -> float | None:
    night = stored.night
    is_near = (course.deadline(night) or now) <= now + course.IDLE_SECONDS
    looks = {
        SECOND_LOOK: has_changed or stored.owed is not None,
        STAGE_LOOK: isinstance(night.phase, Stage),
        SIGN_UP_LOOK: night.is_open and (is_near or stored.place.message_id is None),
        DISTANT_LOOK: night.is_open,
    }
    moments = [course.wake_at(night), *(now + seconds for seconds, is_due in looks.items() if is_due)]
    return min((each for each in moments if each is not None), default=None)


async def _open_next_week(
    app: App, connection: AsyncConnection, stored: StoredNight, now: float
) -> StoredNight | None:
    night = stored.night
    if not (night.weekly and night.starts_at):
        return None
    starts_at = times.next_weekly(night.weekly, max(now, night.starts_at))
    if not (following := course.next_week(night, app.new_seed(), now, starts_at)):
        return None
    language = (await load_defaults(connection, stored.place.guild_id)).language or stored.place.locale
    if night.organiser and (await load_player(connection, night.organiser)).hidden:
        following = replace(following, organiser_name="")
    unposted = StoredNight(following, replace(stored.place, message_id=None, locale=language))
    return await nights.add(connection, unposted, now + SECOND_LOOK)
