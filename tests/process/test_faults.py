"""Signals and a locked database, in real time."""

import signal
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from sqlalchemy import text

from benchmarks.shuffler import Shuffler
from standin.network import Fault
from standin.players import Party
from standin.server import outcome, until
from standin.world import Answer, Person
from tests.support.audit import audit


@asynccontextmanager
async def locked(database):
    async with database.writing() as connection:
        lock = "LOCK TABLE players, seahaven_games, sevens_tables IN EXCLUSIVE MODE"
        await connection.execute(text("BEGIN IMMEDIATE" if database.is_sqlite else lock))
        yield


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [child for path in lists for child in path.read_text().split()]


@pytest.mark.database
async def test_a_locked_database_is_answered_by_deferring_and_nothing_private_shows(bot, discord, database):
    player, party = await Shuffler.begin(discord), await Party.sit(discord, Person(), 2)
    step = party.step

    async with locked(database):
        person, panel, _ = turn = party.next_press()
        exchanges = move, play, hand, daily, lobby = [
            await discord.send_press(player.person, player.board, player.board.enabled("card")[0]),
            await discord.send_press(*turn),
            await discord.send_press(person, party.table, party.table.enabled("hand")[0]),
            await discord.send_command(Person(), "seahaven daily"),
            await discord.send_command(Person(), "sevens start"),
        ]
        await until(lambda: all(each.answered.done() for each in exchanges))
        assert {each.answered.result() for each in (move, play)} == {Answer.DEFERRED_UPDATE}
        assert {each.answered.result() for each in (daily, lobby)} == {Answer.THINKING}
        assert (player.board.seen, party.step) == (0, step)

    await until(lambda: player.board.seen == 1 and panel.seen > step and party.is_current)
    assert [(await outcome(each)).is_private for each in (hand, daily, lobby)] == [True, True, False]
    assert party.table.enabled("hand")
    assert " ERROR " not in bot.output


@pytest.mark.parametrize(("number", "code"), [(signal.SIGTERM, 0), (signal.SIGINT, 130)], ids=["TERM", "INT"])
async def test_a_stop_finishes_the_move_under_way_and_refuses_new_ones(bot, discord, database, number, code):
    party, player = await Party.sit(discord, Person(), 4), await Shuffler.begin(discord)
    step = party.step

    async with locked(database):
        await discord.press(*party.next_press())
        bot.process.send_signal(number)
        await until(lambda: "Stopping" in bot.output)
        late = await outcome(
            await discord.press(player.person, player.board, player.board.enabled("card")[0])
        )

    assert await bot.exit_code() == code
    assert late.is_private
    assert "restarting" in late.body["content"]
    games, tables = await audit(database)
    assert party.step == tables[min(tables)][0].match.step == step + 1
    assert party.is_current
    assert games[min(games)].game.moves == 0
    assert "Traceback" not in bot.output


async def test_a_hint_is_found_in_the_bots_own_process(bot, discord):
    player = await Shuffler.begin(discord)

    await discord.press(player.person, player.board, player.board.enabled("hint")[0])
    await until(lambda: player.board.enabled("cancel"))
    await discord.press(player.person, player.board, player.board.enabled("hint")[0])

    await until(lambda: player.board.seen == 1 or " ERROR " in bot.output)
    assert " ERROR " not in bot.output
    assert children_of(bot.process.pid) == []


async def test_a_follow_up_that_is_sent_twice_leaves_a_stray_that_a_press_brings_up_to_date(bot, discord):
    host = Person()
    table = await discord.command(host, "sevens start")
    discord.network.spoil(Fault(503, takes_effect=True), lambda each: each[:2] == ("token", "POST"))

    start = await discord.press(host, table, table.enabled("start")[0])
    await until(lambda: len(start.followups) == 2)
    stray, panel = start.followups
    await discord.press(*Party(table, {host: panel}).next_press())
    await until(lambda: panel.seen > stray.seen)

    assert (stray.is_stray, panel.is_stray) == (True, False)
    await discord.press(host, stray, stray.enabled("more")[0])
    await until(lambda: stray.seen == panel.seen)
    assert " ERROR " not in bot.output
