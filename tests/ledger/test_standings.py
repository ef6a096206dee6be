"""Standings under an upgrade, a reset and two processes."""

import asyncio
import sqlite3
from contextlib import aclosing, closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from sqlalchemy import text

from bot.core import sharing
from bot.core import store as core_store
from bot.core.store import lock_player
from bot.db.database import Database
from bot.ledger import challenges
from bot.ledger.kinds import (
    DAILY,
    NIGHTS,
    PERIODS,
    SEVENS,
    UNRANKED,
    DailyRecord,
    DaysRecord,
    NightsRecord,
    SeahavenRecord,
)
from bot.ledger.store import standings
from bot.pages.service import history, leaderboards, settings
from bot.pages.service.leaderboards import Ranking
from bot.pages.service.stats import stats_of
from bot.seahaven.model import StoredGame
from bot.seahaven.store import deals, games
from bot.sevens.store import tables
from tests.support import play
from tests.support.old_databases import copy_as_it_is
from tests.support.play import ANN, BO, DI, ED, GUILD

pytestmark = pytest.mark.database

DATA = Path(__file__).parents[1] / "data"
DAY = 24 * 60 * 60


async def pages(app, game):
    return [await leaderboards.page(app, ED, Ranking(game, period=each), 0) for each in PERIODS]


@pytest.fixture
def inherit(open_app, tmp_path, empty_database_url):
    """Opens a database of the first release, after some more statements have run in it."""

    async def upgraded(sample, *statements):
        file = tmp_path / "test.db"
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(";".join([(DATA / f"{sample}.sql").read_text("utf-8"), *statements]))
        if empty_database_url.startswith("postgres"):
            async with aclosing(Database(empty_database_url)) as database, database.writing() as connection:
                await connection.run_sync(copy_as_it_is, file, "0001")
        return await open_app(empty_database_url)

    return upgraded


def counts(page):
    """Bests and runs are only shown for all time."""
    bests = {"fewest_moves", "fewest_seconds", "run", "best_run"}
    return [(row.rank, row.name, row.record.model_dump(exclude=bests)) for row in page.rows]


@pytest.mark.parametrize(
    ("sample", "game"), [("sample", "seahaven"), ("sample", "sevens"), ("second_sample", "sevens")]
)
async def test_results_of_the_first_release_count_in_their_week_and_month(inherit, calendar, sample, game):
    app = await inherit(sample)
    week, month, all_time = await pages(app, game)
    assert counts(week) == counts(month) == counts(all_time) != []
    assert week.reader.rank == all_time.reader.rank
    calendar.time += 7 * DAY
    assert [page.rows for page in await pages(app, game)] == [[], month.rows, all_time.rows]


async def test_an_old_win_counts_in_its_week_and_one_that_was_reset_does_not(inherit):
    app = await inherit(
        "sample",
        "UPDATE sevens_results SET place = 1",
        "UPDATE seahaven_results SET best = 1",
    )
    assert (await pages(app, "sevens"))[0].rows[0].record.wins == 1
    async with app.database.reading() as connection:
        week = Ranking("seahaven", period="week").on(app.today())
        assert await standings.load(connection, GUILD, week, ANN.user_id) == SeahavenRecord(played=2)


@pytest.mark.parametrize("was_tried", [False, True])
async def test_a_win_of_the_first_release_is_listed_as_a_try_at_its_deal(inherit, was_tried):
    won = "(SELECT {} FROM seahaven_games WHERE status = 'won' AND deal IS NOT NULL)".format
    earlier = f"""INSERT INTO seahaven_games SELECT -id, revision, 5, user_id, variant, deal, day, difficulty,
        'given-up', dealt, dealt, 0, {int(was_tried)}, 0, 0, '', '', '', par, '', 0, 0, 0 FROM {won("*")}"""
    app = await inherit("sample", earlier)
    async with app.database.reading() as connection:
        stored = await games.load(connection, await connection.scalar(text(f"SELECT {won('id')}")))
        (win,) = await challenges.tries(connection, GUILD, stored.challenge)
    assert (win.user_id, win.record.score) == (stored.user_id, stored.game.moves)
    assert stored.is_repeat == was_tried and win.record.is_helped == (stored.game.assisted or was_tried)


