"""Many Sevens tables at once on SQLite, in real time."""

import asyncio
import itertools
import random
import time
from bisect import bisect_left
from collections import Counter, deque
from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import dataclass, field

from benchmarks.report import Report, percentile, spread
from benchmarks.rig import Rig, running
from benchmarks.standin.players import MOVES, Party
from benchmarks.standin.process import BotProcess, megabytes
from benchmarks.standin.server import until
from benchmarks.standin.world import Answer, Exchange, Message, Person
from bot.storage import sevens
from bot.storage.database import Database
from engine.sevens.ai import LEVELS

PRESS_EVERY = 5
CHANNEL_LIMIT = 50
WITHIN_THE_LIMIT = 200
"""Tables whose presses come to fewer than the limit."""
_AT_ONCE = 20
_QUIET = 3


@dataclass
class Run:
    """One stretch of play, as the stand-in saw it."""

    rig: Rig
    parties: Sequence[Party]
    exchanges: list[Exchange] = field(default_factory=list)
    moves: list[tuple[int, Exchange]] = field(default_factory=list)
    """With the id of their table."""
    skipped: int = 0
    """Turns that were not taken, because the table had not yet shown the move before."""
    table_lags: list[float] = field(default_factory=list)
    _unshown: dict[Message, deque[tuple[int, float]]] = field(default_factory=dict)

    async def play(self, seconds: int) -> None:
        self.rig.discord.on_change = self._note_lag
        self._unshown = {party.table: deque() for party in self.parties}
        start, offsets = time.monotonic(), random.Random(1)
        await asyncio.gather(
            *(
                self._play_at(party, start + offsets.uniform(0, PRESS_EVERY), seconds)
                for party in self.parties
            )
        )

    async def settle(self) -> None:
        """Until every press has an answer and the bot has stopped sending."""
        await until(lambda: all(each.answered.done() for each in self.exchanges), pause=0.1)
        await until(lambda: time.monotonic() - self.rig.discord.writes[-1].at > _QUIET, pause=0.1)

    async def _play_at(self, party: Party, start: float, seconds: int) -> None:
        moved_from = -1
        for turn in range(0, seconds, PRESS_EVERY):
            await asyncio.sleep(start + turn - time.monotonic())
            person, panel, press = party.next_press()
            if party.step <= moved_from:
                self.skipped += 1
                continue
            exchange = await self.rig.discord.send_press(person, panel, press)
            self.exchanges.append(exchange)
            if press.action in MOVES:
                moved_from = press.seen
                self.moves.append((press.game_id, exchange))
                self._unshown[party.table].append((press.seen, exchange.sent_at))

    def _note_lag(self, message: Message) -> None:
        unshown = self._unshown.get(message)
        while unshown and unshown[0][0] < message.seen:
            self.table_lags.append(time.monotonic() - unshown.popleft()[1])


async def measure_mixed(report: Report, tables: int) -> None:
    async with running() as rig:
        parties = await _seat(rig, tables, [*itertools.product((1, 2, 3, 4), LEVELS)])
        await _load(report, "tables of one to four people with Easy, Medium or Hard", rig, parties, 30)


async def measure_full(report: Report, tables: int) -> None:
    """The most requests that a press can cause: first through tokens, then through the channel."""
    async with running() as rig:
        parties = await _seat(rig, tables, [(4, "medium")])
        await _load(report, "tables of four people", rig, parties, 30)
        await _lose_the_tables_tokens(rig, parties)
        for some, seconds in ((parties[:WITHIN_THE_LIMIT], 15), (parties, 10)):
            await _load(report, "tables of four whose public message has no live token", rig, some, seconds)


async def _seat(rig: Rig, tables: int, kinds: Sequence[tuple[int, str]]) -> list[Party]:
    room = asyncio.Semaphore(_AT_ONCE)

    async def sit(number: int) -> Party:
        people, level = kinds[number % len(kinds)]
        async with room:
            host = Person(guild_id=(1 << 50) + number)
            return await Party.sit(rig.discord, host, people, difficulty=level, target=500, clock=3600)

    return await asyncio.gather(*map(sit, range(tables)))


