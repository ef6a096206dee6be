"""/history and /stats do as much work for a long history as for a short one."""

from functools import partial

import pytest
from sqlalchemy import select, text

from bot.pages.store import history
from bot.seahaven.service import start
from bot.seahaven.store.games import seahaven_games as games
from engine.seahaven.variants import STANDARD
from tests.support import play

ANN = play.ANN
PAGES = [
    partial(history.game_ids, user_id=ANN.user_id, edge=10**9, most=9, older=True),
    partial(history.game_ids, user_id=ANN.user_id, edge=0, most=9, older=False),
    partial(history.moves_over_par, guild_id=ANN.guild_id, user_id=ANN.user_id, looked_at=50),
]


async def test_a_page_takes_no_more_steps_with_sixteen_times_the_games(app, database_url):
    if not database_url.startswith("sqlite"):
        pytest.skip("Only SQLite counts its steps.")
    await start.play(app, ANN, STANDARD, 1, "")
    copied = [column for column in games.c if column.name != "id"]

    async def double(times):
        async with app.database.writing() as connection:
            await connection.execute(text("UPDATE seahaven_games SET status = 'won', par = 1"))
            for _ in range(times):
                await connection.execute(games.insert().from_select(copied, select(*copied)))

    async def steps(page):
        counted = []
        async with app.database.reading() as connection:
            driver = (await connection.get_raw_connection()).driver_connection
            await driver.set_progress_handler(lambda: counted.append(1), 10)
            await page(connection)
            await driver.set_progress_handler(None, 0)
        return len(counted)

    await double(6)
    few = [await steps(page) for page in PAGES]
    await double(4)
    many = [await steps(page) for page in PAGES]
    assert all(0 < after <= before + 2 for before, after in zip(few, many, strict=True))