async def test_daily_deals_of_the_first_release_add_up(inherit):
    days = {
        "2026-12-31": DailyRecord(won=True, moves=50),
        "2027-01-10": DailyRecord(won=True, assisted=True, moves=40),
        "2027-01-11": DailyRecord(won=True, moves=30),
        "2027-01-12": DailyRecord(moves=5),
    }
    rows = (
        f"INSERT INTO standings VALUES ({GUILD}, 'daily:{day}', 7, '{day}', 0, 0, '{each.model_dump_json()}')"
        for day, each in days.items()
    )
    pars = (f"INSERT INTO dailies VALUES ('{day}', '', 28)" for day in ("2026-12-31", "2027-01-11"))
    app = await inherit("sample", *rows, *pars)
    expected = [
        DaysRecord(won=1, won_unassisted=1, over_par=2),
        DaysRecord(won=2, won_unassisted=1, over_par=2),
        DaysRecord(won=3, won_unassisted=2, over_par=24),
    ]
    assert [(page.rows[0].name, page.rows[0].record) for page in await pages(app, "daily")] == [
        ("2027-01-12", each) for each in expected
    ]
    async with app.database.reading() as connection:
        keys = await connection.scalars(text("SELECT order_key FROM standings WHERE board LIKE 'days:%'"))
    assert {each.order_key for each in expected} <= set(keys)


async def test_a_day_given_up_under_the_first_release_is_listed_unless_it_was_reset(inherit):
    ending = (
        "status = 'given-up', day = '2027-01-11', deal = NULL, moves_made = 5, finished_at = started_at + 9.5"
    )
    records = {GUILD: DailyRecord(moves=5, seconds=9), GUILD + 1: DailyRecord()}
    app = await inherit(
        "sample",
        f"UPDATE seahaven_games SET user_id = 7, {ending} WHERE id = (SELECT min(id) FROM seahaven_games)",
        *(
            f"INSERT INTO standings VALUES ({guild}, 'daily:2027-01-11', 7, 'Gus', 0, NULL, "
            f"'{each.model_dump_json()}')"
            for guild, each in records.items()
        ),
    )
    async with app.database.reading() as connection:
        for board in (DAILY.on(date(2027, 1, 11)), DAILY.all_time()):
            listed = [await standings.page(connection, guild, board, 0, 9) for guild in records]
            assert [[row.record.order_key for row in rows] for rows in listed] == [[UNRANKED], []]


async def test_games_of_the_first_release_give_bests_and_a_history(inherit):
    app = await inherit(
        "sample",
        "UPDATE seahaven_games SET status = 'won', assisted = 0, par = 1, moves = 30 + id"
        " WHERE finished_at IS NOT NULL AND deal IS NOT NULL",
        "UPDATE seahaven_results SET best = 3",
    )
    entries = (await history.page(app, ANN.user_id)).entries
    wins = [
        each.game for each in entries if isinstance(each, StoredGame) and each.game.deal and each.game.is_over
    ]
    found = await stats_of(app, ANN, ANN.user_id, None)
    assert len(entries) > len(wins) > 1
    assert found.seahaven["standard"].fewest_moves == min(each.moves for each in wins)
    assert found.seahaven["standard"].best_run == 2
    assert {each.moves - 1 for each in wins} <= set(found.over_par)


async def test_an_old_walk_out_is_marked_and_a_match_without_a_round_is_no_record(inherit):
    app = await inherit("second_sample")
    async with app.database.reading() as connection:
        walkers = await connection.scalars(text("SELECT user_id FROM sevens_results WHERE walked_out"))
        assert list(walkers) == [DI.user_id]
        assert not any(await tables.between(connection, GUILD, DI.user_id, ED.user_id, most=10))


