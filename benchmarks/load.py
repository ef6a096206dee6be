"""Many Sevens tables at once: beside the bare bot, with Hard, without tokens and on PostgreSQL."""

import asyncio
import itertools
import os
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager
from functools import partial

from sqlalchemy import make_url, text

from benchmarks.report import Report, percentile, spread
from benchmarks.rig import Rig, running
from benchmarks.tables import AT_ONCE, mirroring, seat_many, sit, sit_at_bare
from benchmarks.traffic import PRESS_EVERY, PUBLIC, ROLES, Traffic
from bot.db.database import Database
from bot.sevens.store import tables
from engine.sevens.ai import LEVELS
from standin.players import Party, refreshing
from standin.process import megabytes
from standin.server import until
from standin.world import Answer

SECONDS = 20
FOUR = "tables of four people"
LIGHTER_SHARE = 0.7
MORE_TABLES = 500
FAR_BEHIND = 0.5
"""A share of the moves offered. Above two thirds, no bot could serve 1.5 times as many."""
WITHIN_THE_LIMIT = 200
"""Tables whose presses come to fewer than the limit."""


async def measure_four_people(report: Report, tables: int) -> None:
    async with running() as rig:
        parties = await seat_many(tables, partial(sit, rig.discord))
        full = await _checked(report, FOUR, Traffic(rig, parties, SECONDS))
        lighter = await _checked(report, FOUR, Traffic(rig, parties[: int(tables * LIGHTER_SHARE)], SECONDS))
    report.heading(f"Moves served with {tables:,} tables offered")
    report.at_least(
        f"Times those with {len(lighter.parties):,}", full.served_per_second / lighter.served_per_second, 1
    )
    report.at_most(
        "Seconds until a public table shows a move with those, median",
        percentile(lighter.lags[PUBLIC], 50),
        3,
    )


async def measure_beside_bare(report: Report, tables: int) -> None:
    """Two bots that keep up serve the same moves, so the load rises until the bare one is far behind."""
    async with running() as rig:
        for count in itertools.count(tables, MORE_TABLES):
            async with mirroring(rig, 2 * SECONDS // PRESS_EVERY) as bare:
                parties = await seat_many(count, partial(sit_at_bare, bare.discord))
                baseline = await _played(report, "tables at the bare bot", Traffic(bare, parties, SECONDS))
            if baseline.served_per_second < FAR_BEHIND * count / PRESS_EVERY:
                break
    async with running() as rig:
        parties = await seat_many(count, partial(sit, rig.discord))
        ours = await _checked(report, FOUR, Traffic(rig, parties, SECONDS), may_be_late=True)
    report.heading(f"Moves served with {count:,} tables offered")
    report.at_least("Times the bare bot's", ours.served_per_second / baseline.served_per_second, 1.5)


async def measure_mixed(report: Report, tables: int) -> None:
    kinds = itertools.cycle(itertools.product((1, 2, 3, 4), LEVELS))
    async with running() as rig:
        parties = await seat_many(tables, lambda host: sit(rig.discord, host, next(kinds)))
        name = "tables of one to four people with Easy, Medium or Hard"
        await _checked(report, name, Traffic(rig, parties, SECONDS))


async def measure_channel_limit(report: Report, tables: int) -> None:
    async with running() as rig:
        parties = await seat_many(tables, partial(sit, rig.discord))
        await _lose_the_tables_tokens(rig, parties)
        for some, seconds in ((parties[:WITHIN_THE_LIMIT], 15), (parties, 10)):
            name = "tables of four whose public message has no live token"
            traffic = await _checked(report, name, Traffic(rig, some, seconds))
            if percentile(traffic.lags[PUBLIC], 50) > PRESS_EVERY:
                times = [write.at for write in traffic.writes if write.through_channel]
                rate = len(times) / (times[-1] - times[0])
                report.figure("Tables that this pace keeps current", f"{rate * PRESS_EVERY:.0f}")


async def measure_postgres(report: Report, tables: int, processes: int) -> None:
    if not (server_url := os.environ.get("TEST_POSTGRES_URL")):
        report.heading("Not measured: PostgreSQL. Install it, and run this through tests/with-postgres.")
        return
    async with _new_database(server_url) as (url, fsync), running(shards=processes, DATABASE_URL=url) as rig:
        parties = await seat_many(tables, partial(sit, rig.discord))
        name = f"{FOUR} on PostgreSQL (fsync {fsync}, bot processes: {processes})"
        # Several processes compete with PostgreSQL and the stand-in for cores, so their pace has no target.
        await _checked(report, name, Traffic(rig, parties, SECONDS), may_be_late=processes > 1)


@asynccontextmanager
async def _new_database(server_url: str) -> AsyncIterator[tuple[str, str]]:
    """Its URL, and the server's setting of fsync."""
    name = f"bench_{secrets.token_hex(6)}"
    async with aclosing(Database(server_url)) as server, server.reading() as connection:
        await connection.execute(text(f"CREATE DATABASE {name}"))
        try:
            url = make_url(server_url).set(database=name).render_as_string(hide_password=False)
            yield url, str(await connection.scalar(text("SHOW fsync")))
        finally:
            await connection.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))


