"""The health check and the metrics of the real process."""

import socket

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.shuffler import Shuffler
from bot.db.database import Database
from bot.errors import SetupError
from bot.monitor import Monitor
from standin.network import SILENCE, Fault
from standin.players import Party
from standin.server import until
from standin.world import Answer, Person
from tests.process.test_faults import locked


@pytest.fixture
def port():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return free.getsockname()[1]


async def get(port, page):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{page}") as response:
        return response.status, await response.text()


async def figures(port):
    families = text_string_to_metric_families((await get(port, "metrics"))[1])
    return {
        " ".join([sample.name.removeprefix("sevenhaven_"), *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
    }


@pytest.mark.database
async def test_it_counts_what_happens_and_knows_when_it_is_cut_off(
    launch, discord, database_url, database, port
):
    bot = launch(DATABASE_URL=database_url, METRICS_PORT=str(port))
    await bot.connected(discord)
    party, player = await Party.sit(discord, Person(), 1), await Shuffler.begin(discord)
    await until(lambda: "Ready" in bot.output)
    assert await get(port, "health") == (200, "ok\n")

    for fault in (Fault(429), SILENCE):
        discord.network.spoil(fault, lambda request: request.message_id == party.table.id)
    async with locked(database):
        slow = await discord.press(player.person, player.board, player.board.enabled("card")[0])
    assert slow.answered.result() is Answer.DEFERRED_UPDATE
    await until(lambda: player.board.seen == 1)
    await discord.press(*party.next_press())
    await until(lambda: discord.faults == 2)

    found = await figures(port)
    assert found["answer_seconds_count"] == len(discord.exchanges) > found["answer_seconds_bucket 1.0"]
    assert found["deferrals_total"] >= 1
    assert (found["rate_limited_total"], found["queue_length edits"], found["queue_length writes"]) == (
        1,
        1,
        0,
    )
    assert (found["open_games seahaven"], found["open_games sevens"]) == (1, 1)

    discord.gateway.is_up.clear()
    await discord.gateway.drop(0)
    await until(lambda: "is lost" in bot.output)
    assert await get(port, "health") == (503, "not connected to Discord\n")


async def test_a_database_that_is_away_fails_the_check_and_leaves_the_other_figures(port):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        away = Database(f"postgresql://nobody@127.0.0.1:{deaf.getsockname()[1]}/nothing")
        async with Monitor(away, lambda: True, lambda: {"edits": 3}).serving(port):
            assert await get(port, "health") == (503, "the database does not answer\n")
            found = await figures(port)
    assert found["queue_length edits"] == 3
    assert "open_games sevens" not in found


async def test_a_port_that_is_taken_is_named(database, port):
    monitor = Monitor(database, lambda: True, dict)
    async with monitor.serving(port):
        with pytest.raises(SetupError, match=f"127.0.0.1:{port}: Address already in use. Check METRICS_PORT"):
            async with monitor.serving(port):
                pass
