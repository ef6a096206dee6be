"""Measures the bot against its targets. It needs Linux, and a machine that is doing nothing else."""

import argparse
import asyncio
import gc
import os
import platform
import sys

from benchmarks import growth, idle, load, presses
from benchmarks.report import Report

PARTS = {
    "presses": presses.measure,
    "growth": growth.measure,
    "idle": idle.measure,
    "load": load.measure,
    "load-ai": load.measure_ai,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    report = Report()
    for part in parts:
        # A pause of the stand-in to collect garbage would be counted against the bot.
        gc.collect()
        gc.disable()
        asyncio.run(PARTS[part](report))
    print(f"\nMissed: {'; '.join(report.missed)}" if report.missed else "\nEvery target was met.")
    return bool(report.missed)


if __name__ == "__main__":
    sys.exit(main())
