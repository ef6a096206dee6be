"""A game night of 64 people under Discord's limits and latency, from the sign-up to the champion."""

import time
from collections import defaultdict
from contextlib import aclosing
from typing import TypeVar

from benchmarks.report import Report, spread
from benchmarks.rig import Rig, running
from bot.db.database import Database
from bot.nights.service.gate import SECONDS_TO_FIND_A_SEAT
from bot.sevens.store import tables
from engine.sevens.night.seating import table_sizes
from engine.sevens.night.state import MOST_PEOPLE
from standin.guests import Guests, text_of
from standin.progress import Progress, shown_by
from standin.server import StandIn, until
from standin.world import Message

SIGN_UP_SECONDS = 4
THINKING = 0.2
TABLES = len(table_sizes(MOST_PEOPLE))

T = TypeVar("T", int, Progress)


class Onlooker:
    """Notes when the public messages change."""

    def __init__(self, discord: StandIn, guests: Guests) -> None:
        self._guests = guests
        self.steps: dict[int, list[tuple[Progress, float]]] = defaultdict(list)
        """By table: how far its message had come, and when."""
        self.ranked: list[tuple[int, float]] = []
        self.pinged_at: dict[int, float] = {}
        discord.on_change = self._look_at

    def _look_at(self, message: Message) -> None:
        guests, now = self._guests, time.monotonic()
        guests.look_at(message)
        if message is guests.night:
            self.ranked.append((len(guests.ranked), now))
        elif message in guests.tables:
            self.steps[message.game_id].append((shown_by(message), now))
        elif not message.is_private:
            self.pinged_at = {each: now for each, pings in guests.pings.items() if pings} | self.pinged_at


async def measure(report: Report, *, has_threads: bool) -> None:
    where = "a thread for each table" if has_threads else "every table in one channel"
    report.heading(f"A night of {MOST_PEOPLE} people and one stage, with {where}")
    async with running() as rig:
        discord = rig.discord
        guests = Guests(discord, MOST_PEOPLE, thinking=THINKING)
        await until(lambda: "Ready" in rig.bots[0].output)
        await guests.invite_the_bot(has_threads=has_threads)
        discord.push_back()
        await guests.sign_up(stages=1, within=SIGN_UP_SECONDS)
        joins = list(discord.exchanges.values())[1:]
        onlooker, cpu = Onlooker(discord, guests), rig.cpu_seconds
        async with guests.playing():
            start = (await guests.start()).sent_at
            await until(lambda: "champion" in text_of(guests.night), pause=0.1)
        await until(lambda: time.monotonic() - discord.writes[-1].at > 6, pause=0.1)
        report.figure("First answer to Join", spread([each.seconds for each in joins]))
        report.figure("Cost", f"{rig.cpu_seconds - cpu:.1f} s of CPU")
        _report_seating(report, onlooker, start)
        _report_play(report, guests, onlooker, start)
        if has_threads:
            report.at_least("Threads opened", len(discord.threads), TABLES)
        await _report_faults(report, rig, guests)


def _report_seating(report: Report, onlooker: Onlooker, start: float) -> None:
    posted, pinged = [shown[0][1] for shown in onlooker.steps.values()], onlooker.pinged_at.values()
    report.at_least("Tables posted", len(posted), TABLES)
    report.at_least("People pinged", len(pinged), MOST_PEOPLE)
    report.figure("Seconds from Start until every table is posted", f"{max(posted) - start:.1f}")
    report.at_most("Seconds from Start until everyone is pinged", max(pinged) - start, SECONDS_TO_FIND_A_SEAT)


def _report_play(report: Report, guests: Guests, onlooker: Onlooker, start: float) -> None:
    moves = guests.moves
    ends = sorted({move.table_id: move.exchange.sent_at for move in moves}.values())
    tables = [_lag(onlooker.steps[move.table_id], move.made_at, move.exchange.sent_at) for move in moves]
    standings = [
        _lag(onlooker.ranked, number * MOST_PEOPLE // TABLES - 1, end) for number, end in enumerate(ends, 1)
    ]
    report.figure("Moves", f"{len(moves):,} in {ends[-1] - start:.0f} s")
    report.figure("First answer to a move", spread([move.exchange.seconds for move in moves]))
    report.figure("Until the public table shows a move", spread(tables))
    report.figure("Until the standings show a table's end", spread(standings))
    report.at_most("Moves that a public table never showed", tables.count(float("inf")), 0)
    report.at_least("People in the result", len(guests.ranked), MOST_PEOPLE)


async def _report_faults(report: Report, rig: Rig, guests: Guests) -> None:
    discord = rig.discord
    limited = sum(refusal.status == 429 for _, refusal in discord.refusals)
    async with aclosing(Database(rig.database_url)) as database, database.reading() as connection:
        rounds = [await tables.scored_rounds(connection, each) for each in guests.tables.values()]
    timed_out = sum(len(round.by_ai) for table in rounds for round in table if round)
    report.figure("Requests", f"{len(discord.writes):,}, and {limited:,} that met a 429")
    report.at_most("Share of requests that met a 429", limited / len(discord.writes), 0.01)
    report.at_most("Answers later than 3 s", sum(each.has_failed for each in discord.exchanges.values()), 0)
    report.at_most("Turns that ran out", timed_out, 0)
    report.at_most("Log lines with an error", rig.bots[0].output.count(" ERROR "), 0)


def _lag(shown: list[tuple[T, float]], beyond: T, since: float) -> float:
    return next((at for reached, at in shown if reached > beyond), float("inf")) - since
