import sys
from contextlib import ExitStack, aclosing

import pytest

from bot.db.database import Database
from standin.process import BotProcess
from standin.server import StandIn

if sys.platform != "linux":
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture
async def discord():
    async with StandIn() as server:
        yield server


@pytest.fixture
def launch(discord, tmp_path):
    """Starts the real command against the stand-in. Whatever still runs at the end is killed."""
    with ExitStack() as processes:
        yield lambda port=discord.port, **settings: processes.enter_context(
            BotProcess(port, tmp_path, **settings)
        )


@pytest.fixture
async def bot(launch, discord, database_url):
    process = launch(DATABASE_URL=database_url)
    await process.connected(discord)
    return process


@pytest.fixture
async def database(database_url):
    async with aclosing(Database(database_url)) as database:
        yield database
