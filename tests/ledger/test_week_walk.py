"""A random week of real games on several servers. After each step, the screens agree with a plain recount.

The recount knows the rules of stars and what each person has pressed. It reads no star from the bot.
"""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random

import discord
import pytest

from bot.ledger.days import day_of, end_of
from bot.sevens.service import gate
from bot.sevens.store import deals
from engine.seahaven import presses, solver
from engine.seahaven.rules import play
from engine.sevens.daily import total_of
from tests.support import puzzle_play
from tests.support.club import game_id, labels, opened, shown, told
from tests.support.seahaven_play import give_up, make, take_help

NAMES = ("Ann", "Bo", "Cy", "Di")
SERVERS = range(3)
HOUR, DAY = 3600, 24 * 3600
DAILIES = {
    "Seahaven": ("seahaven daily", {}),
    "Sevens": ("sevens daily", {}),
    "Puzzles": ("seahaven puzzle", {"daily": True}),
}
STEPS_BETWEEN_WAITS = 9
OTHER = "other"
ON_HOME = ("Daily deal", "Daily Sevens", "Daily puzzles", "Best other game")


@dataclass(eq=False)
class Game:
    """A game that someone has begun, and the message on which they last had it."""

    kind: str
    who: str
    server: int
    message: object
    cards: object = None
    """What it shares with any other game of the same cards."""
    day: date | None = None
    """Only a daily has one, and with it the next three."""
    closes_at: float = 0
    entered: set = field(default_factory=set)
    stars: int = 0
    solved: int = 0
    is_over: bool = False


def stars_of_a_match(match, seat, *, is_helped=False):
    own, others = match.totals[seat], [total for index, total in enumerate(match.totals) if index != seat]
    is_above_easy = match.level != "easy" or sum(each.player is not None for each in match.seats) > 1
    beats_half = sum(own < each for each in others) >= len(others) / 2
    return 1 if is_helped else 1 + beats_half + (own <= min(others) and is_above_easy)


def row(count):
    return "★" * count + "☆" * (3 - count)


def listed(message):
    return re.findall(r"\*\*#(\d+)\*\* (\w+) · (\d+) ★", shown(message))


