"""The one way to change a night. A stage's tables, the results and next week are stored with the change."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import store as core_store
from bot.core.app import App
from bot.core.model import Place, Player
from bot.core.presses import Refusal
from bot.core.store import load_defaults, load_players, lock_player
from bot.db.errors import Conflict
from bot.ledger.kinds import NIGHTS, NightsRecord
from bot.ledger.store import standings
from bot.nights import store, times
from bot.nights.model import StoredNight
from bot.nights.service import announcements
from bot.sevens.model import NightTable
from bot.sevens.service.draft import Draft
from bot.sevens.store import tables
from bot.sevens.store.tables import Table
from engine.errors import IllegalMove
from engine.sevens.match import clock, counting
from engine.sevens.match import course as match_course
from engine.sevens.match.state import Seat
from engine.sevens.night import course, scoring, seating
from engine.sevens.night.commands import Command, Outage, TableDone, Tick
from engine.sevens.night.state import Night, SignUp, Stage

SECOND_LOOK = 20
"""Seconds after a change, to finish showing it if a crash came between."""
STAGE_LOOK = 60
SIGN_UP_LOOK, DISTANT_LOOK = 10 * 60, 60 * 60
"""Discord does not say when a message is deleted, so an open night tries its own now and then."""

Note = Callable[[StoredNight], StoredNight]

SECONDS_TO_FIND_A_SEAT = 60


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
    return replace(update, stored=await app.database.read(announcements.as_shown, update.stored))


async def _attempt(app: App, night_id: int, command: Command | None, note: Note | None) -> NightUpdate:
    async with app.database.reading() as connection:
        before = await store.shelf.load(connection, night_id)
        if before is None:
            raise Refusal("game-gone")
        done, playing = await _look_at_tables(connection, before)
    night, refusal, events = _back_on_its_week(before.night, app.now()), None, set[course.Event]()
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


def _back_on_its_week(night: Night, now: float) -> Night:
    """A weekly sign-up that seems to have been opened in the future was dated by a clock that ran ahead."""
    if night.weekly and isinstance(night.phase, SignUp) and night.opened_at > now + clock.DAY:
        return replace(night, opened_at=now, starts_at=times.next_weekly(night.weekly, now))
    return night


async def _save(
    app: App, before: StoredNight, stored: StoredNight, *, is_seated: bool
) -> tuple[StoredNight, list[Table]]:
    """Store the night, and return it with its new tables."""
    now, seated = app.now(), []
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
            players = await _lock_players(connection, stored.night)
        if is_seated:
            seated = await _add_tables(app, connection, stored, now)
            stored = replace(stored, table_ids=tuple(table.id for table in seated))
        if has_ended:
            await _record_result(connection, stored, players, app.today())
            # Next week's sign-up is owed first, so that the champion is the last word.
            stored = replace(stored, following_id=await _open_next_week(app, connection, stored, now))
        if owed:
            await announcements.owe(connection, stored, owed, now)
        await store.save(connection, stored, before, wake_at)
    app.on_deadline("nights", wake_at)
    app.on_deadline("outbox", now if owed or has_ended else None)
    for table in seated:
        app.on_deadline("tables", clock.wake_at(table.match))
    return stored, seated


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
    added = await store.shelf.add(connection, unposted, unposted.place.guild_id, now + SECOND_LOOK)
    await announcements.owe(connection, added, announcements.OWN_MESSAGE, now)
    return added.id


async def _add_tables(app: App, connection: AsyncConnection, stored: StoredNight, now: float) -> list[Table]:
    night, at, added = stored.night, stored.place, []
    assert isinstance(night.phase, Stage)
    current = await core_store.names_of(connection, at.guild_id, night.known)
    for number, people in enumerate(night.phase.tables):
        seats = [
            Seat(each.player, current.get(each.player, each.name))
            for each in map(night.entrant, people)
            if each
        ]
        rules = seating.rules_for(len(seats), night.house_rules)
        match = match_course.start_match(seats, rules, app.new_seed(), now, turn_seconds=seating.TURN_SECONDS)
        newcomers = [
            each for each in match.members if not await tables.has_played(connection, each, rules.house_rules)
        ]
        table = Table(
            match,
            Place(at.guild_id, at.channel_id, at.locale),
            newcomers=tuple(newcomers),
            at_night=NightTable(stored.id, at.channel_id, len(night.scores) + 1, night.stages, number),
        )
        draft = Draft(table, await load_players(connection, match.members), now).with_machine_turns({})
        unhurried = draft.noting(match=clock.with_grace(draft.match, SECONDS_TO_FIND_A_SEAT))
        added.append(await tables.add(connection, unhurried.table))
    return added


async def _look_at_tables(
    connection: AsyncConnection, stored: StoredNight
) -> tuple[list[TableDone], list[Table]]:
    """The stage's tables that have ended and are not counted yet, and those that play on."""
    phase = stored.night.phase
    if isinstance(phase, Stage):
        numbers = phase.waiting
    else:
        numbers = () if stored.night.is_open else tuple(range(len(stored.table_ids)))
    ids = {number: stored.table_ids[number] for number in numbers}
    found = await tables.shelf.load_many(connection, list(ids.values())) if ids else {}
    done, playing = [], []
    for number, table_id in ids.items():
        if (table := found.get(table_id)) and table.match.is_open:
            playing.append(table)
        elif stored.night.is_open:
            done.append(_result(number, table))
    return done, playing


def _result(number: int, table: Table | None) -> TableDone:
    if table is None or counting.is_void(table.match):
        return TableDone(number, (), ())
    match = table.match
    through = (index for index in range(len(match.seats)) if counting.has_played_through(match, index))
    return TableDone(number, match.totals, tuple(through))


async def _lock_players(connection: AsyncConnection, night: Night) -> dict[int, Player]:
    """Lock the players for whom the night counts, and give them by id."""
    counted = sorted(scoring.players(night)) if scoring.result(night).counts else []
    return {user_id: await lock_player(connection, user_id) for user_id in counted}


async def _record_result(
    connection: AsyncConnection, stored: StoredNight, players: Mapping[int, Player], day: date
) -> None:
    night, board = stored.night, NIGHTS.all_time()
    result = scoring.result(night)
    for each in night.entrants:
        if (player := players.get(each.player)) and (placing := result.of(each.player)):
            gain = NightsRecord(played=1, won=int(placing.is_champion), points=placing.worth)
            await core_store.add_name(connection, stored.place.guild_id, each.player, each.name)
            await standings.add(connection, stored.place.guild_id, board, day, player, gain)
