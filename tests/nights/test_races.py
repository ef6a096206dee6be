"""A night under simultaneous presses and clocks."""

import asyncio

import pytest

from bot.ledger.kinds import NIGHTS
from bot.ledger.store import standings
from bot.nights.service import attending
from bot.nights.service import gate as night_gate
from bot.sevens.store import tables
from engine.sevens.night.commands import Start, Tick
from engine.sevens.night.course import BREAK_SECONDS
from tests.db.test_races import at_once
from tests.support import play
from tests.support.play import ANN, GUILD, person

pytestmark = pytest.mark.database


async def test_each_stage_is_seated_once_and_the_night_is_counted_once(apps):
    first, people = apps[0], [person(number) for number in range(9)]
    night_id = (await attending.open_night(first, ANN, attending.Plan(stages=2))).id
    await asyncio.gather(
        *(attending.join(apps[n % len(apps)], each, night_id) for n, each in enumerate(people))
    )

    starts = await at_once(apps, 4, lambda app: night_gate.change(app, night_id, Start(ANN.user_id)))
    assert sum(each.refusal is None for each in starts) == 1
    for stage in (0, 1):
        async with first.database.reading() as connection:
            ids = [table.id for table in await tables.shelf.open_in_guild(connection, GUILD)]
        assert ids == [*(await attending.as_shown(first, night_id)).table_ids]
        assert len(ids) == 2, stage
        await asyncio.gather(
            play.to_the_end(first, ids[0]),
            play.to_the_end(apps[-1], ids[1]),
            at_once(apps, 6, lambda app: night_gate.change(app, night_id, Tick())),
        )
        for _ in range(2):
            await at_once(apps, 4, lambda app: night_gate.change(app, night_id, Tick()))
            first.now.time += BREAK_SECONDS

    assert (await attending.as_shown(first, night_id)).night.phase.reason == "finished"
    async with first.database.reading() as connection:
        board = NIGHTS.all_time()
        records = [await standings.load(connection, GUILD, board, each.user_id) for each in people]
    assert [each.played for each in records] == [1] * 9
    assert sum(each.won for each in records) >= 1
