"""Eight long matches in one channel, whose public messages outlive their tokens and then grow old."""

import asyncio
import tempfile
from pathlib import Path

from benchmarks.report import Report, spread
from benchmarks.rig import Rig
from benchmarks.tables import sit
from benchmarks.traffic import PRESS_EVERY, PUBLIC, ROLES, Traffic
from standin.server import StandIn
from standin.simulated import SkippingLoop, bot_in_this_process
from standin.world import Person

TABLES, HOURS = 8, 2
LONGEST_LAG = 20
SHORTEST_WAIT = 2
"""A panel that had to wait for the limit on old messages would be later than this."""


def measure(report: Report) -> None:
    report.heading(
        f"{TABLES} tables of four in one channel, each pressing a panel every {PRESS_EVERY} s "
        f"for {HOURS} simulated hours"
    )
    loop = SkippingLoop()
    traffic = loop.run(_play(loop))
    for role in ROLES:
        report.figure(f"Until {role} shows the move", spread(traffic.lags[role]))
    report.figure("Presses", f"{len(traffic.moves):,}; {traffic.skipped:,} turns skipped")
    report.figure("Edits through the channel", f"{sum(each.through_channel for each in traffic.writes):,}")
    report.figure("Requests that met a 429", f"{traffic.rate_limited:,}")
    slowest_panel = max(max(traffic.lags[role]) for role in ROLES if role != PUBLIC)
    report.at_most("Seconds that a panel was behind", slowest_panel, SHORTEST_WAIT)
    report.at_most("Seconds that a table was behind", max(traffic.lags[PUBLIC]), LONGEST_LAG)
    report.at_most("Tables left with a message out of date", traffic.stale, 0)
    report.at_most("Matches that ended early", sum(party.is_over for party in traffic.parties), 0)


async def _play(loop: SkippingLoop) -> Traffic:
    with tempfile.TemporaryDirectory(prefix="sevenhaven-bench-") as folder:
        async with StandIn() as discord:
            rig, organiser = Rig(discord, Path(folder)), Person()
            async with bot_in_this_process(discord, rig.database_url):
                parties = await asyncio.gather(*(sit(discord, organiser.neighbour()) for _ in range(TABLES)))
                traffic = Traffic(rig, parties, HOURS * 3600)
                with loop.skipping():
                    await traffic.play()
    return traffic
