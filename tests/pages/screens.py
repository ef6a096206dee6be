"""Every menu screen by name, with as much on it as it can hold."""

from dataclasses import replace
from datetime import date

from bot.core import controls
from bot.core.model import Player
from bot.core.presses import menu_press
from bot.core.settings import AUTOS
from bot.ledger.days import Streak
from bot.ledger.kinds import (
    DailyRecord,
    DaysRecord,
    NightsRecord,
    PuzzlesRecord,
    Rivalry,
    SeahavenRecord,
    SevensDaysRecord,
    SevensRecord,
    Standing,
    StarsDayRecord,
    StarsRecord,
)
from bot.ledger.stars import Day
from bot.pages.screens import home
from bot.pages.screens.help import help_screen
from bot.pages.screens.history import history_screen
from bot.pages.screens.home import home_screen, post_screen, setting_screen
from bot.pages.screens.leaderboards import (
    leaderboard_screen,
    reset_player_question,
    reset_question,
    shared_leaderboard,
)
from bot.pages.screens.stats import shared_stats, stats_screen
from bot.pages.service.daily_posts import Post
from bot.pages.service.history import Edge, History, Played
from bot.pages.service.home import Home
from bot.pages.service.leaderboards import PAGE_SIZE, Page, Ranking, Reader
from bot.pages.service.stats import Stats
from bot.pages.store.daily_posts import Subscription
from bot.sevens.model import NightTable
from engine.seahaven.deals import deal
from engine.seahaven.game.modes import Daily, Ladder, Numbered, Practice
from engine.seahaven.variants import VARIANTS
from engine.sevens.night.state import Placing
from engine.sevens.ratings import Rating
from tests.engine.seahaven.positions import board
from tests.seahaven.screens import changed, game_at

NAMES = ("Alexandra Montgomery",) * 10
DAY = date(2026, 12, 24)
WEEK = [Standing(n, n, NAMES[n], StarsRecord(stars=80 - n)) for n in range(1, 6)]
TODAY = StarsDayRecord(by_game={"daily": 2, "daily-puzzles": 3, "other": 1})
BEST = [Standing(n, n, NAMES[n], DailyRecord(won=True, moves=40 + n, seconds=400)) for n in (1, 2, 3)]


def help_pages(look):
    """Those that buttons lead to from the first."""
    pages, waiting = {}, [""]
    while waiting:
        name = waiting.pop()
        pages[name] = help_screen(look, name, "https://example.org/privacy")
        presses = [button.press for row in pages[name].rows for button in row]
        waiting += {press.argument for press in presses if press.action == "help"} - pages.keys()
    return pages


def menu_screens(look):
    question = look.say("confirm-delete")
    return {
        **_home(look),
        "home greeting": home_screen(look, is_greeting=True),
        **{f"help {name}": screen for name, screen in help_pages(look).items()},
        **{
            f"settings {auto}": home.settings_screen(look, Player(1, auto=auto, hidden=auto == "all"))
            for auto in (None, *AUTOS)
        },
        "privacy": home.privacy_screen(look, None),
        "delete": controls.confirmation(look, question, "button-confirm-delete", menu_press("delete")),
        "reset sevens": reset_question(look, Ranking("sevens"), ignores_rules=True),
        "reset seahaven": reset_question(look, Ranking("seahaven", "classic")),
        "reset daily": reset_question(look, Ranking("daily")),
        "reset player": reset_player_question(look, Ranking("seahaven", "classic"), 1 << 62, NAMES[0]),
        "reset player everywhere": reset_player_question(look, None, 1 << 62, NAMES[0]),
        **_leaderboards(look),
        **_statistics(look),
        **_history(look),
        **_daily_post(look),
    }


def _home(look):
    done = Day(DAY, TODAY, ["daily", "daily-sevens", "daily-puzzles"], True, True)
    full = Home(game_at(board()), done, Streak(123, 123), WEEK[:3], replace(WEEK[4], rank=12))
    new = replace(
        full, today=Day(DAY, StarsDayRecord()), streak=Streak(), own=Standing(0, 9, "", StarsRecord())
    )
    return {
        "home": home_screen(look, full),
        "home in a new week": home_screen(look, replace(full, own=new.own, winners=WEEK[:3])),
        "home newcomer": home_screen(look, new),
        "more": home.more_screen(look, is_on_a_server=True),
        "dailies": home.dailies_screen(look, replace(done, done=["daily"])),
        "dailies done": home.dailies_screen(look, done),
        "day shared": home.shared_day(look, done, NAMES[0]),
    }


def _sevens_record(place):
    is_rated = place < 8
    rating = Rating(30 - place if is_rated else 25, 3)
    return SevensRecord(
        rating=rating, matches=24, wins=12 - place, rounds=90, penalty=1111, is_rated=is_rated
    )


def _daily_record(place):
    return DailyRecord(won=place < 9, gave_up=place >= 9, assisted=place > 6, moves=40 + place, seconds=400)


