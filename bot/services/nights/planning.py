"""Opening a night's sign-up."""

from dataclasses import dataclass, replace

from bot.model.nights import StoredNight
from bot.model.places import Place
from bot.services import admin, limits
from bot.services.app import App, Caller
from bot.services.nights import announcements, gate, times
from bot.services.refusal import Refusal
from bot.storage import names, nights
from bot.storage.settings import load_defaults, lock_player
from bot.storage.standings import leaderboards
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
    if plan.weekly and not caller.is_manager:
        raise Refusal("weekly-needs-manager")
    if plan.weekly and plan.at is None:
        raise Refusal("weekly-needs-time")
    now, guild_id = app.now(), caller.guild_id
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        await leaderboards.lock_server(connection, guild_id)
        own = await nights.zone_of(connection, guild_id)
        zone = own if plan.timezone is None else times.read_zone(plan.timezone)
        start = None if plan.at is None else times.read_time(plan.at, zone, now)
        zone = start.zone if start else zone
        if zone and caller.is_manager and own is None:
            await admin.set_zone(app, connection, guild_id, zone)
        weekly = times.weekly_like(start) if plan.weekly and start else None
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
        _check_room(await nights.open_in_guild(connection, guild_id), caller)
        wake_at = min(course.wake_at(night) or now, now + gate.SECOND_LOOK)
        stored = await nights.add(
            connection, StoredNight(night, Place(guild_id, caller.channel_id, caller.guild_locale)), wake_at
        )
        # Its message is the answer to this command. The outbox posts it only if that fails.
        await announcements.owe(connection, stored, announcements.OWN_MESSAGE, now + gate.SECOND_LOOK)
        await names.add(connection, guild_id, caller.user_id, caller.name)
        stored = await announcements.as_shown(connection, stored)
    app.on_deadline("nights", wake_at)
    app.on_deadline("outbox", now + gate.SECOND_LOOK)
    return stored


async def zone_of(app: App, guild_id: int) -> str | None:
    async with app.database.reading() as connection:
        return await nights.zone_of(connection, guild_id)


def _check_room(planned: list[StoredNight], caller: Caller) -> None:
    """One member cannot use up a server's nights."""
    own = sum(each.night.organiser == caller.user_id for each in planned)
    if len(planned) >= limits.OPEN_NIGHTS or (own >= limits.OWN_OPEN_NIGHTS and not caller.is_manager):
        raise Refusal("too-many-nights", own=limits.OWN_OPEN_NIGHTS, limit=limits.OPEN_NIGHTS)
