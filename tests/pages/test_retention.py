"""A server's data goes 30 days after both the bot's removal and the last play there."""

import pytest

from bot.db.shards import Shards
from bot.pages.service import retention
from bot.pages.store.privacy import of_a_server
from tests.support.seahaven_play import give_up

pytestmark = pytest.mark.database

DAY = 24 * 60 * 60


async def rows(club, guild_id=None):
    where = f"WHERE guild_id = {guild_id or club.guild.id}"
    found = {table.name: await club.sql(f"SELECT * FROM {table.name} {where}") for table in of_a_server()}
    return {name: each for name, each in found.items() if each}


@pytest.fixture
async def stored(club):
    await club.slash(club.manager, "admin defaults", target=25)
    await give_up(club.ann, await club.open(club.ann, "seahaven play", deal=1))
    await give_up(club.ann, await club.open(club.ann, "seahaven daily"))
    await club.sit(1)
    await club.confirm(club.ann, "sevens end")
    found = await rows(club)
    assert {"guilds", "standings", "seahaven_results", "sevens_tables"} <= found.keys()
    return found


async def gateway(club, event, **data):
    club.env.backend.emit(event, {"id": str(club.guild.id), **data})
    await club.env.settle()


async def test_it_goes_after_thirty_days_and_the_players_own_games_stay(club, stored):
    ann, channel = club.elsewhere(club.ann)
    await give_up(ann, (await ann.slash(channel, "seahaven play", deal=1)).response)
    elsewhere = await club.sql(f"SELECT * FROM standings WHERE guild_id <> {club.guild.id}")
    games = await club.sql("SELECT * FROM seahaven_games")
    await club.env.advance_time(2.2 * DAY)
    await gateway(club, "GUILD_DELETE")

    await club.env.advance_time(29.9 * DAY)
    assert await rows(club) == stored
    await club.env.advance_time(0.7 * DAY)

    assert await rows(club) == {}
    assert await club.sql("SELECT * FROM absences") == await club.sql("SELECT * FROM sevens_members") == []
    assert await club.sql("SELECT * FROM standings") == elsewhere != []
    assert await club.sql("SELECT * FROM seahaven_games") == games
    assert (await club.streak(club.ann)).days_played == 1


async def test_an_outage_of_the_server_or_the_gateway_is_no_removal(club, stored):
    await gateway(club, "GUILD_DELETE", unavailable=True)
    await club.env.advance_time(DAY)
    with club.env._bot_scope():
        club.env.bot.dispatch("disconnect")
    club.env.bot._connection._guilds.clear()
    await club.env.advance_time(31 * DAY)
    assert await club.sql("SELECT * FROM absences") == []
    await club.restart()

    assert await rows(club) == stored


async def test_a_removal_that_the_bot_missed_counts_from_when_it_is_noticed(club, stored):
    await club.restart(downtime=3 * DAY)
    club.env.bot._connection._guilds.clear()

    await club.env.advance_time(30 * DAY)
    assert await rows(club) == stored
    await club.env.advance_time(DAY)
    assert await rows(club) == {}


async def test_a_bot_that_is_invited_back_in_time_finds_everything(club, stored):
    await gateway(club, "GUILD_DELETE")
    await club.restart(downtime=DAY)
    await club.env.advance_time(30 * DAY)

    assert await rows(club) == stored
    assert await club.sql("SELECT * FROM absences") == []


async def test_play_without_the_bot_keeps_it(club, stored):
    await gateway(club, "GUILD_DELETE")
    await club.env.advance_time(3 * DAY)
    await club.open(club.ann, "seahaven play", deal=2)

    await club.env.advance_time(29.9 * DAY)
    assert await rows(club) == stored
    await club.env.advance_time(DAY)
    assert await rows(club) == {}


async def test_a_process_judges_only_the_servers_of_its_own_shards(club, stored, monkeypatch):
    monkeypatch.setattr(retention, "KEPT_DAYS", 0)
    ours = (club.guild.id >> 22) % 2

    for shard, left in ((1 - ours, stored), (ours, {})):
        for _ in range(2):
            await retention.tidy(club.app, Shards(2, [shard]), lambda guild_id: True)
        assert await rows(club) == left
