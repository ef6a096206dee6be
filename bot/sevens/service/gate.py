"""The one way to change a table: load, apply, save."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from bot.core import outbox
from bot.core.app import App, Caller, Memory
from bot.core.model import Player
from bot.core.presses import Refusal
from bot.db.database import execute
from bot.db.errors import Conflict
from bot.ledger import service as ledger_service
from bot.ledger.kinds import DAILY_SEVENS
from bot.sevens.model import Skill, Update
from bot.sevens.service import pings, results
from bot.sevens.service.draft import Draft, update_of
from bot.sevens.store import tables
from bot.sevens.store.tables import LoadedTable, Table
from engine.errors import IllegalMove
from engine.sevens.match import clock
from engine.sevens.match.commands import Command
from engine.sevens.match.machines import Answers

Change = Callable[[Draft], Draft]
"""It may be asked again, about a newer table. To refuse, it raises."""


KEPT_TABLES = Memory[LoadedTable](5000)
"""Copies of tables in play. Only a write that passes its guard proves one to be current."""
SKILLS = Memory[Skill](5000)


async def change(
    app: App,
    table_id: int,
    decide: Change | None = None,
    *,
    presser: Caller | None = None,
    answers: Answers | None = None,
) -> Update:
    """Load a table, catch it up with the clock, apply `decide` and save.

    A seated `presser` takes their seat back from the AI, even if what they asked for is refused.
    """

    update = await _change(app, table_id, decide, presser, answers or {})
    if (table := update.table).day:
        if presser and presser.user_id in update.panels:
            await ledger_service.enter_attempt(app, presser, DAILY_SEVENS, table.day)
        update = update.with_table(replace(table, attempt=await results.look_up_attempt(app, table)))
    if table.stars:
        update = update.with_table(await results.as_it_stands(app, update.table))
    if skill := SKILLS.of(app).get(table_id):
        update = update.with_table(replace(update.table, skill=skill))
    return update


async def _change(
    app: App, table_id: int, decide: Change | None, presser: Caller | None, answers: Answers
) -> Update:
    def drafted(loaded: LoadedTable) -> tuple[Draft, Refusal | None]:
        draft, refusal = caught_up(app, loaded.table, loaded.players), None
        draft = draft.attended_by(presser) if presser else draft
        try:
            draft = decide(draft) if decide else draft
        except (Refusal, IllegalMove) as error:
            refusal = Refusal.of(error)
        return draft.with_machine_turns(answers), refusal

    async with app.one_at_a_time("table", table_id):
        with app.outages.watching_database():
            if kept := KEPT_TABLES.of(app).get(table_id):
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


async def apply(app: App, table_id: int, *commands: Command) -> Update:
    """Make changes that nobody pressed for. Of several processes, only one gets their events."""
    return await change(app, table_id, lambda draft: reduce(Draft.apply, commands, draft))


async def load(app: App, table_id: int) -> LoadedTable:
    loaded = await app.database.read(tables.load_with_players, table_id)
    if loaded is None:
        KEPT_TABLES.of(app).drop(table_id)
        raise Refusal("game-gone")
    return loaded


def keep(app: App, loaded: LoadedTable) -> None:
    if loaded.table.match.is_open:
        KEPT_TABLES.of(app).put(loaded.table.id, loaded)
    else:
        KEPT_TABLES.of(app).drop(loaded.table.id)


def caught_up(app: App, table: Table, players: Mapping[int, Player]) -> Draft:
    """A draft of the table, with the time given back that it has lost to outages."""
    draft, match = Draft(table, players, app.now()), table.match
    for outage in app.outages.after(match.clock.runs_from, table.server_with_bot) if match.clock else ():
        draft = draft.apply(outage)
    return draft


async def _save(app: App, stored: Table, draft: Draft) -> Update:
    match, ping, happened = draft.match, draft.table.ping, {event.kind for event in draft.events}
    live_ping = ping if ping and ping.step >= match.step and match.is_open else None
    table = replace(draft.table, revision=stored.revision + 1, ping=live_ping)
    spent = tuple(each for each in {stored.ping, ping} if each and each != live_ping)
    update = update_of(replace(draft, table=table), is_new=True, spent_pings=spent)
    owed = pings.owed_by(update, draft.now)
    along = tables.adding_round(table) if "round-scored" in happened else []
    along += [outbox.owing(owed)] if owed else []

    if "ended" in happened and match.round:
        async with app.database.writing() as connection:
            earned = await results.record_attempt(connection, draft.table)
            if table.mode.counts_for == "rating":
                ratings = await results.record(connection, draft.table, draft.now)
                table = replace(table, ratings=ratings, strengths={})
            # An attempt whose day has closed earns stars as any other match does.
            table = replace(
                table, stars=earned or await results.award_stars(connection, draft.table, draft.now)
            )
            along += [tables.waking_night(table.at_night.night_id, draft.now)] if table.at_night else []
            await execute(connection, tables.saving(table, stored) + along)
        update = update.with_table(replace(update.table, ratings=table.ratings, stars=table.stars))
        app.on_deadline("nights", draft.now if table.at_night else None)
    else:
        await app.database.commit(tables.saving(table, stored) + along)

    app.outages.note_write(began=draft.now)
    keep(app, LoadedTable(table, draft.players))
    app.on_deadline("tables", clock.wake_at(match))
    if owed:
        app.on_deadline("outbox", draft.now)
    return update
