"""Migration 0017 begins each player's one streak from the longest that they have running."""

from contextlib import aclosing
from datetime import timedelta

import pytest
import sqlalchemy as sa

from bot.core.store import lock_player
from bot.db.database import Database
from bot.ledger import stars
from bot.ledger.days import Streak, day_of
from bot.ledger.store import attempts
from bot.pages.service import home
from tests.support.old_databases import upgrade_to
from tests.support.play import ANN, BO, CY, GUILD, START

pytestmark = pytest.mark.database

TODAY = day_of(START)
WON_DAYS_AGO = {
    (ANN, "daily"): (1, 2),
    (ANN, "daily-sevens"): (1, 2, 3, 5),
    (BO, "daily"): (2, 3, 4, 5),
    (CY, "daily"): (2, 3, 4, 5),
    (CY, "daily-sevens"): (0,),
}


def fill(connection):
    upgrade_to(connection, "0016")
    days_up = [TODAY - timedelta(ago) for ago in range(7)]
    connection.execute(attempts.days_up.insert(), [{"day": day} for day in days_up])
    old_attempts = sa.Table("attempts", sa.MetaData(), autoload_with=connection)
    for (person, game), agos in WON_DAYS_AGO.items():
        whose = {"user_id": person.user_id, "game": game}
        won = {TODAY - timedelta(ago): "finished" for ago in agos}
        rest = {
            "game_id": 0,
            "guild_id": GUILD,
            "status": "finished",
            "score": 0,
            "over_best": 0,
            "seconds": 0,
        }
        connection.execute(old_attempts.insert(), [whose | rest | {"day": day} for day in won])
        streak = Streak.of(won, days_up)._asdict()
        connection.execute(attempts.streaks.insert().values(last_day=max(won), **whose, **streak))
    upgrade_to(connection, "head", now=START)


async def test_the_longest_running_streak_goes_on_and_the_week_starts_empty(empty_database_url, open_app):
    async with aclosing(Database(empty_database_url)) as database, database.writing() as connection:
        await connection.run_sync(fill)
    app = await open_app(empty_database_url)
    homes = [await home.of(app, person) for person in (ANN, BO, CY)]
    assert [each.streak.current for each in homes] == [3, 0, 1]
    assert not any(each.leaders or each.own.record.stars for each in homes)

    async with app.database.writing() as connection:
        for person in (ANN, BO, CY):
            await stars.award(connection, GUILD, await lock_player(connection, person.user_id), TODAY, 1)
    assert [(await home.of(app, person)).streak.current for person in (ANN, BO, CY)] == [4, 1, 1]
