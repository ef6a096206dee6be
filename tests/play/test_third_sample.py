"""A database and its messages as commit f4ae903 left them. Their files are never written again."""

import json
import sqlite3
from contextlib import aclosing, closing
from pathlib import Path

import pytest
from simcord.results import ResponseMessage

from bot.storage import nights
from bot.storage.db.database import Database
from bot.storage.seahaven.positions import dump_position
from bot.storage.sevens import tables
from engine.sevens.match.clock import DAY, WATCHING_SECONDS
from engine.sevens.night.course import BREAK_SECONDS
from tests.club import Club, QuickEnv, bot_with, buttons, enabled, known_seeds, labels, opened, shown, told
from tests.seahaven_play import win
from tests.storage.audit import audit
from tests.storage.samples import copy_as_it_is

pytestmark = [pytest.mark.database, pytest.mark.slow]

DATA = Path(__file__).parents[1] / "data"
SAMPLE = json.loads((DATA / "third_sample_buttons.json").read_text())
EPHEMERAL = 64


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


@pytest.fixture
async def club(tmp_path, empty_database_url, bare_labels, caplog):
    """The bot is upgraded just after the sample was made. `club.old` has the messages by name."""
    url = f"sqlite:///{(file := tmp_path / 'sample.db')}"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((DATA / "third_sample.sql").read_text(encoding="utf-8"))
    if empty_database_url.startswith("postgres"):
        async with (
            aclosing(Database(url := empty_database_url)) as database,
            database.writing() as connection,
        ):
            await connection.run_sync(copy_as_it_is, file, "0008")
    seeds = known_seeds()
    # Ids are given out in turn, and each command takes one. The server and its people must get the sample's.
    (without_commands := bot_with(seeds, "sqlite://")).tree.clear_commands(guild=None)
    env = QuickEnv(without_commands, settle_timeout=60)
    await env.start()
    while env.backend.snowflake() < SAMPLE["server"] - 1:
        pass
    club = Club(env, url, seeds)
    assert {each.name: each.id for each in (*club.people, club.manager)} == SAMPLE["people"]
    await env.advance_time(SAMPLE["time"] + 10 - env.now().timestamp())
    env.backend.create_thread(
        club.channel.id, "Table A", env.backend.bot_user.id, message_id=SAMPLE["thread"], broadcast=False
    )
    club.old = {name: put_back(club, **message) for name, message in SAMPLE["messages"].items()}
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


async def test_a_board_goes_back_and_forth_through_its_restarts(club):
    board, positions = club.old["board"], SAMPLE["board_positions"]
    for action, expected in (("redo", positions[-2:]), ("undo", positions[-2::-1]), ("redo", positions[1:])):
        for position in expected:
            await press(club.di, board, action)
            assert dump_position((await club.game(board)).position) == position
        assert action.title() not in enabled(board)
    await win(club, club.di, board)
    assert "**#1** Di" in shown(await club.open(club.di, "leaderboard", game="seahaven"))


async def test_the_daily_deal_its_practice_and_its_post_go_on(club):
    board, practice = club.old["daily board"], club.old["practice board"]
    await press(club.ann, board, "redo")
    assert (await club.game(board)).counted_moves == 2, "the double tap that was forgiven counts again"
    for person, message in ((club.ann, board), (club.cy, practice)):
        for _ in range((await club.game(message)).moves):
            await press(person, message, "undo")
        await win(club, person, message)
    assert "streak 2" in shown(board)
    assert "not ranked" in shown(practice)
    stats = await club.open(club.bo, "stats")
    await club.bo.click(stats, label="More on solitaire")
    assert "Days won: 2 of 2 · 100%\nStreak 2 · best 2" in shown(stats)
    await press(club.bo, club.old["won daily"], "share")
    assert "streak 2" in shown(club.posted_by_the_bot()[-1])
    today = opened(await press(club.ed, club.old["daily post"], "daily"))
    assert (await club.game(today)).dealt == (await club.game(board)).dealt

    await club.env.advance_time(DAY)
    (post,) = (each for each in club.posted_by_the_bot() if "Yesterday's best" in shown(each))
    assert "**#1** Bo" in shown(post)


async def test_the_table_of_six_takes_in_its_latecomer(club):
    table = club.old["table of six"]
    await press(club.ann, table, "admit")
    panels = await wake_panels(club, "six", club.ann, club.bo, club.cy)
    sheet = opened(await press(club.cy, table, "scores"))
    assert "**Cy**" in shown(sheet)
    await club.cy.click(sheet, label="Previous")
    assert "**Cy**" not in shown(sheet), "Cy came for the second round"
    await club.finish(1)
    assert "** Di · " in shown(table)
    assert "Rematch" in labels(panels[club.ann])
    assert "**#1**" in shown(await club.open(club.ann, "leaderboard", game="sevens"))


async def test_the_slow_game_goes_on_from_its_ping(club):
    ping = club.old["slow ping"]
    assert "Your turn" in shown(opened(await press(club.bo, ping, "hand")))
    await wake_panels(club, "slow", club.ann, club.bo)
    assert ping.id not in {each.id for each in club.public_messages()}
    await club.env.advance_time(WATCHING_SECONDS + 1)
    assert [user.id for user in club.public_messages()[-1].mentions] == [club.ann.id]
    await club.finish(2)
    assert "Rematch" in labels(club.old["slow table"])


async def test_the_night_plays_on_under_its_own_rules_and_the_weekly_one_begins(club):
    async def play_stage(night_id):
        async with club.app.database.reading() as connection:
            (table_id,) = (await nights.load(connection, night_id)).table_ids
            assert not (await tables.load(connection, table_id)).match.rules.allows_help
        await club.finish(table_id)
        await club.env.advance_time(BREAK_SECONDS + 1)

    panels = await wake_panels(club, "night", *club.people)
    assert "stage 1 of 2" in shown(club.old["night table"]).lower()
    assert not {"Hint", "Undo"} & {*labels(panels[club.ann])}
    for _ in range(2):
        await play_stage(2)
    assert "🏆" in shown(club.old["night"])
    assert "1 win" in shown(await club.open(club.ann, "leaderboard", game="nights"))

    weekly = club.old["weekly night"]
    await press(club.cy, weekly, "join")
    async with club.app.database.reading() as connection:
        starts_at = (await nights.load(connection, 1)).night.starts_at
    await club.env.advance_time(starts_at + 1 - club.env.now().timestamp())
    await play_stage(1)
    assert "🏆" in shown(weekly)
    assert f"<t:{int(starts_at + 7 * DAY)}:F>" in shown(club.posted_by_the_bot()[-1])
