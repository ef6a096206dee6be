"""What people and the passing of time do to a night."""

from contextlib import suppress
from dataclasses import replace

from bot.model.nights import StoredNight
from bot.services.app import App, Caller
from bot.services.nights import gate
from bot.services.nights.gate import NightUpdate
from bot.services.refusal import Refusal
from bot.services.sevens import gate as table_gate
from bot.services.sevens import messages
from bot.services.sevens.views import Update
from bot.storage import nights
from bot.storage.sevens import tables
from bot.storage.shards import Shards
from engine.sevens.match import commands as to_match
from engine.sevens.match.clock import DAY
from engine.sevens.night import commands as to
from engine.sevens.night import course


async def join(app: App, caller: Caller, night_id: int) -> NightUpdate:
    app.refuse_while_deleting(caller.user_id)
    return await gate.change(app, night_id, to.Join(caller.user_id, caller.name))


async def leave(app: App, caller: Caller, night_id: int) -> NightUpdate:
    return await gate.change(app, night_id, to.Leave(caller.user_id))


async def start(app: App, caller: Caller, night_id: int) -> NightUpdate:
    return await gate.change(app, night_id, to.Start(caller.user_id, caller.is_manager))


async def end(app: App, caller: Caller, night_id: int) -> NightUpdate:
    return await gate.change(app, night_id, to.End(caller.user_id, caller.is_manager))


async def about_to(app: App, night_id: int, command: to.Command) -> StoredNight:
    """The night as it is, or the refusal that the command would meet."""
    stored = await as_stored(app, night_id)
    course.apply(stored.night, command, app.now())
    return stored


async def as_stored(app: App, night_id: int) -> StoredNight:
    async with app.database.reading() as connection:
        stored = await nights.load(connection, night_id)
    if stored is None:
        raise Refusal("game-gone")
    return stored


async def latest_week(app: App, night_id: int) -> int:
    """That night, or the newest of the weeks that have followed it."""
    while following := (await as_stored(app, night_id)).following_id:
        night_id = following
    return night_id


async def table_of(app: App, caller: Caller, night_id: int) -> int | None:
    """The id of the night's table at which the caller has a seat just now."""
    stored = await as_stored(app, night_id)
    if (number := stored.night.table_of(caller.user_id)) is None:
        return None
    async with app.database.reading() as connection:
        table = await tables.load(connection, stored.table_ids[number])
    is_seated = table and table.match.is_open and table.match.seat_of(caller.user_id) is not None
    return stored.table_ids[number] if is_seated else None


async def on_server(app: App, caller: Caller) -> list[StoredNight]:
    """The open ones, soonest first."""
    async with app.database.reading() as connection:
        found = await nights.open_in_guild(connection, caller.guild_id)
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
        found = await nights.latest_closed(connection, caller.guild_id)
    here = (each for each in found if each.place.channel_id == caller.channel_id and each.night.scores)
    return next(
        (each for each in here if caller.at - (each.night.starts_at or each.night.opened_at) < DAY), None
    )


async def lose_message(app: App, night_id: int, message_id: int) -> NightUpdate:
    def forget_it(stored: StoredNight) -> StoredNight:
        is_current = stored.place.message_id == message_id
        lost = replace(
            stored, place=replace(stored.place, message_id=None), lost_messages=stored.lost_messages + 1
        )
        return lost if is_current else stored

    return await gate.change(app, night_id, note=forget_it)


async def lose_channel(app: App, guild_id: int, channel_id: int) -> list[NightUpdate]:
    """Call off the nights of a channel that is gone, and take the tables out of a thread that is."""
    async with app.database.reading() as connection:
        found = await nights.open_in_guild(connection, guild_id)
    updates = []
    for stored in found:
        if stored.place.channel_id == channel_id:
            updates.append(await gate.change(app, stored.id, to.CallOff()))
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


async def table_now(app: App, table_id: int) -> Update:
    return await table_gate.change(app, table_id)


async def call_off_table(app: App, table_id: int) -> Update:
    return await table_gate.change(app, table_id, lambda draft: draft.apply(to_match.End(0, is_manager=True)))


async def next_wakes(app: App, served: Shards, most: int) -> list[tuple[int, float]]:
    async with app.database.reading() as connection:
        return await nights.next_wakes(connection, served, most)


async def wake(app: App, night_id: int) -> NightUpdate:
    return await gate.change(app, night_id, to.Tick())


async def postpone(app: App, night_id: int, seconds: float) -> None:
    async with app.database.writing() as connection:
        await nights.postpone(connection, night_id, app.now() + seconds)


async def forget(app: App, user_id: int) -> None:
    """Take a player's name out of every night. Each redraws itself when it next wakes."""
    async with app.database.reading() as connection:
        ids = await nights.ids_of(connection, user_id)
    for night_id in ids:
        async with app.long_job_turn():
            with suppress(Refusal):
                await gate.change(app, night_id, to.Forget(user_id))
                continue
            async with app.database.writing() as connection:
                await nights.drop_damaged(connection, night_id)
