"""What one press costs: beside a bare bot, late in a game, with the AI and on a locked database."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial

from benchmarks.report import Report
from benchmarks.rig import Contender, Rig, compare, race, running
from benchmarks.shuffler import Shuffler
from benchmarks.tables import FOUR_PEOPLE, Kind, mirroring, move, sit, sit_at_bare
from bot.delivery.displays import SETTLING
from standin.players import Party
from standin.world import Exchange, Person

MOVES_OF_TWO_ROUNDS = 110


async def measure_seahaven(report: Report) -> None:
    async with running() as rig:
        await _beside_bare_board(report, rig)
        await _long_game(report, rig)
        await _locked_database(report, rig)


async def measure_sevens(report: Report) -> None:
    async with running() as rig:
        await _beside_bare_table(report, rig)
        await _with_medium(report, rig)


async def _beside_bare_board(report: Report, rig: Rig) -> None:
    person, player = Person(), await Shuffler.begin(rig.discord)
    coached = await Shuffler.begin(rig.discord)
    await player.switch_the_coach_off()
    await player.move()
    await coached.move()
    await asyncio.sleep(SETTLING)
    buttons = len(player.board.buttons)
    report.heading(f"A Seahaven press, on a board with {buttons} buttons")
    async with running("benchmarks.bare.board", BUTTONS=str(buttons)) as bare:
        message = await bare.discord.command(person, "board")
        baseline = Contender(
            "The bare bot", bare, lambda: bare.discord.press(person, message, message.enabled("card")[0])
        )
        ours = Contender("Sevenhaven", rig, player.move, player.restart)
        with_coach = Contender("With the coach", rig, coached.move, coached.restart)
        await race(report, baseline, ours, with_coach)
    compare(report, "A move with the coach against one without", with_coach, ours, 1.5)
    compare(report, "A Seahaven press against the bare bot's", ours, baseline, 1.3)
    report.at_most("Requests for a press", max(ours.requests), 1)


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


async def _beside_bare_table(report: Report, rig: Rig) -> None:
    report.heading("A press at a table of four people, with every hand open")
    party = await _settled(rig, FOUR_PEOPLE)
    async with mirroring(rig, MOVES_OF_TWO_ROUNDS, [await _settled(rig, FOUR_PEOPLE)]) as bare:
        bare_party = await sit_at_bare(bare.discord, Person())
        baseline = Contender("The bare bot", bare, partial(move, bare.discord, bare_party))
        ours = Contender("Sevenhaven", rig, partial(move, rig.discord, party))
        await race(report, baseline, ours, presses=35)
    compare(report, "A Sevens press against the bare bot's", ours, baseline, 1.3)
    report.at_most("Requests for a press", max(ours.requests), 5)
    report.at_most("Bytes sent by the bare bot against ours", baseline.bytes_sent / ours.bytes_sent, 1.05)


async def _with_medium(report: Report, rig: Rig) -> None:
    report.heading("A Sevens press with Medium in the other seats")
    parties = {people: await _settled(rig, (people, "medium")) for people in (1, 2)}
    contenders = {
        people: Contender(f"People at the table: {people}", rig, partial(move, rig.discord, party))
        for people, party in parties.items()
    }
    await race(report, *contenders.values(), presses=8)
    for people, each in contenders.items():
        report.at_most(f"{each.name}, requests for a press", max(each.requests), people + 1)


async def _settled(rig: Rig, kind: Kind) -> Party:
    """Past what happens once: the ping at the start and a newcomer's lessons."""
    party = await sit(rig.discord, Person(), kind)
    while party.step < MOVES_OF_TWO_ROUNDS:
        await move(rig.discord, party)
    await asyncio.sleep(SETTLING)
    return party


async def _locked_database(report: Report, rig: Rig) -> None:
    report.heading("Another program locks the database for 5 s")
    player = await Shuffler.begin(rig.discord)
    with closing(sqlite3.connect(rig.database_file)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        moving = asyncio.create_task(player.move())
        await asyncio.sleep(5)
    report.at_most("Seconds to the first answer", (await moving).seconds, 3)
