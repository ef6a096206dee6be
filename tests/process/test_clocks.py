"""Turn clocks with a real gateway connection. They are set forward in the database, to save waiting."""

import asyncio
import time

import pytest
from sqlalchemy import select

from benchmarks.standin.players import Party
from benchmarks.standin.server import until
from benchmarks.standin.world import Person
from bot.storage.schema.sevens import sevens_tables
from tests.storage.audit import audit


def person_on(shard):
    return Person(guild_id=(1 << 50) + (shard << 22))


async def run_out(database, when):
    async with database.writing() as connection:
        await connection.execute(sevens_tables.update().values(deadline=when, wake_at=when))


async def deadlines(database):
    async with database.reading() as connection:
        return list(await connection.scalars(select(sevens_tables.c.deadline).order_by("id")))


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
    down_at = time.time()
    await run_out(database, down_at + 0.5)
    await asyncio.sleep(1)
    back_at = time.time()
    discord.gateway.is_up.set()

    await until(lambda: party.step > step)
    [deadline] = await deadlines(database)
    assert deadline - 90 >= back_at + 0.5, "the half second that was left is given back"


async def test_two_processes_share_a_database_and_each_wakes_its_own_tables(
    launch, discord, database_url, database
):
    bots = [launch(DATABASE_URL=database_url, SHARD_COUNT="2", SHARD_IDS=str(shard)) for shard in (0, 1)]
    for shard, bot in enumerate(bots):
        await bot.connected(discord, shard)
    await until(lambda: all("Ready" in bot.output for bot in bots))
    parties = [await Party.sit(discord, person_on(shard), 2) for shard in (0, 1)]
    steps = [party.step for party in parties]

    await run_out(database, time.time() - 100)
    await reconnect(discord, 1)
    await until(lambda: parties[1].step > steps[1] and parties[1].is_current)
    await reconnect(discord, 0)
    await until(lambda: parties[0].step > steps[0] and parties[0].is_current)

    assert sorted(each["shard"] for each in discord.gateway.identified) == [[0, 2], [1, 2]]
    assert discord.syncs == 1
    # Only a table's own process has the tokens of its messages.
    assert not any(write.through_channel for write in discord.writes)
    for table, _ in (await audit(database))[1].values():
        assert sum(seat.missed for seat in table.seats) == 1
    assert not any(" ERROR " in bot.output for bot in bots)
