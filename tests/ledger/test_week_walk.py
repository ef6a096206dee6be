"""A random week on several servers. After each step, every page agrees with a plain recount."""

import re
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from bot.core.look import Look
from bot.core.presses import Refusal
from bot.core.store import lock_player
from bot.db.shards import Shards
from bot.ledger import service, stars
from bot.ledger.closing import Closing
from bot.ledger.days import end_of, ranking_closes
from bot.ledger.kinds import DAILIES, OTHER
from bot.ledger.store import attempts
from bot.pages.screens.home import home_screen
from bot.pages.screens.stats import stats_screen
from bot.pages.service import deletion, home, leaderboards, settings
from bot.pages.service.leaderboards import THE_WEEK
from bot.pages.service.stats import stats_of
from tests.support import play

SERVERS = (play.GUILD, play.GUILD + 10)
PEOPLE = range(4)
HOUR = 3600


class Walk:
    """The dailies and other games end with any number of stars, as their games would report them."""

    def __init__(self, seed, calendar, open_app):
        self.dice, self.calendar, self.open_app = Random(seed), calendar, open_app
        self.earned = []
        """Each is a server, a person, a day, a game and its stars."""
        self.attempts, self.used, self.star_days, self.hidden = {}, set(), set(), set()

    def caller(self, who, server):
        return replace(play.person(who, server), at=self.calendar.time, is_manager=True)

    def earn(self, server, who, day, game, count):
        self.earned.append((server, who, day, game, count))
        if count:
            self.star_days.add((who, day))

    async def restart(self, *_):
        self.app = await self.open_app()

    async def wait(self, *_):
        to_midnight = end_of(self.app.today()) - self.calendar.time
        self.calendar.time += self.dice.choice([HOUR, 9 * HOUR, to_midnight, to_midnight + HOUR])
        closing = Closing(self.app, Shards())
        while await closing.do_what_is_due() <= self.calendar.time:
            pass
        for (_, _, day), attempt in self.attempts.items():
            if attempt["stars"] is None and ranking_closes(day) <= self.calendar.time:
                attempt["stars"] = 0

    async def other_game(self, who, server):
        count, day = self.dice.randrange(4), self.app.today()
        async with self.app.database.writing() as connection:
            player = await lock_player(connection, self.caller(who, server).user_id)
            await stars.award(connection, server, player, day, count)
        self.earn(server, who, day, OTHER, count)

    async def open_daily(self, who, server):
        kind, day, caller = self.dice.choice(DAILIES), self.app.today(), self.caller(who, server)
        if attempt := self.attempts.get(key := (who, kind, day)):
            await service.enter_attempt(self.app, caller, kind, day)
            if server not in attempt["servers"] and attempt["stars"] is not None:
                self.earn(server, who, day, kind.name, attempt["stars"])
            attempt["servers"].add(server)
        elif key in self.used:
            with pytest.raises(Refusal, match="attempt-used"):
                await self.app.database.write(service.begin_attempt, caller, kind, day, 0)
        else:
            await self.app.database.write(service.begin_attempt, caller, kind, day, 0)
            self.attempts[key] = {"servers": {server}, "stars": None}
            self.used.add(key)

    async def end_daily(self, *_):
        if running := [key for key, attempt in self.attempts.items() if attempt["stars"] is None]:
            (who, kind, day), count = (key := self.dice.choice(running)), self.dice.randrange(4)
            async with self.app.database.writing() as connection:
                player = await lock_player(connection, play.person(who).user_id)
                await service.end_attempt(connection, player, kind, day, "finished", stars=count)
            self.attempts[key]["stars"] = count
            for server in self.attempts[key]["servers"]:
                self.earn(server, who, day, kind.name, count)

    async def hide(self, who, server):
        self.hidden ^= {who}
        await settings.choose(
            self.app, self.caller(who, server), "hidden", "on" if who in self.hidden else "off"
        )

    async def reset(self, who, server):
        caller, is_everyone = self.caller(who, server), self.dice.random() < 0.3
        if is_everyone:
            await settings.reset_leaderboard(self.app, caller, THE_WEEK)
        else:
            await settings.reset_player(self.app, caller, caller.user_id)
        self.earned = [
            each for each in self.earned if each[0] != server or not (is_everyone or each[1] == who)
        ]

    async def delete(self, who, server):
        await deletion.delete(self.app, self.caller(who, server).user_id)
        self.earned = [each for each in self.earned if each[1] != who]
        self.attempts = {key: each for key, each in self.attempts.items() if key[0] != who}
        self.star_days = {each for each in self.star_days if each[0] != who}
        self.hidden -= {who}

    def day_total(self, *whose):
        games = (OTHER, *(kind.name for kind in DAILIES))
        return sum(
            max((each[4] for each in self.earned if each[:4] == (*whose, game)), default=0) for game in games
        )

    def streak(self, who):
        day, run = self.app.today(), 0
        day -= timedelta((who, day) not in self.star_days)
        while (who, day - timedelta(run)) in self.star_days:
            run += 1
        return run

    async def check(self, who, server):
        today, caller, look = self.app.today(), self.caller(who, server), Look("en")
        days = [today - timedelta(ago) for ago in range(today.isoweekday())]
        sums = {each: sum(self.day_total(server, each, day) for day in days) for each in PEOPLE}
        listed = sorted((-total, each) for each, total in sums.items() if total and each not in self.hidden)
        table = [
            (1 + sum(other < key for other, _ in listed), play.person(each).user_id, -key)
            for key, each in listed
        ]
        page = await leaderboards.page(self.app, caller, THE_WEEK, 0)
        assert [(row.rank, row.user_id, row.record.stars) for row in page.rows] == table

        own = await home.of(self.app, caller)
        drawn = re.findall(r"#(\d+)\*\* .* · (\d+) ★", home_screen(look, own).text)
        expected = [row for index, row in enumerate(table) if index < 3 or row[1] == caller.user_id]
        assert drawn == [(str(rank), str(total)) for rank, _, total in expected]
        assert sum(own.today.record.by_game.values()) == self.day_total(server, who, today) <= 12
        assert (own.own.record.stars, own.streak.current) == (sums[who], self.streak(who))

        stats = stats_screen(look, await stats_of(self.app, caller, caller.user_id, None)).text
        has_had_a_star = any(each == who for each, _ in self.star_days)
        assert (f"This week: {sums[who]} ★\nDays in a row: {self.streak(who)} " in stats) == has_had_a_star


@pytest.mark.database
@pytest.mark.parametrize(
    ("seed", "pace"), [(1, 1), *(pytest.param(seed, 6, marks=pytest.mark.slow) for seed in (2, 3, 4))]
)
async def test_home_the_table_and_stats_agree_with_a_recount(seed, pace, calendar, open_app, database_url):
    walk = Walk(seed, calendar, lambda: open_app(database_url))
    await walk.restart()
    await walk.app.database.write(attempts.note_day, calendar.time)
    playing = {walk.other_game: 5 * pace, walk.open_daily: 9 * pace, walk.end_daily: 7 * pace}
    weights = playing | {walk.wait: 3, walk.hide: 2, walk.restart: 1, walk.reset: 1, walk.delete: 1}
    while calendar.time < play.START + 7 * 24 * HOUR:
        who, server = walk.dice.choice(PEOPLE), walk.dice.choice(SERVERS)
        [step] = walk.dice.choices([*weights], [*weights.values()])
        await step(who, server)
        await walk.check(who, server)
        await walk.check(walk.dice.choice(PEOPLE), walk.dice.choice(SERVERS))
