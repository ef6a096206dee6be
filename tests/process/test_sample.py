"""A database and messages that an earlier version left behind."""

import json
import sqlite3
from contextlib import aclosing, closing

from benchmarks.standin.players import Party
from benchmarks.standin.server import outcome, until
from benchmarks.standin.world import Message, Person, new_id
from bot.storage.database import Database
from bot.storage.maintenance import copy_all
from tests.storage import play
from tests.storage.audit import audit
from tests.storage.make_sample import BUTTONS, DUMP

ANN, BO = (Person(each.guild_id, each.channel_id, each.user_id) for each in (play.ANN, play.BO))


def old_messages(discord):
    messages = {}
    for name, ids in json.loads(BUTTONS.read_text()).items():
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


async def test_its_games_replay_and_play_on_through_their_old_buttons(
    launch, discord, tmp_path, database_url
):
    with closing(sqlite3.connect(tmp_path / "sample.db")) as connection:
        connection.executescript(DUMP.read_text(encoding="utf-8"))
    url = f"sqlite:///{tmp_path}/sample.db"
    if database_url.startswith("postgres"):
        await copy_all(url, database_url)
        url = database_url
    bot, old = launch(DATABASE_URL=url), old_messages(discord)
    await bot.connected(discord)

    async def press(person, message, button):
        before = message.buttons
        await discord.press(person, message, button)
        await until(lambda: message.buttons != before or " ERROR " in bot.output)
        assert " ERROR " not in bot.output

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
    party = Party(old["running table"], {ANN: old["Ann's panel"], BO: old["Bo's panel"]})
    while not party.is_over:
        await press(*party.next_press())

    async with aclosing(Database(url)) as database:
        games, tables = await audit(database)
    assert [games[id].status for id in sorted(games)] == ["won", "playing", "given-up", "playing"]
    assert (games[2].moves, games[2].moves_made) == (4, 5)
    assert [tables[id][0].phase for id in sorted(tables)] == ["finished", "finished", "playing", "playing"]
