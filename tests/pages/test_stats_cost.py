"""/stats does as much work for a long career as for a short one."""

from datetime import timedelta

from sqlalchemy import Engine, event, select

from bot.ledger.days import Attempt
from bot.ledger.store import attempts
from bot.pages.service import stats
from bot.seahaven.service import start
from bot.seahaven.store.games import seahaven_games as games
from bot.sevens.store.tables import sevens_members, sevens_penalties, sevens_results, sevens_tables
from engine.seahaven.variants import STANDARD
from engine.sevens.match.clock import DAY
from tests.support.play import ANN, BO, GUILD


async def add_career(app, numbers):
    """For each number, a daily deal won, a match against Bo, and a table on another server."""
    async with app.database.writing() as connection:
        game = (await connection.execute(select(games).limit(1))).one()._asdict()
        won = [
            game | {"id": each, "day": app.today() - timedelta(each), "deal": None, "status": "won", "par": 1}
            for each in numbers
        ]
        await connection.execute(games.insert(), won)
        for each in numbers:
            await attempts.note_day(connection, app.now() - each * DAY)
            await attempts.save(
                connection,
                Attempt(ANN.user_id, "daily", app.today() - timedelta(each), each, GUILD, None, "finished"),
            )
        await attempts.count_streak(connection, ANN.user_id, "daily")
        table = {"revision": 0, "guild_id": GUILD + 1, "is_open": False, "state": ""}
        result = {"guild_id": GUILD, "place": 1, "total": 0, "rating": 0}
        for target, rows in {
            sevens_tables: [table | {"id": each} for each in numbers],
            sevens_members: [{"table_id": each, "user_id": ANN.user_id} for each in numbers],
            sevens_penalties: [{"table_id": each, "round": 1, "seat": 0, "points": 0} for each in numbers],
            sevens_results: [
                result | {"table_id": each, "user_id": person.user_id, "finished_at": each}
                for each in numbers
                for person in (ANN, BO)
            ],
        }.items():
            await connection.execute(target.insert(), rows)


async def test_stats_takes_no_more_steps_with_ten_times_the_games(open_app, tmp_path, monkeypatch):
    app, counted = await open_app(f"sqlite:///{tmp_path}/career.db"), []
    monkeypatch.setattr(stats, "RECENT_GAMES", 20)
    await start.play(app, ANN, STANDARD, 1, "")

    def count(connection, *statement):
        driver = connection.connection.dbapi_connection
        driver.run_async(lambda sqlite: sqlite.set_progress_handler(lambda: counted.append(1), 10))

    async def steps():
        counted.clear()
        event.listen(Engine, "before_cursor_execute", count)
        try:
            found = await stats.stats_of(app, BO, ANN.user_id, ANN.name)
        finally:
            event.remove(Engine, "before_cursor_execute", count)
        return len(counted), found.streak.days_won, found.rivalry.level

    await add_career(app, range(2, 50))
    few = await steps()
    await add_career(app, range(50, 500))
    many = await steps()

    assert (few[1:], many[1:]) == ((48, 20), (498, 20))
    assert 0 < many[0] < 1.2 * few[0]
