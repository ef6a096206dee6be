"""The one way to change a table: load, apply, save."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from bot.model.settings import Player
from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.sevens import day_results, results
from bot.services.sevens.draft import Draft
from bot.services.sevens.updates import update_of
from bot.services.sevens.views import Update
from bot.storage import nights
from bot.storage.db.database import execute
from bot.storage.db.errors import Conflict
from bot.storage.sevens import tables
from bot.storage.sevens.table import LoadedTable, Table
from engine.errors import IllegalMove
from engine.sevens.match import clock
from engine.sevens.match.commands import Attend
from engine.sevens.match.machines import Answers

Decision = Callable[[Draft], Draft]
"""It may be asked again, about a newer table. To refuse, it raises."""


async def change(
    app: App,
    table_id: int,
    decide: Decision | None = None,
    *,
    presser: Caller | None = None,
    answers: Answers | None = None,
) -> Update:
    """Load a table, catch it up with the clock, apply `decide` and save.

    A seated `presser` takes their seat back from the AI, even if what they asked for is refused.
    """

    def drafted(loaded: LoadedTable) -> tuple[Draft, Refusal | None]:
        draft, refusal = caught_up(app, loaded.table, loaded.players), None
        if presser and (seat := draft.match.seat_of(presser.user_id)) is not None:
            name = presser.name_on(draft.table.place.guild_id, draft.match.seats[seat].name)
            draft = draft.apply(Attend(seat, name))
        try:
            draft = decide(draft) if decide else draft
        except (Refusal, IllegalMove) as error:
            refusal = Refusal.of(error)
        return draft.with_machine_turns(answers or {}), refusal

    async with app.one_at_a_time("table", table_id):
        with app.outages.watching_database():
            if kept := app.tables.get(table_id):
                draft, refusal = drafted(kept)
                # A copy may be out of date, so only the row can refuse a press or say that nothing is new.
                if refusal is None and draft.table is not kept.table:
                    with suppress(Conflict):
                        return await _save(app, kept.table, draft)
            while True:
                loaded = await load(app, table_id)
                draft, refusal = drafted(loaded)
                if draft.table is loaded.table:
                    keep(app, loaded)
                    return update_of(draft, refusal)
                with suppress(Conflict):
                    return replace(await _save(app, loaded.table, draft), refusal=refusal)


async def load(app: App, table_id: int) -> LoadedTable:
    async with app.database.reading() as connection:
        loaded = await tables.load_with_players(connection, table_id)
    if loaded is None:
        app.tables.drop(table_id)
        raise Refusal("game-gone")
    return loaded


def keep(app: App, loaded: LoadedTable) -> None:
    if loaded.table.match.is_open:
        app.tables.put(loaded.table.id, loaded)
    else:
        app.tables.drop(loaded.table.id)


def caught_up(app: App, table: Table, players: Mapping[int, Player]) -> Draft:
    """A draft of the table, with the time given back that it has lost to outages."""
    draft, match = Draft(table, players, app.now()), table.match
    for outage in app.outages.after(match.clock.runs_from) if match.clock else ():
        draft = draft.apply(outage)
    return draft


async def _save(app: App, stored: Table, draft: Draft) -> Update:
    match, ping, happened = draft.match, draft.table.ping, {event.kind for event in draft.events}
    live_ping = ping if ping and ping.step >= match.step and match.is_open else None
    table = replace(draft.table, revision=stored.revision + 1, ping=live_ping)
    scored = tables.adding_round(table) if "round-scored" in happened else []
    if "ended" in happened and table.at_night:
        await app.database.commit(
            [*tables.saving(table, stored), *scored, nights.nudging(table.at_night.night_id, draft.now)]
        )
        app.on_deadline("nights", draft.now)
    elif "ended" in happened and match.round:
        async with app.database.writing() as connection:
            if table.day:
                table = replace(
                    table, day_result=await day_results.record(connection, draft.table, draft.now)
                )
            else:
                table = replace(
                    table, ratings=await results.record(connection, draft.table, draft.now), strengths={}
                )
            await execute(connection, tables.saving(table, stored) + scored)
    else:
        await app.database.commit(tables.saving(table, stored) + scored)
    app.outages.note_write(began=draft.now)
    keep(app, LoadedTable(table, draft.players))
    app.on_deadline("tables", clock.wake_at(match))
    spent = tuple(each for each in {stored.ping, ping} if each and each != live_ping)
    return update_of(replace(draft, table=table), is_new=True, spent_pings=spent)
