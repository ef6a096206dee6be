"""`sevenhaven solve`: decide deals or boards, and print how to win them."""

import argparse
import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from tqdm import tqdm

from bot.cli.deal import NUMBER, deal_number, pysol_game, warn, warn_of_pysol
from bot.errors import naming_cache_faults
from engine.errors import Unreadable
from engine.seahaven.deals import deal
from engine.seahaven.notation import interpret
from engine.seahaven.notation.words import LARGEST_BOARD
from engine.seahaven.rules import Move, Position
from engine.seahaven.transcript import Step, transcribe
from engine.seahaven.variants import STANDARD, VARIANTS, Variant

_VERDICTS = {True: "winnable", False: "unwinnable", None: "could not tell"}
_RUN, _AUTOMATIC = ', "run": ', ', "automatic": true'


class _Board(NamedTuple):
    name: int | str
    """A deal number, or the path of a file."""
    position: Position


@dataclass(frozen=True)
class _Result:
    board: _Board
    winnable: bool | None
    moves: Sequence[Move]
    par: int | None


def run(args: argparse.Namespace) -> None:
    variant = VARIANTS[args.rules]
    if args.par and variant != STANDARD:
        raise Unreadable(f"--par is for standard rules only, not {variant.name}.")
    # Read everything first, so that a slip in the last argument does not end a long run.
    targets = [_read_target(text, variant, args.layout) for text in args.targets]
    if args.layout and all(isinstance(target, range) for target in targets):
        warn("--layout was not used: it is for board files.")
    if len(targets) == 1 and isinstance(only := targets[0], range) and len(only) == 1:
        warn_of_pysol(args.targets[0], only[0])
    total = sum(len(target) if isinstance(target, range) else 1 for target in targets)
    lists_moves = total == 1 and not args.json

    tally: Counter[bool | None] = Counter()
    # With `disable=None` the bar shows on a terminal only.
    with tqdm(total=total, unit="deal", leave=False, disable=True if total == 1 else None) as progress:
        for board in _boards(targets, variant):
            result = _solve(board, with_par=args.par, short=lists_moves)
            line = _as_json(result, args.par) if args.json else _headline(result, args.par)
            (progress.write if sys.stdout.isatty() else print)(line)
            if lists_moves:
                _print_moves(result)
            tally[result.winnable] += 1
            progress.update()
    if total > 1 and not args.json:
        counts = (f"{tally[verdict]} {word}" for verdict, word in _VERDICTS.items() if tally[verdict])
        print(f"Of {total}: {', '.join(counts)}.")


def _read_target(text: str, variant: Variant, layout: str | None) -> range | _Board:
    # A file may be called ms1 or 1.000. Only plain digits are always deals.
    if re.fullmatch(r"[\s\d#–-]+|\d+\.\.\d+", text) or not os.path.isfile(text):
        if position := pysol_game(text, variant):
            return _Board(text, position)
        if match := re.fullmatch(
            rf"\s*(-?{NUMBER})(?:\s*(?:-|–|\.\.)\s*({NUMBER}))?\s*", text, re.IGNORECASE
        ):
            first, last = deal_number(match[1]), deal_number(match[2] or match[1])
            if first > last:
                raise Unreadable(f"The range {first}-{last} runs backwards: write {last}-{first}.")
            return range(first, last + 1)
    return _read_file(text, variant, layout)


def _read_file(text: str, variant: Variant, layout: str | None) -> _Board:
    if text == "-" and sys.stdin is None:
        raise Unreadable("Standard input is closed, so there is no board to read.")
    try:
        if text == "-":
            data = sys.stdin.buffer.read(LARGEST_BOARD + 1)
        else:
            with open(text, "rb") as file:
                data = file.read(LARGEST_BOARD + 1)
        position, warning = interpret(data, variant, layout)
    except OSError as error:
        raise Unreadable(f"{text!r} is no deal number, range or readable file: {error.strerror}.") from None
    except Unreadable as error:
        raise Unreadable(f"{_title(text)}: {error}") from None
    if warning:
        warn(f"{_title(text)}: {warning}")
    return _Board(text, position)


def _boards(targets: Sequence[range | _Board], variant: Variant) -> Iterator[_Board]:
    for target in targets:
        if isinstance(target, range):
            yield from (_Board(number, deal(number, variant)) for number in target)
        else:
            yield target


@naming_cache_faults()
def _solve(board: _Board, *, with_par: bool, short: bool) -> _Result:
    from engine.seahaven import solver  # Loads the compiler, which a refusal need not wait for.

    if with_par and (line := solver.shortest(board.position)) is not None:
        return _Result(board, True, line, len(line))
    verdict = (solver.solve_short if short else solver.solve)(board.position)
    return _Result(board, verdict.winnable, verdict.moves, None)


def _steps(result: _Result) -> Iterator[Step]:
    return transcribe(result.board.position, result.moves) if result.winnable else iter(())


def _as_json(result: _Result, with_par: bool) -> str:
    name = result.board.name
    record: dict[str, object] = {"deal": name} if isinstance(name, int) else {"deal": None, "board": name}
    record["winnable"] = result.winnable
    if with_par:
        record["par"] = result.par
    # Cards and places need no escaping, and encoding a dict for each step costs as much as the search.
    moves = [
        f'{{"card": "{card}", "from": "{source}", "to": "{target}"'
        f"{_RUN + json.dumps(run) if run else ''}{_AUTOMATIC if automatic else ''}}}"
        for card, run, source, target, automatic in _steps(result)
    ]
    return f'{json.dumps(record).removesuffix("}")}, "moves": [{", ".join(moves)}]}}'


def _title(name: int | str) -> str:
    return f"Deal {name}" if isinstance(name, int) else "Standard input" if name == "-" else name


def _headline(result: _Result, with_par: bool) -> str:
    line = f"{_title(result.board.name)}: {_VERDICTS[result.winnable]}"
    if with_par and result.winnable:
        line += ", par not proved" if result.par is None else f", par {result.par}"
    return line


def _print_moves(result: _Result) -> None:
    """A numbered line per move, with the cards that then go home by themselves under it."""
    number = 0
    for automatic, steps in groupby(_steps(result), key=lambda step: step[-1]):
        if automatic:
            print("       home:", *(card for card, *_ in steps))
            continue
        for card, run, source, target, _ in steps:
            number += 1
            print(f"{number:3}.", card, *run, f"from {source} to {target}")
