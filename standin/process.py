"""A bot in a process of its own. What it costs is read from Linux."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Self

from bot.core.config import Settings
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
        """Of all its threads. This is the id that clock_getcpuclockid gives."""
        return time.clock_gettime(~self.process.pid << 3 | 2)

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


def megabytes(pid: int, kind: str = "Rss") -> float:
    """Resident memory. With "Pss", a page that several processes share is divided among them."""
    [kilobytes] = re.findall(rf"^{kind}: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE)
    return int(kilobytes) / 1024


def peak_megabytes(pid: int) -> float:
    """The most that has ever been resident."""
    [kilobytes] = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kilobytes) / 1024
