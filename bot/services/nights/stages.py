"""The tables of a night's stage: making them, and reading how they ended."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.nights import StoredNight
from bot.model.places import NightTable, Place
from bot.services.app import App
from bot.services.sevens.draft import Draft
from bot.storage import names
from bot.storage.settings import load_players
from bot.storage.sevens import tables
from bot.storage.sevens.table import Table
from engine.sevens.match import clock, counting, course
from engine.sevens.match.state import Seat
from engine.sevens.night import seating
from engine.sevens.night.commands import TableDone
from engine.sevens.night.state import Stage

SECONDS_TO_FIND_A_SEAT = 60


async def add_tables(app: App, connection: AsyncConnection, stored: StoredNight, now: float) -> list[Table]:
    night, at, added = stored.night, stored.place, []
    assert isinstance(night.phase, Stage)
    current = await names.of_all(connection, at.guild_id, night.known)
    for number, people in enumerate(night.phase.tables):
        seats = [
            Seat(each.player, current.get(each.player, each.name))
            for each in map(night.entrant, people)
            if each
        ]
        rules = seating.rules_for(len(seats), night.house_rules)
        match = course.start_match(seats, rules, app.new_seed(), now, turn_seconds=seating.TURN_SECONDS)
        table = Table(
            match,
            Place(at.guild_id, at.channel_id, at.locale),
            newcomers=tuple(
                [each for each in match.members if not await tables.has_played(connection, each)]
            ),
            at_night=NightTable(stored.id, at.channel_id, len(night.scores) + 1, night.stages, number),
        )
        draft = Draft(table, await load_players(connection, match.members), now).with_machine_turns({})
        unhurried = draft.noting(match=clock.with_grace(draft.match, SECONDS_TO_FIND_A_SEAT))
        added.append(await tables.add(connection, unhurried.table))
    return added


async def look_at_tables(
    connection: AsyncConnection, stored: StoredNight
) -> tuple[list[TableDone], list[Table]]:
    """The stage's tables that have ended and are not counted yet, and those that play on."""
    phase = stored.night.phase
    if isinstance(phase, Stage):
        numbers = phase.waiting
    else:
        numbers = () if stored.night.is_open else tuple(range(len(stored.table_ids)))
    ids = {number: stored.table_ids[number] for number in numbers}
    found = await tables.load_many(connection, list(ids.values())) if ids else {}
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
