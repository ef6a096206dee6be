"""What one player's export and deletion cost, and what they do to another player's moves.

It plays on the services, with SQLite and without Discord.
"""

import asyncio
import gc
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Awaitable
from contextlib import aclosing, closing
from pathlib import Path
from typing import NamedTuple

from benchmarks.report import Report, spread
from bot.core.app import App, Caller
from bot.core.presses import Press
from bot.db.database import Database
from bot.db.migrate import migrate
from bot.pages.service import deletion, exports
from bot.seahaven.model import Decision, dump_move
from bot.seahaven.service import gate, start
from bot.seahaven.service.gate import press_board
from bot.sevens.service import gate as sevens_gate
from bot.sevens.service import opening, turns
from engine.seahaven import solver
from engine.seahaven.game.commands import Undo
from engine.seahaven.variants import STANDARD

FEW, MANY, GAMES_TO_A_MATCH, REPEATS = 500, 5000, 10, 3
VETERAN, OTHER, MOVER = (Caller(number, "A player", number, number, 0) for number in (1, 2, 3))
_OF_A_GAME = {"seahaven_games": "id", "seahaven_steps": "game_id", "seahaven_results": "deal"}
_OF_A_MATCH = {"sevens_tables": "id"} | {
    f"sevens_{name}": "table_id" for name in ("members", "rounds", "penalties", "results")
}


class Cost(NamedTuple):
    seconds: float
    moves: list[float]
    """How long each of the other player's took meanwhile."""


async def measure(report: Report) -> None:
    report.heading("Export and deletion, while another player moves every 10 ms")
    medians = {}
    for games, others in ((FEW, 0), (FEW, MANY), (MANY, 0)):
        runs = [await _run(games, others) for _ in range(REPEATS)]
        name = f"{games:,} games" + f", beside {others:,} of another player's" * bool(others)
        for job in runs[0]:
            medians[job, games, others] = seconds = statistics.median(run[job].seconds for run in runs)
            report.figure(f"{job}, {name}", f"{seconds:.2f} s")
            report.figure("  a move", spread([each for run in runs for each in run[job].moves]))
    for job in ("Export", "Deletion"):
        few = medians[job, FEW, 0]
        report.at_most(f"{job}: ten times the games, times the cost", medians[job, MANY, 0] / few, 15)
        report.at_most(f"{job}: beside another's games, times the cost", medians[job, FEW, MANY] / few, 1.5)


async def _run(games: int, others: int) -> dict[str, Cost]:
    with tempfile.TemporaryDirectory(prefix="sevenhaven-bench-") as folder:
        file = Path(folder, "sevenhaven.db")
        async with aclosing(Database(f"sqlite:///{file}")) as database:
            await migrate(database)
            app = App(database, time.time)
            for player in (VETERAN, OTHER):
                await _play_one_of_each(app, player)
            _multiply(file, {VETERAN.user_id: games, OTHER.user_id: others})
            # As the bot does when it starts.
            gc.collect()
            gc.freeze()
            return {
                "A pause": await _beside_moves(app, asyncio.sleep(0.5)),
                "Export": await _beside_moves(app, _export(app)),
                "Deletion": await _beside_moves(app, deletion.delete(app, VETERAN.user_id)),
            }


async def _export(app: App) -> None:
    await exports.as_file(await exports.export(app, VETERAN.user_id))


async def _beside_moves(app: App, job: Awaitable[object]) -> Cost:
    stored = (await start.play(app, MOVER, STANDARD, 1, "")).stored
    move, waits = dump_move(solver.solve(stored.game.position).moves[0]), []
    began, task = time.perf_counter(), asyncio.ensure_future(job)
    while not task.done():
        due = time.perf_counter() + 0.01
        await asyncio.sleep(0.01)
        action = gate.always(Decision(Undo())) if stored.game.moves else gate.make_move
        stored = (
            await press_board(app, MOVER, Press("sh", stored.id, stored.revision, "move", move), action)
        ).stored
        waits.append(time.perf_counter() - due)
    await task
    return Cost(time.perf_counter() - began, waits)


async def _play_one_of_each(app: App, player: Caller) -> None:
    """A player's deal has the number of their id."""
    stored = (await start.play(app, player, STANDARD, player.user_id, "")).stored
    for move in solver.shortest(stored.game.position) or ():
        press = Press("sh", stored.id, stored.revision, "move", dump_move(move))
        stored = (await press_board(app, player, press, gate.make_move)).stored
    table_id = (await opening.open_table(app, player, "medium")).table.id
    await opening.start(app, player, Press("sv", table_id, 0, "start"))
    while (match := (await sevens_gate.load(app, table_id)).table.match).is_open:
        assert match.round
        action, card = turns.next_round if match.round.over else turns.pass_turn, ""
        if not match.round.over and match.round.playable:
            action, card = turns.card_as_dealt, str(match.round.dealt[0].index(match.round.playable[0]))
        await turns.press_seat(app, player, Press("sv", table_id, match.step, "card", card), action)


def _multiply(file: Path, games_by_player: dict[int, int]) -> None:
    """Each player has one row of each kind, and is alone on a server that has their id."""
    with closing(sqlite3.connect(file)) as connection, connection:
        for player, games in games_by_player.items():
            for tables, count in ((_OF_A_GAME, games), (_OF_A_MATCH, games // GAMES_TO_A_MATCH)):
                [(game_id,)] = connection.execute(
                    f"SELECT id FROM {next(iter(tables))} WHERE guild_id = {player}"
                )
                for table, key in tables.items():
                    first = player if key == "deal" else game_id
                    names = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
                    copied = ", ".join("?" if name == key else f'"{name}"' for name in names)
                    added = connection.executemany(
                        f"INSERT INTO {table} SELECT {copied} FROM {table} WHERE {key} = {first}",
                        [(first + 2 * number,) for number in range(1, count)],
                    )
                    assert added.rowcount >= count - 1, f"{table} was not copied."
