"""Opening a night, and what people and the passing of time do to it."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.core import settings, zones
from bot.core import store as core_store
from bot.core.app import App, Caller
from bot.core.model import Place
from bot.core.presses import Refusal
from bot.core.store import load_defaults, lock_player
from bot.ledger.store import standings
from bot.nights import model, store, times
from bot.nights.model import StoredNight
from bot.nights.service import announcements, gate
from bot.nights.service.gate import NightUpdate
from bot.sevens.service import messages
from bot.sevens.store import tables
from engine.sevens.match.clock import DAY
from engine.sevens.night import commands as night_commands
from engine.sevens.night import course
from engine.sevens.night.state import USUAL_STAGES


@dataclass(frozen=True, slots=True)
class Plan:
    """The options of /sevens night, as they were typed."""

    at: str | None = None
    timezone: str | None = None
    stages: int = USUAL_STAGES
    weekly: bool = False
    rules: str | None = None


async def open_night(app: App, caller: Caller, plan: Plan) -> StoredNight:
    app.refuse_while_deleting(caller.user_id)
    if plan.weekly and plan.at is None:
        raise Refusal("weekly-needs-time")
    now, guild_id = app.now(), caller.guild_id
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        await standings.lock_server(connection, guild_id)
        own = await core_store.zone_of(connection, guild_id)
        zone = own if plan.timezone is None else zones.read_zone(plan.timezone)
        start = None if plan.at is None else times.read_time(plan.at, zone, now)
        zone = start.zone if start else zone
        if zone and caller.is_manager and own is None:
            await settings.set_zone(app, connection, guild_id, zone)
        weekly = times.weekly_like(start) if start and (plan.weekly or start.is_weekly) else None
        if weekly and not caller.is_manager:
            raise Refusal("weekly-needs-manager")
        night = course.open_night(
            caller.user_id,
            plan.stages,
            app.new_seed(),
            now,
            starts_at=start.moment if start else None,
            weekly=weekly,
        )
        house_rules = plan.rules or (await load_defaults(connection, guild_id)).house_rules
        night = replace(night, organiser_name=caller.name, house_rules=house_rules, zone=zone)
        _check_room(await store.shelf.open_in_guild(connection, guild_id), caller)
        wake_at = min(course.wake_at(night) or now, now + gate.SECOND_LOOK)
        stored = StoredNight(night, Place(guild_id, caller.channel_id, caller.guild_locale))
        stored = await store.shelf.add(connection, stored, guild_id, wake_at)
        # Its message is the answer to this command. The outbox posts it only if that fails.
        await announcements.owe(connection, stored, announcements.OWN_MESSAGE, now + gate.SECOND_LOOK)
        await core_store.add_name(connection, guild_id, caller.user_id, caller.name)
        stored = await announcements.as_shown(connection, stored)
    app.on_deadline("nights", wake_at)
    app.on_deadline("outbox", now + gate.SECOND_LOOK)
    return stored


def _check_room(planned: list[StoredNight], caller: Caller) -> None:
    """One member cannot use up a server's nights."""
    own = sum(each.night.organiser == caller.user_id for each in planned)
    if len(planned) >= model.OPEN_NIGHTS or (own >= model.OWN_OPEN_NIGHTS and not caller.is_manager):
        raise Refusal("too-many-nights", own=model.OWN_OPEN_NIGHTS, limit=model.OPEN_NIGHTS)


async def join(app: App, caller: Caller, night_id: int) -> NightUpdate:
    app.refuse_while_deleting(caller.user_id)
    return await gate.change(app, night_id, night_commands.Join(caller.user_id, caller.name))


async def about_to(app: App, night_id: int, command: night_commands.Command) -> StoredNight:
    """The night as it is, or the refusal that the command would meet."""
    stored = await as_shown(app, night_id)
    course.apply(stored.night, command, app.now())
    return stored


async def as_shown(app: App, night_id: int) -> StoredNight:
    async with app.database.reading() as connection:
        if (stored := await store.shelf.load(connection, night_id)) is None:
            raise Refusal("game-gone")
        return await announcements.as_shown(connection, stored)


async def latest_week(app: App, night_id: int) -> int:
    """That night, or the newest of the weeks that have followed it."""
    while following := (await as_shown(app, night_id)).following_id:
        night_id = following
    return night_id


