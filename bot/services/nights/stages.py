"""The tables of a night's stage: making them, and reading how they ended."""

import secrets

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.sevens.draft import Draft
from bot.storage import sevens
from bot.storage.evening import Evening
from bot.storage.place import Place, StageTable
from bot.storage.preferences import load_players
from bot.storage.table import Table
from engine.sevens.match import clock, counting, course
from engine.sevens.match.state import Seat
from engine.sevens.night import seating
from engine.sevens.night.commands import TableDone
from engine.sevens.night.state import Stage

SECONDS_TO_FIND_A_SEAT = 60


async def add_tables(connection: AsyncConnection, evening: Evening, now: float) -> list[Table]:
    night, at, tables = evening.night, evening.place, []
    assert isinstance(night.phase, Stage)
    for number, people in enumerate(night.phase.tables):
        seats = [Seat(each.player, each.name) for each in map(night.entrant, people) if each]
        rules = seating.rules_for(len(seats))
        match = course.start_match(seats, rules, secrets.token_hex(), now, turn_seconds=seating.TURN_SECONDS)
        table = Table(
            match,
            Place(at.guild_id, at.channel_id, at.locale),
            newcomers=tuple(
                [each for each in match.members if not await sevens.has_played(connection, each)]
            ),
            stage=StageTable(evening.id, at.channel_id, len(night.scores) + 1, night.stages, number),
        )
        draft = Draft(table, await load_players(connection, match.members), now).with_machine_turns({})
        unhurried = draft.noting(match=clock.with_grace(draft.match, SECONDS_TO_FIND_A_SEAT))
        tables.append(await sevens.add(connection, unhurried.table))
    return tables


async def look_at_tables(
    connection: AsyncConnection, evening: Evening
) -> tuple[list[TableDone], list[Table]]:
    """Those that have ended and are not counted yet, and those that play on."""
    phase = evening.night.phase
    if isinstance(phase, Stage):
        numbers = phase.waiting
    else:
        numbers = () if evening.night.is_open else tuple(range(len(evening.table_ids)))
    ids = {number: evening.table_ids[number] for number in numbers}
    found = await sevens.load_many(connection, list(ids.values())) if ids else {}
    done, playing = [], []
    for number, table_id in ids.items():
        if (table := found.get(table_id)) and table.match.is_open:
            playing.append(table)
        elif evening.night.is_open:
            done.append(_result(number, table))
    return done, playing


def _result(number: int, table: Table | None) -> TableDone:
    if table is None:
        return TableDone(number, (), ())
    match = table.match
    through = (index for index in range(len(match.seats)) if counting.has_played_through(match, index))
    return TableDone(number, match.totals, tuple(through))
