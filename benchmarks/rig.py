"""A bot with a stand-in of its own, and a fair way to compare what presses cost."""

import statistics
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.report import Report
from standin.process import BotProcess
from standin.server import StandIn, until
from standin.world import Exchange

ROUNDS = 21


@dataclass
class Rig:
    discord: StandIn
    folder: Path
    module: str = "bot"
    shards: int = 1
    settings: dict[str, str] = field(default_factory=dict)
    bots: list[BotProcess] = field(default_factory=list)
    """A process for each shard."""

    @property
    def database_file(self) -> Path:
        return self.folder / "sevenhaven.db"

    @property
    def database_url(self) -> str:
        return self.settings.get("DATABASE_URL", f"sqlite:///{self.database_file}")

    @property
    def cpu_seconds(self) -> float:
        return sum(bot.cpu_seconds for bot in self.bots)

    async def start(self) -> None:
        for shard in range(self.shards):
            own = {"SHARD_COUNT": str(self.shards), "SHARD_IDS": str(shard)} if self.shards > 1 else {}
            self.bots.append(BotProcess(self.discord.port, self.folder, self.module, **self.settings, **own))
            await self.bots[-1].connected(self.discord, shard)

    async def restart(self) -> None:
        for bot in self.bots:
            bot.process.terminate()
            await bot.exit_code()
        self.kill()
        await until(lambda: not self.discord.gateway.shards)
        await self.start()

    def kill(self) -> None:
        while self.bots:
            self.bots.pop().kill()


@asynccontextmanager
async def running(
    module: str = "bot",
    prepare: Callable[[Path], Awaitable[None]] | None = None,
    shards: int = 1,
    **settings: str,
) -> AsyncIterator[Rig]:
    """`prepare` fills the database file before the bot starts."""
    with tempfile.TemporaryDirectory(prefix="sevenhaven-bench-") as folder:
        async with StandIn() as discord:
            rig = Rig(discord, Path(folder), module, shards, settings)
            if prepare:
                await prepare(rig.database_file)
            try:
                await rig.start()
                yield rig
            finally:
                rig.kill()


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
        self.bytes_sent = 0

    async def run_round(self, presses: int) -> None:
        if self.before_round:
            await self.before_round()
        cpu, writes, seconds = self.rig.cpu_seconds, self.rig.discord.writes, []
        for _ in range(presses):
            before = len(writes)
            seconds.append((await self.press()).seconds)
            self.requests.append(len(writes) - before)
            self.bytes_sent += sum(write.size for write in writes[before:])
        self.cpu.append((self.rig.cpu_seconds - cpu) / presses)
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
    """The target is for the cost."""

    def ratio(ours: list[float], theirs: list[float]) -> float:
        return statistics.median(a / b for a, b in zip(ours, theirs, strict=True))

    report.at_most(f"{name}, CPU", ratio(one.cpu, other.cpu), most)
    report.figure(f"{name}, time to answer", f"{ratio(one.latency, other.latency):.2f}")
