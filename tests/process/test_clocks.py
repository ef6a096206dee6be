"""Turn clocks with a real gateway connection. They are set forward in the database, to save waiting."""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.db.database import execute
from bot.db.errors import Conflict
from bot.db.shards import Shards
from bot.sevens.store import tables
from engine.sevens.match import clock
from standin.players import Party
from standin.server import until
from standin.world import Person
from tests.support.audit import audit


def person_on(shard):
    return Person(guild_id=(1 << 50) + (shard << 22))


async def run_out(database, seconds):
    """The bot may be storing a ping just then."""
    while True:
        with suppress(Conflict):
            return await _run_out(database, seconds)


async def _run_out(database, seconds_left):
    async with database.writing() as connection:
        for table_id, _ in await tables.shelf.next_wakes(connection, Shards()):
            table = await tables.shelf.load(connection, table_id)
            timer = replace(
                table.match.clock, runs_from=time.time(), spent=90 - seconds_left, has_reminded=True
            )
            late = replace(table, match=replace(table.match, clock=timer), revision=table.revision + 1)
            await execute(connection, tables.saving(late, table))


async def deadlines(database):
    return [clock.deadline(table.match) for table, _ in (await audit(database))[1].values()]


async def reconnect(discord, shard):
    """This makes the bot look at its clocks again."""
    await discord.gateway.drop(shard)
    await until(lambda: shard in discord.gateway.shards)


@pytest.mark.parametrize("settings", [{}, {"SHARD_COUNT": "1"}], ids=["plain", "sharded"])
async def test_a_turn_does_not_run_out_while_the_gateway_is_down(
    launch, discord, database_url, database, settings
):
    bot = launch(DATABASE_URL=database_url, **settings)
    await bot.connected(discord)
    await until(lambda: "Ready" in bot.output)
    party = await Party.sit(discord, Person(), 2)
    step = party.step

    discord.gateway.is_up.clear()
    await discord.gateway.drop(0)
    await until(lambda: "clocks are held" in bot.output)
    await run_out(database, 4)
    await asyncio.sleep(6)
    back_at = time.time()
    discord.gateway.is_up.set()

    await until(lambda: party.step > step)
    [deadline] = await deadlines(database)
    assert deadline - 90 >= back_at + 3, "the four seconds that were left are given back"


@pytest.mark.database
async def test_two_processes_share_a_database_and_each_wakes_its_own_tables(
    launch, discord, database_url, database
):
    bots = [launch(DATABASE_URL=database_url, SHARD_COUNT="2", SHARD_IDS=str(shard)) for shard in (0, 1)]
    for shard, bot in enumerate(bots):
        await bot.connected(discord, shard)
    await until(lambda: all("Ready" in bot.output for bot in bots))
    parties = [await Party.sit(discord, person_on(shard), 2) for shard in (0, 1)]
    steps = [party.step for party in parties]

    await run_out(database, 0)
    await reconnect(discord, 1)
    await until(lambda: parties[1].step > steps[1] and parties[1].is_current)
    await reconnect(discord, 0)
    await until(lambda: parties[0].step > steps[0] and parties[0].is_current)

    assert sorted(each["shard"] for each in discord.gateway.identified) == [[0, 2], [1, 2]]
    assert discord.syncs == 1
    # Only a table's own process has the tokens of its messages.
    tables = {party.table.id for party in parties}
    assert not any(write.through_channel and write.message_id in tables for write in discord.writes)
    for table, _ in (await audit(database))[1].values():
        assert sum(seat.missed for seat in table.match.seats) == 1
    assert not any(" ERROR " in bot.output for bot in bots)