async def test_whoever_walked_out_is_behind_whatever_the_totals(app):
    await play.play_until(app, await play.sit(app, [ANN, BO]), lambda match: not match.is_open)
    async with app.database.writing() as connection:
        leader = await connection.scalar(text("SELECT user_id FROM sevens_results ORDER BY place LIMIT 1"))
        await connection.execute(
            text(f"UPDATE sevens_results SET walked_out = true WHERE user_id = {leader}")
        )
        other = ANN.user_id + BO.user_id - leader
        assert await tables.between(connection, GUILD, leader, other, most=10) == (0, 1, 0)


async def test_nights_rank_by_wins_then_by_points_until_they_are_reset(app):
    async with app.database.writing() as connection:
        for caller, won, points in (
            (DI, 0, 0),
            (DI, 0, 0),
            (DI, 0, 70),
            (BO, 1, 50),
            (ANN, 0, 40),
            (ANN, 0, 40),
        ):
            player, board = await lock_player(connection, caller.user_id), NIGHTS.all_time()
            night = NightsRecord(played=1, won=won, points=points)
            await standings.add(connection, GUILD, board, app.today(), player, night)
            await core_store.add_name(connection, GUILD, caller.user_id, caller.name)
    for page in await pages(app, "nights"):
        assert [(row.rank, row.name) for row in page.rows] == [(1, BO.name), (2, ANN.name), (3, DI.name)]
    await settings.reset_leaderboard(app, replace(ED, is_manager=True), Ranking("nights"))
    assert [page.rows for page in await pages(app, "nights")] == [[], [], []]


def test_a_week_that_spans_new_year_is_one_week():
    days = [date(2026, 12, 27), date(2026, 12, 28), date(2027, 1, 3), date(2027, 1, 4)]
    names = [SEVENS.all_time().during("week", day).name for day in days]
    assert names == ["sevens:2026-W52", "sevens:2026-W53", "sevens:2026-W53", "sevens:2027-W01"]


async def test_a_page_is_shared_once_unless_posting_it_failed(app):
    posts = []

    async def press(page=0, error=None):
        async def post():
            if error:
                raise error
            posts.append(page)

        await sharing.post_once(app, sharing.page_once(app, 1 << 60, page), post)

    with pytest.raises(OSError, match="no answer"):
        await press(error=OSError("no answer"))
    await asyncio.gather(*(press() for _ in range(5)))
    await press(page=1)
    assert posts == [0, 1]


@pytest.mark.parametrize(
    ("game", "module", "step"), [("sevens", standings, "load"), ("seahaven", deals, "keep_best")]
)
async def test_a_reset_waits_for_a_result_that_is_being_counted(
    open_app, postgres_url, monkeypatch, game, module, step
):
    app, other = await open_app(postgres_url), await open_app(postgres_url)
    real, resets = getattr(module, step), []

    async def is_waiting_for_a_lock():
        async with app.database.reading() as connection:
            sessions = "SELECT wait_event_type FROM pg_stat_activity WHERE datname = current_database()"
            return "Lock" in set(await connection.scalars(text(sessions)))

    async def with_a_reset_right_after(*arguments):
        answer = await real(*arguments)
        manager = replace(ED, is_manager=True)
        resets.append(asyncio.create_task(settings.reset_leaderboard(other, manager, Ranking(game))))
        while not (resets[0].done() or await is_waiting_for_a_lock()):
            await asyncio.wait(resets, timeout=0.01)
        return answer

    with monkeypatch.context() as patch:
        patch.setattr(module, step, with_a_reset_right_after)
        if game == "sevens":
            await play.play_until(app, await play.sit(app, [ANN]), lambda match: not match.is_open)
        else:
            await play.follow(app, *await play.deal(app))
    await asyncio.gather(*resets)
    assert resets
    assert [page.rows for page in await pages(app, game)] == [[], [], []]