class Walk:
    def __init__(self, club, seed):
        self.club, self.dice = club, Random(seed)
        self.members, self.channels = {}, []
        self.guilds = [club.env.create_guild(f"Server {server}") for server in SERVERS]
        users = [each.user for each in (*club.people[: len(NAMES)], club.manager)]
        for server, guild in enumerate(self.guilds):
            managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
            self.channels.append(guild.create_text_channel("cards"))
            for user in users:
                roles = [managers] if user.name == "Max" else []
                self.members[user.name, server] = guild.add_member(user, roles=roles)
        self.games, self.earned, self.star_days = [], [], set()
        self.hidden, self.used, self.seen = set(), set(), set()
        self.posts, self.tries = {}, {}
        """The shared Sevens challenges by server and cards, and the first tries by those and a name."""
        self.results = set()

    @property
    def now(self):
        return self.club.env.now().timestamp()

    @property
    def today(self):
        return day_of(self.now)

    async def slash(self, who, server, command, **options):
        return await self.members[who, server].slash(self.channels[server], command, **options)

    async def open(self, who, server, command, **options):
        return (await self.slash(who, server, command, **options)).response

    async def confirm(self, who, server, command, **options):
        await self.club.agree(self.members[who, server], await self.slash(who, server, command, **options))

    # The recount

    def earn(self, server, who, day, game, count):
        self.earned.append((server, who, day, game, count))
        if count:
            self.star_days.add((who, day))

    def best(self, *whose):
        return max((each[-1] for each in self.earned if each[:-1] == whose), default=0)

    def week(self, server, who):
        days = [self.today - timedelta(ago) for ago in range(self.today.isoweekday())]
        return sum(self.best(server, who, day, game) for day in days for game in (*DAILIES, OTHER))

    def table(self, server):
        totals = {who: total for who in NAMES if who not in self.hidden and (total := self.week(server, who))}
        return [
            (str(1 + sum(other > total for other in totals.values())), who, str(total))
            for who, total in sorted(totals.items(), key=lambda each: -each[1])
        ]

    def streak(self, who):
        last, run = self.today - timedelta((who, self.today) not in self.star_days), 0
        while (who, last - timedelta(run)) in self.star_days:
            run += 1
        return run

    def attempt(self, who, kind, day):
        return next(
            (each for each in self.games if (each.who, each.kind, each.day) == (who, kind, day)), None
        )

    def is_done(self, who, kind, day=None):
        attempt = self.attempt(who, kind, day or self.today)
        return (
            attempt.is_over
            if attempt
            else (who, kind, day or self.today) in self.used and day in (None, self.today)
        )

    # Beginning games

    async def begin_solitaire(self, who, server):
        deal, is_private = self.dice.randint(1, 3), self.dice.random() < 0.5
        board = await self.open(who, server, "seahaven play", deal=deal, private=is_private)
        self.games.append(Game("Seahaven", who, server, board, deal))

    async def begin_quick_sevens(self, who, server):
        if not any(each.who == who and each.kind == "Quick" and not each.is_over for each in self.games):
            home = await self.open(who, server, "play")
            panel = opened(await self.members[who, server].click(home, label="Quick Sevens"))
            self.games.append(Game("Quick", who, server, panel, game_id(panel)))

    async def begin_challenge(self, who, _):
        live = [key for key in self.posts if any(each[:2] == key for each in self.tries)]
        if live:
            server, cards = self.dice.choice(live)
            panel = opened(
                await self.members[who, server].click(self.posts[server, cards], label="Try these cards")
            )
            await self.end_sevens(Game("Challenge", who, server, panel, cards))

    async def open_daily(self, who, server, kind=None):
        kind = kind or self.dice.choice([*DAILIES])
        command, options = DAILIES[kind]
        while "still being shuffled" in told(answer := await self.slash(who, server, command, **options)):
            await self.club.env.advance_time(5)
        late = self.attempt(who, kind, self.today - timedelta(1))
        is_resumed = late and not late.is_over and kind != "Seahaven"
        game = late if is_resumed else self.attempt(who, kind, self.today)
        if not game and (who, kind, self.today) in self.used:
            assert "You have used today's attempt" in told(answer)
            return None
        if not game:
            game = Game(kind, who, server, None, day=self.today, closes_at=end_of(self.today) + HOUR)
            self.games.append(game)
            self.used.add((who, kind, self.today))
        game.server, game.message = server, opened(answer)
        if server not in game.entered:
            game.entered.add(server)
            self.earn(server, who, game.day, kind, game.stars)
        if game.is_over and (game.stars or kind != "Sevens"):
            self.check_result(game, game.stars)
        return game

    async def play_a_whole_day(self, who, server):
        for kind in DAILIES:
            game = await self.open_daily(who, server, kind)
            while game and not game.is_over:
                await self.go_on(game)

    # Playing them

    async def play_on(self, *_):
        if running := [each for each in self.games if not each.is_over]:
            await self.go_on(self.dice.choice(running))

    async def go_on(self, game):
        ways = {"Seahaven": self.end_solitaire, "Puzzles": self.solve_a_puzzle}
        await ways.get(game.kind, self.end_sevens)(game)

    async def end_solitaire(self, game):
        club, person, board = self.club, self.members[game.who, game.server], game.message
        # Help in another game of these cards puts this board's buttons out of date.
        await club.press_id(person, board, f"sh:{game_id(board)}:0:redraw:")
        position, moves = (await club.game(board)).position, 0
        par, way = (
            len(solver.shortest(position)),
            self.dice.choice(["well", "well", "slowly", "helped", "quit"]),
        )
        if way == "quit":
            await give_up(person, board)
            return self.end(game, 0)
        if way == "helped":
            await take_help(person, board, "Check")
        while way == "slowly" and moves < 7:
            offered = (each for choices in presses.movable(position).values() for each in choices)
            safe = [each for each in offered if solver.shortest(play(position, each))]
            if not safe:
                break
            await make(club, person, board, move := self.dice.choice(safe))
            position, moves = play(position, move), moves + 1
        for move in solver.shortest(position):
            await make(club, person, board, move)
            moves += 1
        is_repeat = not game.day and (game.who, game.cards) in self.seen
        self.seen.add((game.who, game.cards))
        return self.end(game, 1 if way == "helped" or is_repeat else 2 + (moves <= par + 5))

    async def solve_a_puzzle(self, game):
        person, misses = self.members[game.who, game.server], self.dice.random() < 0.3
        if "Next puzzle" in labels(game.message):
            await person.click(game.message, label="Next puzzle")
        await puzzle_play.solve(self.club, person, game.message, misses=misses)
        game.solved, game.stars = game.solved + 1, game.stars + (not misses)
        if game.solved == 3:
            self.end(game, game.stars)
        for server in game.entered:
            self.earn(server, game.who, game.day, game.kind, game.stars)

    async def end_sevens(self, game):
        club, person, panel = self.club, self.members[game.who, game.server], game.message
        table_id, is_helped = game_id(panel), (game.who, game.cards) in self.seen and not game.day
        await club.refresh(person, panel)
        if game.day and self.dice.random() < 0.2:
            await club.agree(person, await club.press_id(person, panel, f"sv:{table_id}:0:ask-leave:"))
            game.is_over = True
            return None
        if not game.day and self.dice.random() < 0.2:
            await club.play_until_a_card({person: panel})
            await person.click(panel, label="Hint")
            if "No" in labels(panel):
                await person.click(panel, label=labels(panel)[-1])
            is_helped = True
        await club.finish(table_id)
        match = (await club.as_bot(gate.load(club.app, table_id))).table.match
        self.seen.add((game.who, game.cards))
        if game.day:
            day = await club.app.database.read(deals.load, game.day)
            return self.end(
                game, 1 + sum(match.totals[0] <= aim for aim in (total_of("medium", day.deal), day.hard))
            )
        self.end(game, stars_of_a_match(match, 0, is_helped=is_helped))
        if game.kind == "Quick" and game.who not in self.hidden:
            await person.click(panel, label="Share")
            self.posts[game.server, game.cards] = club.posted_by_the_bot(self.channels[game.server])[-1]
        if (game.server, game.cards) in self.posts:
            self.tries.setdefault((game.server, game.cards, game.who), (is_helped, match.totals[0]))
        return None

    async def play_together(self, who, server):
        host, *guests = names = [who, *self.dice.sample([each for each in NAMES if each != who], 2)]
        table = await self.open(host, server, "sevens start", rounds=1, seats=self.dice.randint(3, 5))
        panels = {
            each: opened(await self.members[each, server].click(table, label="Join")) for each in guests
        }
        panels[host] = opened(await self.members[host, server].click(table, label="Start"))
        if self.dice.random() < 0.3:
            await self.club.agree(
                self.members[names[-1], server],
                await self.club.press_id(
                    self.members[names[-1], server], panels[names[-1]], f"sv:{game_id(table)}:0:ask-leave:"
                ),
            )
            names.pop()
        await self.club.finish(game_id(table))
        match = await self.club.match(table)
        counts = {name: stars_of_a_match(match, seat) for seat, name in enumerate(names)}
        for name, count in counts.items():
            self.earn(server, name, self.today, OTHER, count)
        for name, count in counts.items():
            self.check_result(Game("Table", name, server, panels[name]), count)
            assert re.search(rf"{name} · \d+ pts? · {count} ★", shown(table))

    async def hold_a_night(self, who, server):
        # simcord cannot skip the pause between many edits of one channel's old messages.
        channel = self.guilds[server].create_text_channel("night")
        night = (await self.members[who, server].slash(channel, "sevens night", stages=1)).response
        for name in NAMES:
            await self.members[name, server].click(night, label="Join")
        await self.members[who, server].click(night, label="Start")
        [(table_id,)] = await self.club.sql("SELECT max(id) FROM sevens_tables")
        await self.club.finish(table_id)
        match = (await self.club.as_bot(gate.load(self.club.app, table_id))).table.match
        for index, seat in enumerate(match.seats):
            self.earn(server, seat.name, self.today, OTHER, stars_of_a_match(match, index))

    def end(self, game, count):
        game.is_over, game.stars = True, count
        for server in game.entered or [game.server]:
            self.earn(server, game.who, game.day or self.today, game.kind if game.day else OTHER, count)
        self.check_result(game, count)

    # What happens around them

    async def wait(self, *_):
        """It stops well clear of midnight and of the hour after, so that no step straddles them."""
        night = end_of(self.today) - self.now
        spans = [each for each in (3 * HOUR, 9 * HOUR, night - 1800) if 0 < each < night - 1200]
        await self.club.env.advance_time(self.dice.choice([*spans, night + 600, night + 2 * HOUR]))
        await self.club.env.advance_time(1)
        self.games = [
            each for each in self.games if each.is_over or not each.day or self.now < each.closes_at
        ]

    async def restart(self, *_):
        await self.club.restart()
        for game in self.games:
            game.closes_at = max(game.closes_at, self.now + HOUR)

    async def hide(self, who, server):
        label = f"Hide me: {'on' if who in self.hidden else 'off'}"
        await self.members[who, server].click(await self.open(who, server, "settings"), label=label)
        self.hidden ^= {who}

    async def reset(self, who, server):
        game = self.dice.choice([None, None, "stars", "sevens", "daily"])
        await self.confirm(
            "Max", server, "admin reset", **{"game": game} if game else {"player": self.members[who, server]}
        )
        gone = {(server, each) for each in (NAMES if game else [who])}
        if game in (None, "stars"):
            self.earned = [each for each in self.earned if each[:2] not in gone]
        if game in (None, "sevens"):
            self.tries = {key: each for key, each in self.tries.items() if key[::2] not in gone}

    async def delete(self, who, server):
        page = await self.open(who, server, "privacy")
        for label in ("Delete my data", "Yes, delete"):
            await self.members[who, server].click(page, label=label)
        self.earned = [each for each in self.earned if each[1] != who]
        self.games = [each for each in self.games if each.who != who]
        self.tries = {key: each for key, each in self.tries.items() if key[2] != who}
        self.star_days, self.seen = (
            {each for each in old if each[0] != who} for old in (self.star_days, self.seen)
        )
        self.hidden -= {who}

    # The screens

    def check_result(self, game, count):
        text, table = shown(game.message), self.table(game.server)
        assert re.findall("[★☆]{3}", text) == [row(count)], text
        self.results.add((game.kind, bool(game.day), count))
        own = next((each for each in table if each[1] == game.who), None)
        if own and (game.day or self.today).isocalendar()[:2] == self.today.isocalendar()[:2]:
            assert f"This week: {own[2]} ★ · #{own[0]} of {len(table)}" in text
            ahead = [(name, total) for _, name, total in table if int(total) > int(own[2]) and game.day]
            assert re.findall(r"Just ahead: (\w+) · (\d+) ★", text) == ahead[-1:]
        else:
            assert "This week" not in text
        if game.day:
            left = [kind for kind in DAILIES if not self.is_done(game.who, kind)]
            onward = [f"next: {kind.lower()}" for kind in left[:1]]
            if game.who not in self.hidden and all(
                self.is_done(game.who, kind, game.day) for kind in DAILIES
            ):
                onward = ["share my day"]
            assert [each.lower() for each in labels(game.message) if " " in each] == onward
            assert ("counts for yesterday" in text) == (game.day != self.today and count > 0)

    async def check(self, who, server):
        table, week, streak = self.table(server), self.week(server, who), self.streak(who)
        assert listed(await self.open(who, server, "leaderboard")) == table

        home = await self.open(who, server, "play")
        assert listed(home) == [
            (rank, "You" if name == who else name, total)
            for index, (rank, name, total) in enumerate(table)
            if index < 3 or name == who
        ]
        today = re.findall(r"([★☆]{3}) ([\w ]+?)( ✓)?$", shown(home), re.MULTILINE)
        assert today == [
            (row(self.best(server, who, self.today, game)), name, " ✓" * self.is_done(who, game))
            for game, name in zip((*DAILIES, OTHER), ON_HOME, strict=True)
        ]
        assert re.findall(r"(\d+) days? in a row", shown(home)) == [str(streak)] * bool(streak)
        assert all(int(total) <= 12 * self.today.isoweekday() for *_, total in listed(home))
        stats = re.findall(
            r"This week: (\d+) ★\nDays in a row: (\d+)", shown(await self.open(who, server, "stats"))
        )
        assert stats == [(str(week), str(streak))] * any(each == who for each, _ in self.star_days)

    def check_challenges(self):
        for key, post in self.posts.items():
            tries = sorted((*each, name) for (*at, name), each in self.tries.items() if tuple(at) == key)
            expected = [(name, str(total)) for _, total, name in tries if name not in self.hidden]
            assert re.findall(r"\*\*#\d+\*\* (\w+) · (\d+)", shown(post)) == expected
            assert labels(post) == ["Try these cards"] * bool(tries)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [pytest.param(1, marks=pytest.mark.database), 2])
