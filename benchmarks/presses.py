"""What one press costs: beside the baseline, late in a game, at a Sevens table and on a locked database."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import closing

from benchmarks.baseline import BUTTONS
from benchmarks.report import Report
from benchmarks.rig import Contender, Rig, compare, race, running
from benchmarks.shuffler import Shuffler
from benchmarks.standin.players import Party
from benchmarks.standin.server import until
from benchmarks.standin.world import Exchange, Person


async def measure(report: Report) -> None:
    async with running() as rig, running("benchmarks.baseline") as bare:
        await _seahaven(report, rig, bare)
        await _long_game(report, rig)
        await _sevens(report, rig)
        await _locked_database(report, rig)


async def _seahaven(report: Report, rig: Rig, bare: Rig) -> None:
    report.heading("A Seahaven press")
    person = Person()
    message = await bare.discord.command(person, "baseline")
    player = await Shuffler.begin(rig.discord)
    assert len(message.buttons) == len(player.board.buttons) == BUTTONS
    baseline = Contender(
        "Baseline", bare, lambda: bare.discord.press(person, message, message.enabled("card")[0])
    )
    ours = Contender("Sevenhaven", rig, player.move, player.restart)
    await race(report, baseline, ours)
    compare(report, "Times the baseline", ours, baseline, 1.5)
    report.at_most("Requests per press", max(ours.requests), 1)


async def _long_game(report: Report, rig: Rig) -> None:
    report.heading("A long Seahaven game (each press is a move or its undo)")
    contenders = []
    for number in (5, 500):
        player = await Shuffler.begin(rig.discord)
        for _ in range(number - 1):
            await player.move()

        async def move_or_undo(player: Shuffler = player, first: int = player.board.seen) -> Exchange:
            if (player.board.seen - first) % 2:
                return await rig.discord.press(player.person, player.board, player.board.enabled("undo")[0])
            return await player.move()

        contenders.append(Contender(f"Move {number}", rig, move_or_undo))
    await race(report, *contenders, presses=30)
    compare(report, "Move 500 against move 5", contenders[1], contenders[0], 1.3)


async def _sevens(report: Report, rig: Rig) -> None:
    report.heading("A Sevens press, with every hand open and Medium in the other seats")
    writes, contenders, most = rig.discord.writes, [], 0
    for people in (1, 2, 4):
        parties: list[Party] = []

        async def sit_down(parties: list[Party] = parties, people: int = people) -> None:
            parties.append(await Party.sit(rig.discord, Person(), people, target=500, clock=3600))

        async def press(parties: list[Party] = parties) -> Exchange:
            nonlocal most
            party, before = parties[-1], len(writes)
            person, panel, press = party.next_press()
            exchange = await rig.discord.press(person, panel, press)
            await until(lambda: party.is_current and party.step > press.seen, pause=0.001)
            most = max(most, *Counter(write.message_id for write in writes[before:]).values())
            return exchange

        contenders.append(Contender(f"People at the table: {people}", rig, press, sit_down))
    await race(report, *contenders, presses=20)
    for each in contenders:
        report.figure(f"{each.name}, requests per press", f"{sum(each.requests) / len(each.requests):.2f}")
    report.at_most("Most requests for one message in one press", most, 1)
    report.at_most("Channel requests", sum(write.through_channel for write in writes), 0)


async def _locked_database(report: Report, rig: Rig) -> None:
    report.heading("Another program locks the database for 5 s")
    player = await Shuffler.begin(rig.discord)
    with closing(sqlite3.connect(rig.database_file)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        moving = asyncio.create_task(player.move())
        await asyncio.sleep(5)
    report.at_most("Seconds to the first answer", (await moving).seconds, 3)
