"""Whether presses, leaderboards, Home and the daily post slow down as results pile up."""

import itertools
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import aclosing, closing
from datetime import timedelta
from functools import partial
from pathlib import Path
from statistics import median

import bot.client  # noqa: F401 (it declares the post's buttons)
from benchmarks.report import Report
from benchmarks.rig import ROUNDS, Contender, Rig, compare, race, running
from benchmarks.shuffler import Shuffler
from bot.core.app import App
from bot.db.database import Database
from bot.db.migrate import migrate
from bot.ledger.days import day_of, end_of
from bot.ledger.kinds import (
    DAILY,
    SEAHAVEN,
    SEVENS,
    STARS,
    DailyRecord,
    Record,
    SeahavenRecord,
    SevensRecord,
    StarsDayRecord,
    StarsRecord,
)
from bot.pages.screens.home import post_screen
from bot.pages.service.daily_posts import post_for
from bot.seahaven.store.steps import dump_position
from engine.seahaven.deals import deal
from engine.seahaven.variants import STANDARD
from standin.server import outcome
from standin.world import Exchange, Person

SIZES = (100_000, 1_000_000)
PLAYERS_PER_SERVER = 500
RESULTS_PER_PLAYER = 20
RESULTS_PER_DAY = 3_000
"""So the measured server has had stars for a month, or for nearly a year."""
CROWDED_GUILD, CROWDED_PLAYERS = 1 << 50, 20_000
READER = Person(guild_id=1, id=1)

# Half of the results are Seahaven deals and half are Sevens matches. One in ten is from the server that is
# measured, whose players so have ten times as many results in the larger database.
_RESULTS = f"""
CREATE TEMP TABLE results AS
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :count / 2),
players(n, user_id) AS (
    SELECT n, 1 + iif(n % 10 = 0, n / 10 % {PLAYERS_PER_SERVER},
                      {PLAYERS_PER_SERVER} + n / ({RESULTS_PER_PLAYER} / 2)) FROM numbers
)
SELECT n, user_id, 1 + (user_id - 1) / {PLAYERS_PER_SERVER} AS guild_id FROM players
"""
_ROWS = (
    """INSERT INTO seahaven_games (id, revision, guild_id, user_id, variant, deal, mode, status, dealt,
        position, moves, moves_made, assisted, first_game, last_move, cell_move, plan, pressed_at, started_at,
        finished_at)
    SELECT n, 0, guild_id, user_id, :variant, n, json_object('kind', 'deal', 'deal', n), 'won', :position,
        :position, 0, 0, 0, 0, '', '', '', 0, 0, 0 FROM results""",
    """INSERT INTO seahaven_results (guild_id, variant, user_id, deal, best)
    SELECT guild_id, :variant, user_id, n, 3 FROM results""",
    """INSERT INTO sevens_tables (id, revision, guild_id, is_open, state)
    SELECT n, 0, guild_id, 0, '' FROM results""",
    "INSERT INTO sevens_members (user_id, table_id) SELECT user_id, n FROM results",
    """INSERT INTO sevens_results (table_id, user_id, guild_id, place, total, rating, finished_at)
    SELECT n, user_id, guild_id, 1, 50, 1000, n FROM results""",
)
_STANDING = """INSERT INTO standings (guild_id, board, user_id, hidden, order_key, record)
    VALUES (?, ?, ?, 0, ?, ?)"""
_POST = "INSERT INTO daily_posts (guild_id, channel_id, language, due_at) VALUES (?, 1, 'en', ?)"


async def measure(report: Report) -> None:
    small, large = (partial(_fill, count) for count in SIZES)
    async with running(prepare=small) as few, running(prepare=large) as many:
        rigs = dict(zip((f"{count:,} results" for count in SIZES), (few, many), strict=True))
        report.heading("A Seahaven press as results pile up")
        players = {name: await Shuffler.begin(rig.discord, READER) for name, rig in rigs.items()}
        presses = [Contender(name, rigs[name], each.move, each.restart) for name, each in players.items()]
        await race(report, *presses, presses=30)
        compare(report, "Press, ten times the results", presses[1], presses[0], 1.3)

        report.heading(f"A leaderboard page of a server with {PLAYERS_PER_SERVER} ranked players")
        pages = [Contender(name, rig, _reader(rig, READER.guild_id)) for name, rig in rigs.items()]
        crowded = Contender(
            f"For comparison, a server with {CROWDED_PLAYERS:,}", many, _reader(many, CROWDED_GUILD)
        )
        await race(report, *pages, crowded, presses=10)
        compare(report, "Page, ten times the results", pages[1], pages[0], 1.3)

        for title, command in ("Home", "play"), ("The week", "leaderboard"):
            report.heading(f"{title} as results pile up")
            asking = [Contender(name, rig, _asker(rig, command)) for name, rig in rigs.items()]
            await race(report, *asking, presses=10)
            compare(report, f"{title}, ten times the results", asking[1], asking[0], 1.3)

        report.heading("The daily post as results pile up")
        rounds = [[await _post_seconds(rig) for rig in (few, many)] for _ in range(ROUNDS)]
        for name, seconds in zip(rigs, zip(*rounds, strict=True), strict=True):
            report.figure(name, f"{1000 * median(seconds):.2f} ms of CPU")
        report.at_most("Post, ten times the results, CPU", median(more / less for less, more in rounds), 1.3)


