"""The solver's processes."""

import asyncio
import os
import sys
from subprocess import PIPE

from standin.process import is_alive
from standin.server import until

BOT = """
import asyncio, os, sys
from bot.services import workers
workers.SEARCH_PROCESSES = 1
print(asyncio.run(workers.Workers().search(os.getpid)), flush=True)
sys.stdin.read()
"""
AS_ON_WINDOWS = "import os; os.getppid = lambda first=os.getppid(): first"


async def test_they_end_with_a_killed_bot_even_if_their_parents_id_never_changes(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(AS_ON_WINDOWS)
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", BOT, env=environment, stdin=PIPE, stdout=PIPE
    )
    worker = int(await bot.stdout.readline())
    assert is_alive(worker)

    bot.kill()

    async with asyncio.timeout(20):
        await until(lambda: not is_alive(worker))
    bot.stdin.close()
    await bot.communicate()