async def table_of(app: App, caller: Caller, night_id: int) -> int | None:
    """The id of the night's table at which the caller has a seat just now."""
    stored = await as_shown(app, night_id)
    if (number := stored.night.table_of(caller.user_id)) is None:
        return None
    table = await app.database.read(tables.shelf.load, stored.table_ids[number])
    is_seated = table and table.match.is_open and table.match.seat_of(caller.user_id) is not None
    return stored.table_ids[number] if is_seated else None


async def on_server(app: App, caller: Caller) -> list[StoredNight]:
    """Give the server's open nights, the soonest first."""
    async with app.database.reading() as connection:
        stored = await store.shelf.open_in_guild(connection, caller.guild_id)
        found = [await announcements.as_shown(connection, each) for each in stored]
    return sorted(found, key=lambda each: course.deadline(each.night) or 0)


async def meant_by(app: App, caller: Caller, action: str) -> list[StoredNight]:
    """The nights that `/sevens hand`, `table`, `leave` or `end` can mean."""

    def is_meant(stored: StoredNight) -> bool:
        entrant, is_here = stored.night.entrant(caller.user_id), stored.place.channel_id == caller.channel_id
        return {
            "hand": entrant is not None,
            "table": is_here,
            "leave": entrant is not None and entrant.is_in,
            "end": caller.user_id == stored.night.organiser or (caller.is_manager and is_here),
        }[action]

    return list(filter(is_meant, await on_server(app, caller)))


async def last_result(app: App, caller: Caller) -> StoredNight | None:
    """The channel's latest night that was played, unless it is over a day since it began."""
    async with app.database.reading() as connection:
        found = await store.latest_closed(connection, caller.guild_id)
        for each in found:
            is_recent = caller.at - (each.night.starts_at or each.night.opened_at) < DAY
            if is_recent and each.place.channel_id == caller.channel_id and each.night.scores:
                return await announcements.as_shown(connection, each)
    return None


async def lose_message(app: App, night_id: int, message_id: int) -> NightUpdate:
    def forget_it(stored: StoredNight) -> StoredNight:
        is_current = stored.place.message_id == message_id
        return replace(stored, place=replace(stored.place, message_id=None)) if is_current else stored

    return await gate.change(app, night_id, note=forget_it)


async def lose_channel(app: App, guild_id: int, channel_id: int) -> list[NightUpdate]:
    """Call off the nights of a channel that is gone, and take the tables out of a thread that is."""
    found = await app.database.read(store.shelf.open_in_guild, guild_id)
    updates = []
    for stored in found:
        if stored.place.channel_id == channel_id:
            updates.append(await gate.change(app, stored.id, night_commands.CallOff()))
        elif channel_id in stored.threads.values():
            for table_id in stored.table_ids:
                with suppress(Refusal):
                    await messages.lose_thread(app, table_id, channel_id, stored.place.channel_id)
            updates.append(await forget_thread(app, stored.id, channel_id))
    return updates


async def forget_thread(app: App, night_id: int, thread_id: int) -> NightUpdate:
    def without_it(stored: StoredNight) -> StoredNight:
        return replace(
            stored, threads={number: each for number, each in stored.threads.items() if each != thread_id}
        )

    return await gate.change(app, night_id, note=without_it)


async def place(app: App, night_id: int, channel_id: int, message_id: int) -> NightUpdate:
    def move(stored: StoredNight) -> StoredNight:
        return replace(stored, place=replace(stored.place, channel_id=channel_id, message_id=message_id))

    return await gate.change(app, night_id, note=move)


async def remember_thread(app: App, night_id: int, number: int, thread_id: int) -> NightUpdate:
    return await gate.change(
        app, night_id, note=lambda stored: replace(stored, threads={**stored.threads, number: thread_id})
    )


async def forget(app: App, user_id: int) -> None:
    """Take a player's name out of every night. Each redraws itself when it next wakes."""
    ids = await app.database.read(store.shelf.ids_of, user_id)
    for night_id in ids:
        async with app.long_job_turn():
            with suppress(Refusal):
                await gate.change(app, night_id, night_commands.Forget(user_id))
                continue
            await app.database.write(store.drop_damaged, night_id)