def _history(look):
    game = game_at(board(), finished_at=1.8e9, moves=44)
    match = Played(id=1234, number=1234, started_at=1.7e9, rounds=3, place=2, seats=4, total=57, part="whole")
    entries = [
        changed(game, id=1, mode=Daily(str(DAY)), moves_made=47, par=38),
        replace(match, at_night=NightTable(7, 1, 2, 6, 0)),
        changed(game, id=2, par=38, assisted=True),
        changed(game, id=3, mode=Practice(str(DAY)), position=deal(1)),
        changed(game, id=4, position=deal(1, VARIANTS["classic"]), finished_at=None),
        replace(match, id=1200, part="ai-played"),
        replace(match, id=1100, part="took-over"),
        changed(game, id=5, mode=Numbered(7)),
    ]
    nights = {7: (Placing(12, 1, (33,), True, 33), 64)}
    return {
        "history": history_screen(look, History(entries[:5], None, Edge(5, 1100), nights)),
        "history older": history_screen(look, History(entries[3:], Edge(5, 1100), None)),
        "history empty": history_screen(look, History([], None, None)),
    }


def _daily_post(look):
    to = Subscription(1, 1, look.language, 1.8e9, hour=18, zone="America/Argentina/Buenos_Aires")
    return {
        "daily post": post_screen(
            Post(to, DAY, WEEK, [replace(row, record=TODAY) for row in WEEK[:3]], WEEK[:3], True)
        ),
        "daily post setting": setting_screen(look, to, 0),
    }


def _leaderboards(look):
    def page(ranking, record_at):
        rows = [Standing(n, n, name, record_at(n)) for n, name in enumerate(NAMES[:PAGE_SIZE], 1)]
        reader = Reader(11, record_at(11), 11)
        return Page(ranking, 0, 2, rows, reader)

    pages = {
        "week": page(Ranking("stars", period="week"), lambda n: StarsRecord(stars=80 - n)),
        "stars": page(Ranking("stars"), lambda n: StarsRecord(stars=8000 - n)),
        "sevens": page(Ranking("sevens", period="month"), _sevens_record),
        "seahaven": replace(
            page(Ranking("seahaven", "classic"), lambda n: SeahavenRecord(won=14 - n, won_unassisted=12 - n)),
            next_rules="relaxed",
        ),
        "today": page(
            Ranking("daily", period="today"),
            _daily_record,
        ),
        "daily": page(
            Ranking("daily", period="week"),
            lambda n: DaysRecord(
                won=7 - n // 2, won_unassisted=7 - n // 2 - n % 2, over_par=9 * n, given_up=n % 3 // 2
            ),
        ),
        "yesterday": replace(page(Ranking("daily", period="yesterday"), _daily_record), day=DAY),
        "month": page(Ranking("daily", period="month"), lambda n: DaysRecord(won=n % 2, given_up=1)),
        "morning": Page(
            Ranking("daily", period="today"),
            0,
            1,
            [],
            Reader(1, DailyRecord()),
            DAY,
            BEST,
        ),
        "nights": page(
            Ranking("nights"), lambda n: NightsRecord(played=52, won=14 - n // 3, points=4000 - 67 * n)
        ),
        "empty": Page(Ranking("daily", period="today"), 0, 1, [], Reader(1, DailyRecord())),
    }
    return {
        **{f"leaderboard {name}": leaderboard_screen(look, each) for name, each in pages.items()},
        "leaderboard after sharing": leaderboard_screen(
            look, pages["daily"], is_shared=True, ignores_rules=True
        ),
        "leaderboard shared": shared_leaderboard(look, pages["sevens"], "Bo"),
    }


def _statistics(look):
    deals = SeahavenRecord(
        played=9, won=5, won_unassisted=4, fewest_moves=31, fewest_seconds=252, run=1, best_run=3
    )
    full = Stats(
        user_id=1 << 62,
        name="Ann",
        others={
            "nights": NightsRecord(played=3, won=1, points=217),
            "daily-sevens": SevensDaysRecord(finished=30, over_best=400),
            "daily-puzzles": PuzzlesRecord(days=30, clean=70),
        },
        may_be_shared=True,
        rivalry=Rivalry(3, 1, 1),
        is_reader_hidden=False,
        sevens=_sevens_record(1).model_copy(update={"short_matches": 120, "short_wins": 45}),
        ratings=[1000 + 7 * number + number % 3 * 9 for number in range(24)],
        week_stars=84,
        star_streak=Streak(123, 123),
        ladder=Ladder(level=9, solved=1234),
        best_sevens_streak=12,
        seahaven=dict.fromkeys(VARIANTS, deals),
        streak=Streak(2, 3, 6, 8, 1, 1, 3),
        over_par=[14, 9, 11, 6, 8, 3, 0, 5, 2],
        is_on_a_server=True,
        is_hidden=False,
    )
    walked_out = replace(
        full,
        sevens=SevensRecord(rating=Rating(23, 3)),
        seahaven={},
        over_par=[],
        streak=Streak(0, 0, 0, 0),
        is_hidden=True,
        may_be_shared=False,
        rivalry=None,
    )
    return {
        "stats": stats_screen(look, full),
        "stats solitaire": stats_screen(look, full, 1, is_shared=True),
        "stats other rules": stats_screen(look, full, 2),
        "stats shared": shared_stats(look, full, "Bo"),
        "stats solitaire alone": stats_screen(
            look, replace(full, others={}, sevens=SevensRecord(), rivalry=None)
        ),
        "stats with a chart": stats_screen(look, replace(full, others={}, rivalry=None)),
        "stats walk-out": stats_screen(look, walked_out),
    }
