"""A server with the database and the messages of a sample in tests/data."""

import json
import sqlite3
from contextlib import aclosing, asynccontextmanager, closing
from pathlib import Path

from simcord.results import ResponseMessage

from bot.db.database import Database
from tests.support.audit import audit
from tests.support.club import Club, QuickEnv, bot_with, buttons, known_seeds, labels, told
from tests.support.old_databases import copy_as_it_is

DATA = Path(__file__).parents[1] / "data"
EPHEMERAL = 64


def read_sample(name):
    return json.loads((DATA / f"{name}_buttons.json").read_text())


def put_back(club, id, channel, only_for, buttons):
    backend = club.env.backend
    cards = [{"type": 2, "style": 2, "custom_id": each, "label": each.split(":", 3)[3]} for each in buttons]
    message = backend.prepare_message(
        channel,
        backend.bot_user.id,
        embeds=[{"title": "As it was"}],
        components=[{"type": 1, "components": cards[start : start + 5]} for start in range(0, len(cards), 5)],
        flags=EPHEMERAL if only_for else 0,
        interaction_metadata=only_for
        and {
            "id": str(id),
            "type": 2,
            "user": {"id": str(only_for), "username": "", "discriminator": "0", "avatar": None},
            "authorizing_integration_owners": {},
        },
    )
    message.id = id
    return ResponseMessage(club.env, backend.commit_message(message, broadcast=False))


@asynccontextmanager
async def upgraded(name, revision, tmp_path, empty_database_url, caplog):
    """The bot is upgraded just after the sample was made. `club.old` has the messages by name."""
    sample = read_sample(name)
    url = f"sqlite:///{(file := tmp_path / 'sample.db')}"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((DATA / f"{name}.sql").read_text(encoding="utf-8"))
    if empty_database_url.startswith("postgres"):
        async with (
            aclosing(Database(url := empty_database_url)) as database,
            database.writing() as connection,
        ):
            await connection.run_sync(copy_as_it_is, file, revision)
    seeds = known_seeds()
    # Ids are given out in turn, and each command takes one. The server and its people must get the sample's.
    (without_commands := bot_with(seeds, "sqlite://")).tree.clear_commands(guild=None)
    env = QuickEnv(without_commands, settle_timeout=60)
    await env.start()
    while env.backend.snowflake() < sample["server"] - 1:
        pass
    club = Club(env, url, seeds)
    assert {each.name: each.id for each in (*club.people, club.manager)} == sample["people"]
    await env.advance_time(sample["time"] + 10 - env.now().timestamp())
    env.backend.create_thread(
        club.channel.id, "Table A", env.backend.bot_user.id, message_id=sample["thread"], broadcast=False
    )
    club.old = {title: put_back(club, **message) for title, message in sample["messages"].items()}
    await club.restart()
    yield club
    await audit(club.app.database)
    await env.shutdown()
    await club.app.database.aclose()
    env.raise_errors()
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


async def press(person, message, action):
    """One of the buttons that the message has now."""
    ids = (each["custom_id"] for each in buttons(message))
    return await person.click(message, custom_id=next(each for each in ids if f":{action}:" in each))


async def wake_panels(club, table, *people):
    panels = {person: club.old[f"{table} panel {person.name}"] for person in people}
    for person, panel in panels.items():
        action = "refresh" if "refresh:" in labels(panel) else "card"
        assert not told(await press(person, panel, action))
    return panels