async def _lose_the_tables_tokens(rig: Rig, parties: Sequence[Party]) -> None:
    """A restart does at once what a quarter of an hour of play from the panels does."""
    rig.bot.process.terminate()
    await rig.bot.exit_code()
    rig.bot.kill()
    await until(lambda: not rig.discord.gateway.shards)
    rig.bot = BotProcess(rig.discord.port, rig.folder)
    await rig.bot.connected(rig.discord)
    room, undrawn = asyncio.Semaphore(_AT_ONCE), {party.table for party in parties}
    rig.discord.on_change = undrawn.discard

    async def refresh(party: Party) -> None:
        async with room:
            for person, panel in party.panels.items():
                await rig.discord.press(person, panel, panel.enabled("refresh")[0])

    await asyncio.gather(*map(refresh, parties))
    await until(lambda: not undrawn)


async def _load(report: Report, name: str, rig: Rig, parties: Sequence[Party], seconds: int) -> None:
    report.heading(f"{len(parties):,} {name}, each pressing every {PRESS_EVERY} s for {seconds} s")
    run, made_before = Run(rig, parties), await _stored_moves(rig, parties)
    first, cpu = len(rig.discord.writes), rig.bot.cpu_seconds
    await run.play(seconds)
    share = (rig.bot.cpu_seconds - cpu) / seconds
    await run.settle()

    answers = [each.seconds for each in run.exchanges]
    deferred = sum(each.answered.result() is Answer.DEFERRED_UPDATE for each in run.exchanges)
    accepted = Counter(table_id for table_id, exchange in run.moves if not _was_refused(exchange))
    writes = rig.discord.writes[first:]
    in_channel = [write.at for write in writes if write.through_channel]
    report.figure("Presses", f"{len(answers):,}: {len(run.moves):,} moves, {deferred:,} deferred")
    served = accepted.total() / (writes[-1].at - writes[0].at)
    report.figure("Moves served per second", f"{served:.0f} of {len(parties) / PRESS_EVERY:.0f} offered")
    report.figure("Bot process", f"{share:.0%} of a core, {megabytes(rig.bot.process.pid):.0f} MB")
    report.figure("First answer", spread(answers))
    report.figure("Until the public table shows the move", spread(run.table_lags))
    report.figure("Requests", f"{len(writes):,}, of which {len(in_channel):,} count towards the limit")
    report.at_most("Most channel requests in one second", _busiest_second(in_channel), CHANNEL_LIMIT)
    report.at_most("Answers later than 3 s", sum(each > 3 for each in answers), 0)
    report.at_most("Turns skipped because the last move was not yet shown", run.skipped, 0)
    report.at_most("Moves that were refused", len(run.moves) - accepted.total(), 0)
    report.at_most("Lost moves", (made_before + accepted - await _stored_moves(rig, parties)).total(), 0)
    report.at_most("Tables left with a message out of date", sum(not each.is_current for each in parties), 0)
    report.at_most('Log lines with an error or "locked"', _complaints(rig.bot.output), 0)
    if in_channel and percentile(run.table_lags, 50) > PRESS_EVERY:
        rate = len(in_channel) / (in_channel[-1] - in_channel[0])
        report.figure("Tables that this pace of channel edits keeps current", f"{rate * PRESS_EVERY:.0f}")


def _was_refused(exchange: Exchange) -> bool:
    return bool(exchange.followups) or exchange.answered.result() is Answer.MESSAGE


async def _stored_moves(rig: Rig, parties: Sequence[Party]) -> Counter[int]:
    """By table: its deals, and the turns that people took."""
    moves: Counter[int] = Counter()
    database = Database(f"sqlite:///{rig.database_file}")
    async with aclosing(database), database.reading() as connection:
        for table_id in (party.table.game_id for party in parties):
            table, rounds = (
                await sevens.load(connection, table_id),
                await sevens.scored_rounds(connection, table_id),
            )
            if table and table.match.round and not table.match.round.over:
                rounds.append(table.match.round)
            moves[table_id] = sum(1 + len(round.history) - len(round.by_ai) for round in rounds)
    return moves


def _busiest_second(times: Sequence[float]) -> int:
    return max((bisect_left(times, at + 1) - index for index, at in enumerate(times)), default=0)


def _complaints(log: str) -> int:
    return sum(" ERROR " in line or "locked" in line for line in log.splitlines())
