"""A bot that is forked from a process with the code loaded, which halves what a restart costs."""

import multiprocessing
import os
import sys
from pathlib import Path
from typing import Self

from standin import launch
from standin.process import environment
from standin.server import StandIn, until
from standin.world import new_id

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["standin.preloaded", __name__])


class ForkedBot:
    """SIGKILL ends it when its block ends."""

    def __init__(self, discord: StandIn, folder: Path, **settings: str) -> None:
        self._discord, self._log = discord, folder / f"{new_id()}.log"
        self._process = _FORKS.Process(target=_run, args=(discord.port, self._log, environment(settings)))

    @property
    def output(self) -> str:
        return self._log.read_text()

    async def __aenter__(self) -> Self:
        self._process.start()
        await until(lambda: self._discord.gateway.shards or not self._process.is_alive())
        if not self._process.is_alive():
            raise RuntimeError(f"The bot did not start:\n{self.output}")
        return self

    async def __aexit__(self, *error: object) -> None:
        self._process.kill()
        self._process.join()
        await until(lambda: not (self._discord.gateway.shards or self._discord.in_transit))


def _run(port: int, log: Path, variables: dict[str, str]) -> None:
    os.chdir(log.parent)
    os.environ.clear()
    os.environ.update(variables)
    with log.open("w") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    del sys.argv[1:]
    parent = multiprocessing.parent_process()
    assert parent is not None
    launch.run(port, "bot", lifeline=parent.sentinel)
