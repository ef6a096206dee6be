"""Migration 0016 rewrites the shapes of data that earlier versions stored."""

import json
from contextlib import aclosing
from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter
from sqlalchemy import text

from bot.core.model import Place
from bot.db.database import Database
from bot.nights import store
from bot.nights.model import StoredNight
from bot.sevens.store import tables
from engine.sevens.match.course import start_match
from engine.sevens.match.state import Seat
from engine.sevens.night import commands, course
from engine.sevens.night.state import Stage
from engine.sevens.rules import STANDARD
from tests.support.old_databases import upgrade_to

pytestmark = pytest.mark.database


async def store_before_0016(url, table, guild_id, games):
    insert = (
        f"INSERT INTO {table} (id, revision, guild_id, is_open, state) VALUES (:id, 0, :guild, :open, :state)"
    )
    async with aclosing(Database(url)) as database, database.writing() as connection:
        await connection.run_sync(upgrade_to, "0015")
        for number, game in enumerate(games, 1):
            state = TypeAdapter(type(game)).dump_python(game, mode="json")
            state.get("night", {}).get("phase", {}).pop("result", None)
            values = {"id": number, "guild": guild_id, "open": game.is_open, "state": json.dumps(state)}
            await connection.execute(text(insert), values)


def played_night(dice):
    night = course.open_night(1, dice.randint(1, 3), "seed", 0)
    for player in range(1, dice.randint(3, 9)):
        night, _ = course.apply(night, commands.Join(player, "A player"), 0)
    night, _ = course.apply(night, commands.Start(1, True), 0)
    while night.is_open:
        command = commands.Tick()
        if isinstance(night.phase, Stage):
            number = night.phase.waiting[0]
            seats = range(max(4, len(night.phase.tables[number])))
            through = tuple(seat for seat in seats if dice.random() < 0.9)
            command = commands.TableDone(number, tuple(dice.randrange(4) for _ in seats), through)
        night, _ = course.apply(night, command, course.deadline(night) or 0)
    return night


async def test_a_night_without_a_result_gets_the_one_that_it_showed(
    open_app, empty_database_url, monkeypatch
):
    monkeypatch.setattr("engine.sevens.night.scoring.shown", lambda points: round(points * 100))
    nights = [played_night(Random(seed)) for seed in range(60)]
    await store_before_0016(
        empty_database_url, "nights", 1, [StoredNight(each, Place(1, 2, "en")) for each in nights]
    )

    app = await open_app(empty_database_url)

    assert [each.night for each in await app.database.read(store.shelf.load_where)] == nights
    assert any(each.phase.result.is_tie_broken for each in nights)


async def test_an_open_table_in_a_chat_moves_out_of_the_bots_dms(open_app, empty_database_url):
    def table(people, **changes):
        seats = [Seat(player, "A player") for player in range(1, people + 1)]
        return replace(tables.Table(start_match(seats, STANDARD, "seed", 0), Place(0, 77, "en")), **changes)

    without_bot = Place(0, 78, "en", has_bot=False)
    old = [table(1), table(2), table(1, place=without_bot), table(1, place=without_bot, is_private=True)]
    await store_before_0016(empty_database_url, "sevens_tables", 0, old)

    app = await open_app(empty_database_url)

    found = await app.database.read(tables.shelf.load_where)
    assert [each.place.guild_id for each in found] == [0, -77, -78, 0]
    assert [each.id for each in await app.database.read(tables.shelf.open_in_guild, -77)] == [2]
