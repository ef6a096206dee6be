"""The Seahaven solver beside Freecell Solver. Times are CPU time, with one process at work at a time.

python -m benchmarks.solver [SECTION ...] [--deals N] [--census N]

Exits with 1 if a target is missed.
"""

import argparse
import gc
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import cache, reduce
from multiprocessing import get_context
from statistics import mean, median
from typing import NamedTuple, TypeVar

from benchmarks.games import won_game
from benchmarks.report import Report
from bot import cli
from engine.cards import RANKS, SUITS
from engine.seahaven import solver
from engine.seahaven.deals import deal
from engine.seahaven.difficulty import difficulty_of
from engine.seahaven.hints import advise
from engine.seahaven.notation import write_board
from engine.seahaven.review import review
from engine.seahaven.rules import Position, play, settle
from engine.seahaven.variants import STANDARD, VARIANTS, Variant

T = TypeVar("T")

# Freecell Solver lacks the king's run of `classic`, so that has no peer.
PEER_GAMES = {
    "standard": "--game seahaven",
    "relaxed": "--game seahaven --empty-stacks-filled-by any",
    # Its default moves miss some wins in this game and call them lost; these are complete.
    "bakers": "--game bakers_game -to 01ABCDE",
    "eightoff": "--game eight_off",
    "freecell": "--game freecell",
}
RANGE_SOLVER_DEALS = {"bakers", "freecell"}
PEER_ITERATIONS = 100_000
"""The peer's limit in the variants. Under standard rules it has none."""
RANGE = 1000
"""A few slow deals make up most of the peer's time, so the ratio is also shown for each range this long."""
SPEED_UP = 20
JSON_ROUND = 100
REVIEWED_MOVES = 40
REVIEW_IN_PARS = 10

report = Report()


class Run(NamedTuple):
    verdicts: list[bool | None]
    seconds: list[float]


def timed(function: Callable[[Position], T], positions: Iterable[Position]) -> tuple[list[T], list[float]]:
    # A full collection of the compiler's objects would be charged to whichever deal it fell on.
    gc.freeze()
    results, seconds = [], []
    for position in positions:
        before = time.process_time()
        results.append(function(position))
        seconds.append(time.process_time() - before)
    return results, seconds


def timed_process(command: Sequence[str], text: str = "", **environment: str) -> tuple[str, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, input=text, capture_output=True, text=True, env=os.environ | environment)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.stderr:
        sys.exit(f"{command[0]} failed: {done.stderr}")
    return done.stdout, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def deals(count: int, variant: Variant = STANDARD) -> Iterable[Position]:
    return (deal(number, variant) for number in range(1, count + 1))


def run_ours(variant: Variant, count: int) -> Run:
    verdicts, seconds = timed(solver.solve, deals(count, variant))
    for position, verdict in zip(deals(count, variant), verdicts, strict=True):
        if verdict.winnable and not reduce(play, verdict.moves, settle(position)).won:
            sys.exit(f"A solution does not win:\n{write_board(position)}")
    return Run([verdict.winnable for verdict in verdicts], seconds)


def ask_peer(position: Position, limit: int | None) -> tuple[bool | None, float]:
    options = f"{PEER_GAMES[position.variant.name]} -sp r:tf -m -snx" + (f" -mi {limit}" if limit else "")
    command = ["fc-solve", *options.split(), "-"]
    answer, seconds = timed_process(command, write_board(position), FREECELL_SOLVER_QUIET="1")
    if "This game is solveable" in answer:
        return True, seconds
    # It says "could not solve" at its limit too, so only the count tells a proof from giving up.
    checked = int(re.findall(r"states checked is (\d+)", answer)[0])
    return None if limit and checked >= limit else False, seconds


@cache
def peer_start_up() -> float:
    """What the peer takes for a board that wins itself."""
    suits = tuple(tuple(rank + suit for rank in reversed(RANKS)) for suit in SUITS)
    sorted_board = Position(STANDARD, suits + ((),) * 6, (None,) * 4)
    return median(ask_peer(sorted_board, None)[1] for _ in range(50))


