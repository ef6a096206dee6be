"""The memory of the bot's process, and what its hardest searches do to other people's presses."""

import asyncio
import itertools
import tempfile
from collections.abc import Awaitable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from benchmarks.report import Report, percentile, spread
from benchmarks.rig import Rig
from benchmarks.shuffler import Shuffler
from standin.process import megabytes, peak_megabytes
from standin.server import StandIn, outcome, until
from standin.world import Message, Person

HARDEST_DEALS = (673, 469, 693, 165)
"""Winnable deals whose par search fills its whole budget."""
HINTS, REVIEWS, REVIEWED_MOVES = 16, 4, 4
SETTLING_SECONDS, QUIET_SECONDS = 3, 5
PRESS_EVERY = 0.01


@dataclass
class Player:
    discord: StandIn
    person: Person
    board: Message

    @classmethod
    async def begin(cls, discord: StandIn, deal: int) -> Self:
        person = Person()
        return cls(discord, person, await discord.command(person, "seahaven play", deal=deal))

    async def press(self, action: str, *, leads_to: str) -> None:
        await self.discord.press(self.person, self.board, self.board.enabled(action)[0])
        await until(lambda: self.board.enabled(leads_to))

    async def play_and_give_up(self) -> None:
        await self.press("hint", leads_to="cancel")
        for _ in range(REVIEWED_MOVES):
            await self.press("hint", leads_to="move")
            seen = self.board.seen
            await self.discord.press(self.person, self.board, self.board.enabled("move")[0])
            await until(lambda: self.board.seen > seen)  # noqa: B023 (it is awaited at once)
        await self.press("more", leads_to="give-up")
        await self.press("give-up", leads_to="cancel")
        await self.press("give-up", leads_to="review")

    async def review(self) -> None:
        exchange = await self.discord.press(self.person, self.board, self.board.enabled("review")[0])
        assert not (await outcome(exchange)).enabled("cancel"), "The bot asked first, and reviewed nothing."


async def measure(report: Report) -> None:
    report.heading("Memory, in MB")
    with tempfile.TemporaryDirectory(prefix="sevenhaven-bench-") as folder:
        async with StandIn() as discord:
            discord.emojis.clear()
            rig = Rig(discord, Path(folder), settings={"NUMBA_CACHE_DIR": f"{folder}/compiled"})
            try:
                await _measure(report, rig)
            finally:
                rig.kill()


async def _measure(report: Report, rig: Rig) -> None:
    await rig.start()
    await until(lambda: "The card emojis are ready" in rig.bots[0].output, pause=0.5)
    await _rest(report, rig, "after a first start")
    report.at_most("Peak of a first start, compiling", peak_megabytes(rig.bots[0].process.pid), 350)
    await rig.restart()
    report.at_most("PSS at rest", await _rest(report, rig, "after a later start"), 256)
    quiet, busy = await _search_beside_presses(rig.discord)
    report.at_most("Peak with the hardest searches", peak_megabytes(rig.bots[0].process.pid), 450)
    await _rest(report, rig, "after them")
    report.figure(f"{len(quiet):,} presses without the searches", spread(quiet))
    report.figure(f"{len(busy):,} presses during them", spread(busy))
    added = percentile(busy, 99) - percentile(quiet, 99)
    report.at_most("Milliseconds that they add, at 99%", 1000 * added, 50)


async def _rest(report: Report, rig: Rig, when: str) -> float:
    """Gives the PSS."""
    await asyncio.sleep(SETTLING_SECONDS)
    proportional, resident = (megabytes(rig.bots[0].process.pid, kind) for kind in ("Pss", "Rss"))
    report.figure(f"At rest {when}", f"{proportional:.0f} PSS, {resident:.0f} resident")
    return proportional


async def _search_beside_presses(discord: StandIn) -> tuple[list[float], list[float]]:
    """How long presses take without the searches, and during them."""
    deals = itertools.cycle(HARDEST_DEALS)
    hinted = [await Player.begin(discord, next(deals)) for _ in range(HINTS)]
    reviewed = [await Player.begin(discord, next(deals)) for _ in range(REVIEWS)]
    for player in hinted:
        await player.press("hint", leads_to="cancel")
    for player in reviewed:
        await player.play_and_give_up()
    mover = await Shuffler.begin(discord)
    await asyncio.sleep(SETTLING_SECONDS)
    quiet = await _moves_during(mover, asyncio.sleep(QUIET_SECONDS))
    # A new game looks for its par only while no review runs, so it gets a head start.
    await Player.begin(discord, next(deals))
    searches = asyncio.gather(
        discord.command(Person(), "sevens daily"),
        discord.command(Person(), "seahaven daily"),
        *(player.press("hint", leads_to="move") for player in hinted),
        *(player.review() for player in reviewed),
    )
    return quiet, await _moves_during(mover, searches)


async def _moves_during(mover: Shuffler, work: Awaitable[object]) -> list[float]:
    task, seconds = asyncio.ensure_future(work), []
    while not task.done():
        seconds.append((await mover.move()).seconds)
        await asyncio.sleep(PRESS_EVERY)
    await task
    return seconds
