"""Databases and messages that commit 728a958 left behind. The files in tests/data are never written again."""

import asyncio
import json
import sqlite3
from contextlib import aclosing, closing
from pathlib import Path

import pytest

from bot.core.store import load_player
from bot.db.database import Database
from engine.sevens.match.outcome import Outcome
from engine.sevens.match.turns import SECOND_TAP_SECONDS
from standin.players import MOVES, Party
from standin.server import PATIENCE, outcome, until
from standin.world import Message, Person, new_id
from tests.support import play
from tests.support.audit import audit
from tests.support.old_databases import copy_as_it_is

pytestmark = pytest.mark.database

DATA = Path(__file__).parents[1] / "data"
ANN, BO, CY, DI, ED = PEOPLE = [Person(each.guild_id, each.channel_id, each.user_id) for each in play.PEOPLE]
OLD_RESULTS = (DI.id, ED.id)
"""Their match without a scored round was counted, and stays so."""


def old_messages(discord, sample):
    messages = {}
    for name, ids in json.loads((DATA / f"{sample}_buttons.json").read_text()).items():
        body = {
            "components": [
                {"type": 1, "components": [{"type": 2, "style": 2, "custom_id": id} for id in ids]}
            ]
        }
        message = messages[name] = Message(
            ANN.channel_id, body | {"content": name}, is_private="panel" in name
        )
        message.id = message.game_id if "table" in name else new_id()
        discord.messages[message.id] = message
    return messages


@pytest.fixture
async def inherit(launch, discord, tmp_path, empty_database_url):
    """Starts the bot on a sample, which it has to migrate. Gives the URL, the messages and a way to press."""

    async def start(sample):
        file = tmp_path / "sample.db"
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript((DATA / f"{sample}.sql").read_text(encoding="utf-8"))
        url = f"sqlite:///{file}"
        if empty_database_url.startswith("postgres"):
            async with (
                aclosing(Database(url := empty_database_url)) as database,
                database.writing() as connection,
            ):
                await connection.run_sync(copy_as_it_is, file, "0001")
        bot, old = launch(DATABASE_URL=url), old_messages(discord, sample)
        await bot.connected(discord)

        async def press(person, message, button):
            before = message.buttons
            await discord.press(person, message, button)
            if button.action == "card" and message.buttons == before:
                # It came too soon after the last card in its place.
                await asyncio.sleep(SECOND_TAP_SECONDS)
                await discord.press(person, message, button)
            await until(lambda: message.buttons != before or " ERROR " in bot.output)
            assert " ERROR " not in bot.output

        return url, old, press

    return start


async def play_out(party, press):
    async with asyncio.timeout(PATIENCE):
        while not party.is_over:
            person, panel, button = party.next_press()
            # A card's button from the first versions plays nothing, and brings the panel up to date.
            if retired := [(who, each) for who, each in party.panels.items() if each.enabled("play")]:
                await press(*retired[0], retired[0][1].enabled("play")[0])
            elif button.action in MOVES or panel.seen < party.step:
                await press(person, panel, button)
            else:
                await asyncio.sleep(0.01)


async def test_its_games_replay_and_play_on_through_their_old_buttons(inherit, discord):
    url, old, press = await inherit("sample")

    for game in ("seahaven", "sevens"):
        assert "Player 0" in str((await discord.command(BO, "leaderboard", game=game)).body)
    for name, action in [
        ("running board", "undo"),
        ("running board", "card"),
        ("won board", "new-deal"),
        ("lobby table", "start"),
    ]:
        await press(ANN, old[name], old[name].enabled(action)[0])
    for name, action in [("given-up board", "solution"), ("finished table", "rematch")]:
        assert (await outcome(await discord.press(ANN, old[name], old[name].enabled(action)[0]))).buttons
    await play_out(Party(old["running table"], {ANN: old["Ann's panel"], BO: old["Bo's panel"]}), press)

    async with aclosing(Database(url)) as database:
        games, tables = await audit(database)
    assert [games[id].game.status for id in sorted(games)] == ["won", "playing", "given-up", "playing"]
    assert (games[2].game.moves, games[2].game.moves_made) == (4, 5)
    assert [tables[id][0].match.phase.kind for id in sorted(tables)] == [
        "ended",
        "ended",
        "playing",
        "playing",
    ]


async def test_tables_in_every_state_play_on_through_their_old_buttons(inherit, discord):
    url, old, press = await inherit("second_sample")

    def party(name, *numbers):
        return Party(old[f"{name} table"], {PEOPLE[each]: old[f"{name} panel {each}"] for each in numbers})

    leaders = str((await discord.command(ANN, "leaderboard", game="sevens")).body)
    assert leaders.index("Player 2") < leaders.index("Player 4"), "a rated match ranks above none"
    for person, name, action in [
        (CY, "lobby table", "join"),
        (ANN, "lobby table", "start"),
        (CY, "vote panel 2", "agree"),
        (BO, "between table", "next"),
    ]:
        await press(person, old[name], old[name].enabled(action)[0])
    async with aclosing(Database(url)) as database:
        matches = {
            id: table.match
            for id, (table, _) in (await audit(database, but_standings_of=OLD_RESULTS))[1].items()
        }
        assert [seat.player for seat in matches[1].seats] == [ANN.id, BO.id, CY.id, None]
        assert (matches[2].round.turn, matches[2].seats[0].assisted) == (0, True)
        assert (matches[3].seats[0].away, matches[3].host) == (True, BO.id)
        assert matches[7].phase.outcome == Outcome("ended", by=0, walked_out=(0,))
        assert (matches[8].is_open, matches[8].round) == (False, None)
        async with database.reading() as connection:
            assert (await load_player(connection, ED.id)).auto == "passes"

        await discord.press(ANN, old["away panel 0"], old["away panel 0"].enabled("refresh")[0])
        for each in (party("vote", 0, 1, 2), party("away", 0, 1), party("left", 0), party("between", 0, 1)):
            await play_out(each, press)

        _, tables = await audit(database, but_standings_of=OLD_RESULTS)
    outcomes = [tables[id][0].match.phase.outcome for id in (2, 3, 4, 5)]
    assert [(each.reason, each.walked_out) for each in outcomes] == [
        ("finished", (1,) * (id == 4)) for id in (2, 3, 4, 5)
    ]