def run_peer(variant: Variant, count: int) -> Run:
    """In one process where its range solver deals these cards; else a process per deal, less start-up."""
    limit = None if variant == STANDARD else PEER_ITERATIONS
    if variant.name not in RANGE_SOLVER_DEALS:
        answers = [ask_peer(position, limit) for position in deals(count, variant)]
        return Run([won for won, _ in answers], [max(0, took - peer_start_up()) for _, took in answers])
    options = f"1 {count} {count} --total-iterations-limit {limit} {PEER_GAMES[variant.name]} -sp r:tf"
    answer, seconds = timed_process(["freecell-solver-range-parallel-solve", *options.split()])
    verdicts: list[bool | None] = [True] * count
    for outcome, number in re.findall(r"(Unsolved|Intractable) Board No. (\d+)", answer):
        verdicts[int(number) - 1] = False if outcome == "Unsolved" else None
    return Run(verdicts, [seconds])


def summary(run: Run) -> str:
    won, lost, unknown = (run.verdicts.count(verdict) for verdict in (True, False, None))
    return f"{won} winnable, {lost} unwinnable, {unknown} undecided in {sum(run.seconds):.2f} s"


def slowest(seconds: Sequence[float]) -> str:
    return f"slowest {max(seconds) * 1000:.1f} ms (deal {seconds.index(max(seconds)) + 1})"


def disagreements(ours: Run, peer: Run) -> str:
    pairs = enumerate(zip(ours.verdicts, peer.verdicts, strict=True), 1)
    return f"verdicts differ on: {[number for number, pair in pairs if set(pair) == {True, False}] or 'none'}"


def start_up(_args: argparse.Namespace) -> None:
    command = [sys.executable, "-c", "from engine.seahaven import solver; solver.warm_up()"]
    with tempfile.TemporaryDirectory() as empty:
        for state in ("compiling", "from the cache"):
            print(f"  {state}: {timed_process(command, NUMBA_CACHE_DIR=empty)[1]:.1f} s")


def standard(args: argparse.Namespace) -> None:
    count = args.deals or 5 * RANGE
    ours, peer = run_ours(STANDARD, count), run_peer(STANDARD, count)
    print(f"  ours: {summary(ours)}, {slowest(ours.seconds)}")
    print(f"  peer: {summary(peer)}, {slowest(peer.seconds)}")
    print(f"  peer's start-up, not counted: {peer_start_up() * 1000:.1f} ms a deal")
    for first in range(0, count, RANGE):
        last = min(first + RANGE, count)
        own, theirs = (sum(run.seconds[first:last]) for run in (ours, peer))
        print(f"  deals {first + 1}-{last}: {own:.2f} s against {theirs:.2f} s, {theirs / own:.1f} times")
    total, worst, middle = (measure(peer.seconds) / measure(ours.seconds) for measure in (sum, max, median))
    print(f"  {total:.1f} times faster in total, {worst:.0f} at the slowest, {middle:.1f} at the median")
    print(f"  {disagreements(ours, peer)}")
    report.at_most(f"our time against 1/{SPEED_UP} of the peer's", SPEED_UP / total, 1)


def json(args: argparse.Namespace) -> None:
    """All that `solve --json` does beyond the search: arguments, dealing, transcribing and printing."""
    count = args.deals or RANGE
    searches = commands = 0.0
    for variant in VARIANTS.values():
        search = command = 0.0
        # Short turns, so that a change in the machine's pace falls on both.
        for first in range(1, count + 1, JSON_ROUND):
            last = min(first + JSON_ROUND - 1, count)
            search += sum(timed(solver.solve, (deal(n, variant) for n in range(first, last + 1)))[1])
            with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere):
                before = time.process_time()
                cli.main(["solve", f"{first}-{last}", "--json", "--rules", variant.name])
                command += time.process_time() - before
        print(f"  {variant.name}: search {search:.2f} s, JSON {command / search - 1:.2f} of that")
        searches, commands = searches + search, commands + command
    report.at_most("JSON over the search, in total", commands / searches - 1, 1)


def prove_pars(count: int) -> tuple[list[int | None], list[float], int]:
    solver.warm_up()
    lines, seconds = timed(solver.shortest, deals(count))
    with open("/proc/self/status") as status:
        peak_kb = int(re.findall(r"VmHWM:\s*(\d+)", status.read())[0])
    return [None if line is None else len(line) for line in lines], seconds, peak_kb