async def _lose_the_tables_tokens(rig: Rig, parties: Sequence[Party]) -> None:
    """A restart does at once what a quarter of an hour of play from the panels does."""
    await rig.restart()
    room, undrawn = asyncio.Semaphore(AT_ONCE), {party.table for party in parties}
    rig.discord.on_change = undrawn.discard

    async def refresh(party: Party) -> None:
        async with room:
            for person, panel in party.panels.items():
                await rig.discord.press(person, panel, press := refreshing(panel))
                if press.action == "more":
                    await until(partial(panel.enabled, "refresh"))
                    await rig.discord.press(person, panel, refreshing(panel))

    await asyncio.gather(*map(refresh, parties))
    await until(lambda: not undrawn)


async def _played(report: Report, name: str, traffic: Traffic) -> Traffic:
    tables = len(traffic.parties)
    report.heading(f"{tables:,} {name}, each pressing every {PRESS_EVERY} s for {traffic.seconds} s")
    await traffic.play()
    exchanges, writes = [move.exchange for move in traffic.moves], traffic.writes
    presses = len(exchanges)
    deferred = sum(each.answered.result() is Answer.DEFERRED_UPDATE for each in exchanges)
    late = sum(each.has_failed for each in exchanges)
    memory = sum(megabytes(bot.process.pid) for bot in traffic.rig.bots)
    size = sum(write.size for write in writes) / len(writes)
    report.figure("Moves served a second", f"{traffic.served_per_second:.0f} of {tables / PRESS_EVERY:.0f}")
    report.figure(
        "Presses", f"{presses:,}: {deferred:,} deferred, {late:,} too late; {traffic.skipped:,} turns skipped"
    )
    report.figure("Requests for a press", f"{len(writes) / presses:.2f} of {size:,.0f} bytes")
    report.figure("Cost", f"{1000 * traffic.cpu_seconds / presses:.2f} ms of CPU a press, {memory:.0f} MB")
    report.figure("Requests that met a 429", f"{traffic.rate_limited:,}")
    report.figure("First answer", spread([each.seconds for each in exchanges]))
    for role in ROLES:
        if lags := traffic.lags[role]:
            report.figure(f"Until {role} shows the move", spread(lags))
    return traffic


async def _checked(report: Report, name: str, traffic: Traffic, *, may_be_late: bool = False) -> Traffic:
    made_before = await _stored_moves(traffic)
    await _played(report, name, traffic)
    moves, accepted = traffic.moves, traffic.accepted
    report.at_most("Share of requests that met a 429", traffic.rate_limited / len(traffic.writes), 0.01)
    if not may_be_late:
        report.at_most("Answers later than 3 s", sum(move.exchange.has_failed for move in moves), 0)
    report.at_most("Moves that were refused", len(moves) - accepted.total(), 0)
    report.at_most("Lost moves", (made_before + accepted - await _stored_moves(traffic)).total(), 0)
    report.at_most("Tables left with a message out of date", traffic.stale, 0)
    report.at_most('Log lines with an error or "locked"', _complaints(traffic.rig), 0)
    return traffic


async def _stored_moves(traffic: Traffic) -> Counter[int]:
    """By table: its deals, and the turns that people pressed for."""
    moves: Counter[int] = Counter()
    async with aclosing(Database(traffic.rig.database_url)) as database, database.reading() as connection:
        for table_id in (party.table.game_id for party in traffic.parties):
            table = await tables.shelf.load(connection, table_id)
            rounds = await tables.scored_rounds(connection, table_id)
            if table and table.match.round and not table.match.round.over:
                rounds.append(table.match.round)
            moves[table_id] = sum(
                1 + len(round.history) - len(round.by_ai) - len(round.by_auto) for round in rounds if round
            )
    return moves


def _complaints(rig: Rig) -> int:
    return sum(" ERROR " in line or "locked" in line for bot in rig.bots for line in bot.output.splitlines())