def _asker(rig: Rig, command: str) -> Callable[[], Awaitable[Exchange]]:
    askers = itertools.cycle(range(1, PLAYERS_PER_SERVER + 1))

    async def ask() -> Exchange:
        exchange = await rig.discord.send_command(Person(READER.guild_id, id=next(askers)), command)
        assert (await outcome(exchange)).enabled("period")
        return exchange

    return ask


async def _post_seconds(rig: Rig, posts: int = 10) -> float:
    """A post comes once a day, so it is written here, from the bot's database, with last week's winners."""
    async with aclosing(Database(rig.database_url)) as database:
        # By the end of a Monday, too, last week has closed.
        app = App(database, lambda: end_of(day_of(time.time())) - 1)
        # The first one opens the connection.
        await post_for(app, READER.guild_id)
        began = time.process_time()
        for _ in range(posts):
            post = await post_for(app, READER.guild_id)
            assert post and post.winners and post_screen(post).text
        return (time.process_time() - began) / posts


def _stars(days: int) -> Iterator[tuple[str, int, Record]]:
    """Every player of the measured server has won each day's deal."""
    today = day_of(time.time())
    past = [today - timedelta(ago) for ago in range(days)]
    weeks = {STARS.all_time().during("week", day).name for day in past}
    for user_id in range(1, PLAYERS_PER_SERVER + 1):
        for week in weeks:
            yield week, user_id, StarsRecord(stars=1 + user_id % 84)
        for day in past:
            yield STARS.on(day).name, user_id, StarsDayRecord(by_game={DAILY.name: 1 + user_id % 3})
            yield DAILY.on(day).name, user_id, DailyRecord(won=True, moves=40 + user_id % 30)


def _reader(rig: Rig, guild_id: int) -> Callable[[], Awaitable[Exchange]]:
    """Ranked players ask by turns, since one alone would run into the limit on presses."""
    askers = itertools.cycle(itertools.product(range(1, PLAYERS_PER_SERVER + 1), ("seahaven", "sevens")))

    async def read() -> Exchange:
        user_id, game = next(askers)
        exchange = await rig.discord.send_command(Person(guild_id, id=user_id), "leaderboard", game=game)
        assert (await outcome(exchange)).enabled("page-next")
        return exchange

    return read


async def _fill(count: int, file: Path) -> None:
    async with aclosing(Database(f"sqlite:///{file}")) as database:
        await migrate(database)
    values = {"count": count, "variant": STANDARD.name, "position": dump_position(deal(1, STANDARD))}
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.executescript("PRAGMA cache_size = -500000; PRAGMA synchronous = OFF")
        for statement in (_RESULTS, *_ROWS):
            connection.execute(statement, values)
        connection.executemany(
            _STANDING,
            (
                (READER.guild_id, board, user_id, record.order_key, record.model_dump_json())
                for board, user_id, record in _stars(count // RESULTS_PER_DAY)
            ),
        )
        connection.execute(_POST, (READER.guild_id, end_of(day_of(time.time())) + 24 * 60 * 60))
        players = connection.execute(
            "SELECT guild_id, user_id, count(*) FROM results GROUP BY 1, 2"
        ).fetchall()
        players += [(CROWDED_GUILD, user_id, 1 + user_id % 100) for user_id in range(1, CROWDED_PLAYERS + 1)]
        for guild_id, user_id, games in players:
            won = 1 + user_id % games
            for board, record in (
                (
                    SEAHAVEN.all_time(STANDARD.name).name,
                    SeahavenRecord(played=games, won=won, won_unassisted=won),
                ),
                (
                    SEVENS.all_time().name,
                    SevensRecord(matches=games, wins=won, rounds=games, penalty=games),
                ),
            ):
                connection.execute(
                    _STANDING, (guild_id, board, user_id, record.order_key, record.model_dump_json())
                )
