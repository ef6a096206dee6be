"""A bot with a stand-in of its own, and a fair way to compare what presses cost."""

import statistics
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.report import Report
from benchmarks.standin.process import BotProcess
from benchmarks.standin.server import StandIn
from benchmarks.standin.world import Exchange

ROUNDS = 21


@dataclass
class Rig:
    discord: StandIn
    bot: BotProcess
    folder: Path

    @property
    def database_file(self) -> Path:
        return self.folder / "sevenhaven.db"


@asynccontextmanager
async def running(
    module: str = "bot", prepare: Callable[[Path], Awaitable[None]] | None = None
) -> AsyncIterator[Rig]:
    """`prepare` fills the database file before the bot starts."""
    with tempfile.TemporaryDirectory(prefix="sevenhaven-bench-") as name:
        folder = Path(name)
        if prepare:
            await prepare(folder / "sevenhaven.db")
        async with StandIn() as discord:
            rig = Rig(discord, BotProcess(discord.port, folder, module), folder)
            try:
                await rig.bot.connected(discord)
                yield rig
            finally:
                rig.bot.kill()


@dataclass
class Contender:
    name: str
    rig: Rig
    press: Callable[[], Awaitable[Exchange]]
    before_round: Callable[[], Awaitable[None]] | None = None

    def __post_init__(self) -> None:
        self.cpu: list[float] = []
        self.latency: list[float] = []
        self.requests: list[int] = []

    async def run_round(self, presses: int) -> None:
        if self.before_round:
            await self.before_round()
        cpu, writes, seconds = self.rig.bot.cpu_seconds, self.rig.discord.writes, []
        for _ in range(presses):
            before = len(writes)
            seconds.append((await self.press()).seconds)
            self.requests.append(len(writes) - before)
        self.cpu.append((self.rig.bot.cpu_seconds - cpu) / presses)
        self.latency.append(statistics.median(seconds))


async def race(report: Report, *contenders: Contender, presses: int = 50) -> None:
    """Short rounds by turns, so that whatever else the machine does falls on all alike."""
    for _ in range(ROUNDS):
        for contender in contenders:
            await contender.run_round(presses)
    for each in contenders:
        cpu, latency = 1000 * statistics.median(each.cpu), 1000 * statistics.median(each.latency)
        report.figure(each.name, f"{cpu:.2f} ms of CPU, answered in {latency:.2f} ms")


def compare(report: Report, name: str, one: Contender, other: Contender, most: float) -> None:
    for measure, ours, theirs in (
        ("CPU", one.cpu, other.cpu),
        ("time to answer", one.latency, other.latency),
    ):
        ratio = statistics.median(a / b for a, b in zip(ours, theirs, strict=True))
        report.at_most(f"{name}, {measure}", ratio, most)
