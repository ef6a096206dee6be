"""Measures the bot against its targets. It needs Linux, and a machine that is doing nothing else."""

import argparse
import gc
import os
import platform
import sys
from collections.abc import Callable, Coroutine
from functools import partial

import uvloop

from benchmarks import growth, idle, load, long_matches, memory, night, presses, privacy
from benchmarks.report import Report

PARTS: dict[str, Callable[[Report], Coroutine[None, None, None] | None]] = {
    "seahaven": presses.measure_seahaven,
    "sevens": presses.measure_sevens,
    "growth": growth.measure,
    "idle": idle.measure,
    "memory": memory.measure,
    "privacy": privacy.measure,
    "long-matches": long_matches.measure,
    "night": partial(night.measure, has_threads=True),
    "night-channel": partial(night.measure, has_threads=False),
}
LOADS: dict[str, Callable[..., Coroutine[None, None, None]]] = {
    "load": load.measure_four_people,
    "overload": load.measure_beside_bare,
    "mixed": load.measure_mixed,
    "channel": load.measure_channel_limit,
    "postgres": partial(load.measure_postgres, processes=1),
    "shards": partial(load.measure_postgres, processes=2),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"{', '.join([*PARTS, *LOADS])} (default: all)"
    )
    parser.add_argument("--tables", type=int, default=1000, help="for the load parts (default: 1000)")
    args = parser.parse_args()
    measures = PARTS | {name: partial(LOADS[name], tables=args.tables) for name in LOADS}
    parts = args.parts or list(measures)
    if unknown := set(parts) - set(measures):
        parser.error(f"there is no part called {unknown.pop()}")
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    report = Report()
    # A long pause of the stand-in to collect garbage would be counted against the bot.
    gc.set_threshold(20_000, 10, 1000)
    for part in parts:
        # Some parts bring an event loop of their own.
        if measuring := measures[part](report):
            uvloop.run(measuring)
    print(f"\nMissed: {'; '.join(report.missed)}" if report.missed else "\nEvery target was met.")
    return bool(report.missed)


if __name__ == "__main__":
    sys.exit(main())
