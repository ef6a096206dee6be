"""SIGKILL in the middle of play, under Discord's limits and latency. KILLS sets how often."""

import asyncio
import os

import pytest

from standin.forked import ForkedBot
from standin.server import until
from tests.process.crowd import Crowd, playing
from tests.process.organisers import Organisers
from tests.support.audit import audit

KILLS = int(os.environ.get("KILLS", "2"))
FIRST_SEED = int(os.environ.get("SEED", "0"))
KILLS_FOR_A_DATABASE = 20
"""All of it is replayed after each kill."""


@pytest.mark.database
@pytest.mark.parametrize("first", range(0, KILLS, KILLS_FOR_A_DATABASE))
async def test_a_kill_at_any_moment_loses_no_shown_move_and_no_owed_message(
    discord, tmp_path, database_url, database, first
):
    discord.push_back()
    crowd, kills = Crowd(discord, FIRST_SEED + first), min(KILLS - first, KILLS_FOR_A_DATABASE)
    boards = (crowd.play_seahaven(follows_hints=each) for each in (True, True, False, False))

    organisers = Organisers(discord)
    async with playing(*boards, *map(crowd.play_sevens, (1, 2, 3, 4)), organisers.work()):
        for _ in range(kills):
            await organisers.subscribe(database)
            async with ForkedBot(discord, tmp_path, DATABASE_URL=database_url) as bot:
                # What is owed is sent as soon as the bot is ready, so some kills come just then.
                await until(lambda: "Ready" in bot.output)
                await (
                    crowd.get_on() if crowd.dice.random() < 0.7 else asyncio.sleep(crowd.dice.uniform(0, 0.3))
                )
            assert " ERROR " not in bot.output
            games, tables = await audit(database)
            crowd.check_that_nothing_shown_is_lost(games, tables)

    async with ForkedBot(discord, tmp_path, DATABASE_URL=database_url):
        owed = await organisers.check_that_each_message_arrives_once(database)

    assert any(each.game.moves for each in games.values())
    print(
        f"{kills} kills, {len(discord.writes):,} requests, {owed.total()} owed messages {[*owed.values()]},",
        f"{len(games)} Seahaven games ({sum(each.game.status == 'won' for each in games.values())} won),",
        f"{len(tables)} Sevens tables ({sum(len(rounds) for _, rounds in tables.values())} rounds)",
    )