async def test_home_the_result_the_table_and_stats_agree_with_a_recount(club, seed):
    walk = Walk(club, seed)
    games = {walk.begin_solitaire: 4, walk.begin_quick_sevens: 4, walk.begin_challenge: 5, walk.play_on: 15}
    games |= {walk.open_daily: 9, walk.play_a_whole_day: 1, walk.play_together: 2, walk.hold_a_night: 1}
    weights = games | {walk.hide: 2, walk.restart: 1, walk.reset: 2, walk.delete: 1}
    await club.env.advance_time(2 * HOUR)
    last_day = walk.today + timedelta(7)
    while walk.today <= last_day:
        for step in [*walk.dice.choices([*weights], [*weights.values()], k=STEPS_BETWEEN_WAITS), walk.wait]:
            # Most play is on one server, so that its table has several people and ties.
            who, [server] = walk.dice.choice(NAMES), walk.dice.choices(SERVERS, [3, 1, 1])
            await step(who, server)
            await club.env.advance_time(60)
            await walk.check(who, server)
            await walk.check(walk.dice.choice(NAMES), walk.dice.choice(SERVERS))
            walk.check_challenges()
    assert {kind for kind, _, _ in walk.results} == {*DAILIES, "Quick", "Challenge", "Table"}
    assert {count for _, _, count in walk.results} >= {1, 2, 3}
