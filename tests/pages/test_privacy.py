"""Export and deletion, beside everything else that goes on."""

import asyncio
import gzip
import json
import re

import pytest
from sqlalchemy import Engine, event

from bot.core.presses import Press, Refusal
from bot.db import batches
from bot.pages.service import deletion, exports
from bot.seahaven.service import assistance, gate
from bot.seahaven.service.gate import press_board
from engine.cards import label
from tests.support import play
from tests.support.audit import audit, contents
from tests.support.play import ANN, BO, CY

pytestmark = pytest.mark.database


async def traces(app, person=ANN):
    stored = await contents(app.database)
    marks = (str(person.user_id), person.name)
    return [name for name, rows in stored.items() if any(mark in str(rows) for mark in marks)]


async def given_up(app, number=1):
    game, _ = await play.deal(app, number=number)
    return (
        await press_board(app, ANN, Press("sh", game.id, 0, "give-up", is_sure=True), gate.give_up)
    ).stored


@pytest.fixture
async def veteran(app, monkeypatch):
    """With more of everything than one batch holds."""
    monkeypatch.setattr(batches, "GAMES", 2)
    monkeypatch.setattr(batches, "ROWS", 2)
    for number in range(1, 6):
        await given_up(app, number)
    await play.play_until(app, await play.sit(app, [ANN, BO]), lambda match: not match.is_open)
    for _ in range(2):
        await play.sit(app, [ANN, BO])


def during(monkeypatch, owner, name, interruption):
    """Runs `interruption` to its end when `owner.name` is first called."""
    real = getattr(owner, name)

    async def interrupted(*args, **options):
        monkeypatch.setattr(owner, name, real)
        await interruption()
        return await real(*args, **options)

    monkeypatch.setattr(owner, name, interrupted)


async def test_the_export_is_written_for_people(app, veteran):
    game, line = await play.deal(app)
    await play.follow(app, game, line)

    name, content = await exports.as_file(await exports.export(app, ANN.user_id))

    text, data = content.decode(), json.loads(content)
    assert (name, len(data["seahaven_games"]), len(data["sevens_matches"])) == ("sevenhaven.json", 6, 3)
    assert '\n      "started": "2027-01-15 08:00:00 UTC",\n' in text
    assert data["seahaven_games"][-1]["moves"].count(" to ") == len(line)
    assert data["seahaven_games"][-1]["moves"].startswith(f"{label(line[0].card)} to ")
    assert "Sevens, all time" in {each["leaderboard"] for each in data["standings"]}
    assert not re.search(r'order_key|revision|_id": \d|seed|": \d{9}|": \d+\.\d', text)


async def test_a_large_export_is_packed(app, monkeypatch):
    monkeypatch.setattr(exports, "LARGEST_PLAIN_FILE", 10)
    data = await exports.export(app, ANN.user_id)

    name, content = await exports.as_file(data)

    assert (name, json.loads(gzip.decompress(content))) == ("sevenhaven.json.gz", data)


def test_every_table_with_players_in_it_is_exported():
    by_hand = {"players", "seahaven_games", "sevens_members", "night_members"}
    listed = {table.name for table, _ in exports.LISTS.values()}

    assert {table.name for table in batches.tables_with("user_id")} == by_hand | listed


async def test_a_player_has_one_export_at_a_time_and_others_have_theirs(app, veteran):
    asked = [exports.export(app, each.user_id) for each in (*[ANN] * 30, BO)]

    first, *repeats, other = await asyncio.gather(*asked, return_exceptions=True)

    assert len(first["sevens_matches"]) == len(other["sevens_matches"]) == 3
    assert {each.reason for each in repeats} == {"export-under-way"}


@pytest.mark.parametrize("job", [exports.export, deletion.delete])
async def test_moves_are_stored_between_the_batches(app, veteran, job):
    game, line = await play.deal(app, CY)

    running = asyncio.create_task(job(app, ANN.user_id))
    await play.follow(app, game, line[:2], CY)

    assert not running.done()
    await running


async def test_deletion_in_batches_leaves_nothing_and_the_others_whole(app, veteran):
    first, second = await asyncio.gather(
        *(deletion.delete(app, ANN.user_id) for _ in range(2)), return_exceptions=True
    )

    assert (len(first), second.reason) == (2, "being-deleted")
    assert await traces(app) == []
    assert len((await audit(app.database))[1]) == 3


async def test_no_query_of_theirs_reads_a_whole_table(open_app, tmp_path):
    app, plans = await open_app(f"sqlite:///{tmp_path}/test.db"), []
    await given_up(app)
    await play.play_until(app, await play.sit(app, [ANN]), lambda match: not match.is_open)

    def explain(connection, cursor, sql, values, context, many):
        cursor.execute(f"EXPLAIN QUERY PLAN {sql}", values[0] if many else values)
        plans.extend(row[-1] for row in cursor.fetchall())

    event.listen(Engine, "before_cursor_execute", explain)
    try:
        await exports.export(app, ANN.user_id)
        await deletion.delete(app, ANN.user_id)
    finally:
        event.remove(Engine, "before_cursor_execute", explain)

    assert len(plans) > 30
    assert [plan for plan in plans if re.match(r"SCAN (?!anon|CONSTANT|\(subquery)", plan)] == []


@pytest.mark.parametrize("step", ["_leave_tables", "_erase_rows", "_finish"])
async def test_a_join_during_the_deletion_leaves_nothing(apps, monkeypatch, step):
    table = await play.gather(apps[0], [BO])
    joined = []

    async def join():
        joined.append(await play.join(apps[-1], table, ANN))

    during(monkeypatch, deletion, step, join)
    await deletion.delete(apps[0], ANN.user_id)

    assert (joined[0].refusal is None) == (len(apps) == 2)
    assert await traces(apps[0]) == []
    await audit(apps[0].database)


@pytest.mark.parametrize("wanted", ["solution", "review"])
async def test_what_is_found_after_the_deletion_leaves_nothing(apps, monkeypatch, wanted):
    game = await given_up(apps[0])
    during(monkeypatch, apps[0].workers, "search", lambda: deletion.delete(apps[-1], ANN.user_id))

    with pytest.raises(Refusal, match="game-gone"):
        await (
            assistance.review(apps[0], game)
            if wanted == "review"
            else assistance.solution(apps[0], ANN, game.id)
        )

    assert await traces(apps[0]) == []


@pytest.mark.parametrize("action", [assistance.hint, assistance.check])
async def test_nor_does_a_hint_or_a_check(app, monkeypatch, action):
    game, _ = await play.deal(app)
    during(monkeypatch, app.workers, "search", lambda: deletion.delete(app, ANN.user_id))

    with pytest.raises(Refusal, match="game-gone"):
        await press_board(app, ANN, Press("sh", game.id, 0, "hint", is_sure=True), action)

    assert await traces(app) == []
