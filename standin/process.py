"""A bot in a process of its own. What it costs is read from Linux."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from bot.config import Settings
from standin.server import TOKEN, StandIn, until
from standin.world import new_id

_CHECKOUT = Path(__file__).parents[1]


class BotProcess:
    def __init__(self, port: int, folder: Path, module: str = "bot", **settings: str) -> None:
        """`folder` is its working directory, and so holds its database unless DATABASE_URL is given."""
        self._log = folder / f"{new_id()}.log"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "standin.launch", str(port), module],
                cwd=folder,
                env=environment(settings),
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()

    @property
    def output(self) -> str:
        return self._log.read_text()

    @property
    def cpu_seconds(self) -> float:
        """Of all its threads, without its children. This is the id that clock_getcpuclockid gives."""
        return time.clock_gettime(~self.process.pid << 3 | 2)

    @property
    def children(self) -> list[int]:
        pids = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
        return [pid for pid in pids if _status(pid)[1:2] == [str(self.process.pid)]]

    @property
    def workers(self) -> list[int]:
        """The children that run the solver."""
        return [pid for pid in self.children if b"LokyProcess" in Path(f"/proc/{pid}/cmdline").read_bytes()]

    async def connected(self, discord: StandIn, *shards: int) -> None:
        await until(
            lambda: self.process.poll() is not None or set(shards or [0]) <= set(discord.gateway.shards)
        )
        if self.process.poll() is not None:
            raise RuntimeError(f"The bot did not start:\n{self.output}")

    async def exit_code(self) -> int:
        await until(lambda: self.process.poll() is not None)
        return self.process.returncode

    def kill(self) -> None:
        with self.process:
            self.process.kill()


def environment(settings: dict[str, str]) -> dict[str, str]:
    inherited = {key: value for key, value in os.environ.items() if key.lower() not in Settings.model_fields}
    return inherited | {"PYTHONPATH": str(_CHECKOUT), "DISCORD_TOKEN": TOKEN} | settings


def megabytes(pid: int) -> float:
    """Resident memory."""
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def is_alive(pid: int) -> bool:
    return _status(pid)[:1] not in ([], ["Z"])


def _status(pid: int) -> list[str]:
    """Its state and its parent come first. Empty once it has gone."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return []