def par(args: argparse.Namespace) -> None:
    count = args.deals or RANGE
    # A fresh process, so that its peak memory is that of proving pars alone.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        pars, seconds, peak_kb = pool.submit(prove_pars, count).result()
    winnable = run_ours(STANDARD, count).verdicts
    proved = [moves for moves in pars if moves is not None]
    print(f"  proved for {len(proved)} of {winnable.count(True)} within {solver.PAR_BUDGET:,} positions")
    print(f"  mean {mean(seconds) * 1000:.0f} ms, {slowest(seconds)}; peak {peak_kb / 1024:.0f} MB")
    print(f"  par runs from {min(proved)} to {max(proved)}, mean {mean(proved):.1f}")
    levels = [difficulty_of(position) for position in deals(count)]
    for level in ("easy", "medium", "hard"):
        indices = [index for index, name in enumerate(levels) if name == level]
        if known := [moves for index in indices if (moves := pars[index])]:
            share = mean(bool(winnable[index]) for index in indices)
            print(f"  {level}: {len(indices)} deals, {share:.0%} winnable, mean par {mean(known):.1f}")


def reviews(args: argparse.Namespace) -> None:
    """Each deal's review is timed straight after its par search, and each at its best of three."""
    count = max((args.deals or RANGE) // 10, 1)
    seconds, unjudged = {}, 0
    for number in range(1, count + 1):
        if game := won_game(number, REVIEWED_MOVES):
            starts = [game[0][0]] * 3
            _, searching = timed(solver.shortest, starts)
            (found, *_), reviewing = timed(lambda _: review(*game), starts)
            seconds[number] = min(searching), min(reviewing)
            unjudged += sum(mark.kind == "unknown" for mark in found.marks)
    ratios = [reviewing / searching for searching, reviewing in seconds.values()]
    pars, totals = zip(*seconds.values(), strict=True)
    print(f"  {len(ratios)} wins in {REVIEWED_MOVES} moves of deals 1-{count}; {unjudged} moves not judged")
    print(f"  mean {mean(totals) * 1000:.0f} ms, slowest {max(totals) * 1000:.0f} ms")
    print(f"  a review is {median(ratios):.1f} par searches at the median, and {max(ratios):.1f} at worst")
    report.at_most("reviews in par searches, in total", sum(totals) / sum(pars), REVIEW_IN_PARS)


def variants(args: argparse.Namespace) -> None:
    count = args.deals or RANGE
    for variant in VARIANTS.values():
        if variant != STANDARD:
            ours = run_ours(variant, count)
            print(f"  {variant.name}: {summary(ours)}, {slowest(ours.seconds)}")
            if variant.name in PEER_GAMES:
                peer = run_peer(variant, count)
                print(f"    peer: {summary(peer)}; {disagreements(ours, peer)}")
    (verdict,), (seconds,) = timed(solver.solve, [deal(11982, VARIANTS["freecell"])])
    print(f"  freecell deal 11982: winnable={verdict.winnable} in {seconds * 1000:.0f} ms")


def hints(args: argparse.Namespace) -> None:
    count = max((args.deals or RANGE) // 10, 1)
    for variant in VARIANTS.values():
        advice, seconds = timed(advise, deals(count, variant))
        length = mean(len(one.plan) for one in advice if one.winnable)
        print(
            f"  {variant.name}, first hint of {count} deals: mean {mean(seconds) * 1000:.0f} ms, "
            f"{slowest(seconds)}, mean plan {length:.1f} moves"
        )


def census(args: argparse.Namespace) -> None:
    run = Run(*timed(lambda position: solver.solve(position).winnable, deals(args.census)))
    print(
        f"  {summary(run)}: {run.verdicts.count(True) / args.census:.2%} can be won, {slowest(run.seconds)}"
    )


SECTIONS = {
    section.__name__: section for section in (start_up, standard, json, par, reviews, variants, hints, census)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)}; default: all")
    parser.add_argument("--deals", type=int, help=f"default: {5 * RANGE} for standard, else {RANGE}")
    parser.add_argument(
        "--census", type=int, default=32_000, help="deals in the census; default: %(default)s"
    )
    args = parser.parse_args()
    names = args.sections or SECTIONS
    if unknown := set(names) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(unknown)}")
    if {"standard", "variants"} & set(names) and not shutil.which("fc-solve"):
        parser.error("the peer is missing: install freecell-solver-bin")
    solver.warm_up()
    for name in names:
        print(name, flush=True)
        SECTIONS[name](args)
    sys.exit(bool(report.missed))


if __name__ == "__main__":
    main()
