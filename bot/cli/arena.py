"""`sevenhaven arena`: one Sevens player against a table of another."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from tqdm import tqdm

from bot.errors import naming_cache_faults
from engine.errors import Unreadable
from engine.sevens import ai, arena
from engine.sevens.arena import Duplicate, Estimate, Player
from engine.sevens.rules import TABLE_SIZES


def run(args: argparse.Namespace) -> None:
    if args.seats not in TABLE_SIZES:
        raise Unreadable(f"--seats must be {TABLE_SIZES[0]} to {TABLE_SIZES[-1]}, not {args.seats}")
    if args.deals < 2:
        raise Unreadable("--deals must be at least 2, or there is no interval to give")
    if args.target < 1:
        raise Unreadable("--target must be at least 1")
    player, rival = (load_player(name, args.target, args.rules) for name in (args.player, args.rival))
    deals = arena.play([player, *[rival] * (args.seats - 1)], args.deals, args.seed, args.target, args.rules)
    with tqdm(deals, total=args.deals, unit="deal", leave=False, disable=None) as progress:
        results = list(progress)
    print(report(player.name, rival.name, results, args.target))


def load_player(name: str, target: int, rules: str = "standard") -> Player:
    """A level, or a function in a Python file."""
    if name == "hard":
        with naming_cache_faults():
            ai.warm_up()
    if name in ai.LEVELS:
        return Player(name, partial(ai.choose, name, target=target, rules=rules))
    # The last colon, since a Windows path has one too.
    file, _, function = name.rpartition(":")
    if not file or not function.isidentifier():
        raise Unreadable(f"unknown player {name!r}: use {', '.join(ai.LEVELS)} or file.py:function")
    path = Path(file).expanduser()
    choose = getattr(_run_file(path), function, None)
    if not callable(choose):
        raise Unreadable(f"{file} has no function {function}")
    return Player(f"{path.name}:{function}", choose)


def _run_file(path: Path) -> ModuleType:
    if not path.is_file():
        raise Unreadable(f"no such file: {path}")
    module = ModuleType(f"arena_player_{path.stem}")
    module.__file__ = str(path)
    # Dataclasses look their module up by name, and a player may import the files beside it.
    sys.modules[module.__name__] = module
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        SourceFileLoader(module.__name__, str(path)).exec_module(module)
    except (Exception, SystemExit) as error:
        cause = " ".join(str(error).split())
        raise Unreadable(f"{path} cannot be loaded: {type(error).__name__}: {cause}") from error
    return module


def report(player: str, rival: str, results: Sequence[Duplicate], target: int) -> str:
    rows = [("", "penalty per round", "round wins", "match wins")]
    for name, who in (player, [0]), (f"{rival} (each)", range(1, len(results[0].penalties))):
        score = arena.score(results, who)
        matches = _interval(score.match_wins, ".1%") if score.match_wins else "no match ended"
        rows.append((name, _interval(score.penalty, ".2f"), _interval(score.round_wins, ".1%"), matches))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rounds = sum(len(deal.penalties) for deal in results)
    ended = sum(len(deal.finishes) for deal in results)
    return "\n".join(
        [
            f"{len(results):,} deals, {rounds:,} rounds, {ended:,} matches to {target}; 95% intervals",
            *("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows),
            f"penalty ratio {_interval(arena.penalty_ratio(results), '.3f')}",
        ]
    )


def _interval(estimate: Estimate, form: str) -> str:
    return f"{estimate.value:{form}} ({estimate.low:{form}} to {estimate.high:{form}})"
