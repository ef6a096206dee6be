"""Every menu screen by name, with as much on it as it can hold."""

from dataclasses import replace

from bot.services.leaderboards import PAGE_SIZE, Page, Reader, Stats
from bot.services.seahaven.daily import Streak
from bot.services.settings import AUTOS
from bot.storage.preferences import Player
from bot.storage.standings import DailyRecord, SeahavenRecord, SevensRecord, Standing
from bot.ui import menus
from bot.ui.help import help_screen
from bot.ui.leaderboards import leaderboard_screen, reset_question
from bot.ui.screen import menu_press
from bot.ui.stats import stats_screen
from engine.sevens.ratings import Rating

NAMES = ("Ann", "Bo", "Cyrus the Great", "Di", "Ed", "Frederikke", "Gus", "Hanna", "Ib", "Jo")


def help_pages(look):
    """Those that buttons lead to from the first."""
    pages, waiting = {}, [""]
    while waiting:
        name = waiting.pop()
        pages[name] = help_screen(look, name)
        presses = [button.press for row in pages[name].rows for button in row]
        waiting += {press.argument for press in presses if press.action == "help"} - pages.keys()
    return pages


def menu_screens(look):
    question = look.say("confirm-delete")
    return {
        **{f"help {name}": screen for name, screen in help_pages(look).items()},
        **{
            f"settings {auto}": menus.settings_screen(look, Player(1, auto=auto, hidden=auto == "all"))
            for auto in AUTOS
        },
        "privacy": menus.privacy_screen(look),
        "delete": menus.confirmation(look, question, "button-confirm-delete", menu_press("delete")),
        "reset sevens": reset_question(look, "sevens", "freecell", ["rules"]),
        "reset seahaven": reset_question(look, "seahaven", "classic"),
        "reset daily": reset_question(look, "daily", "standard"),
        **_leaderboards(look),
        **_statistics(look),
    }


def _sevens_record(place):
    is_rated = place < 8
    rating = Rating(30 - place if is_rated else 25, 3)
    return SevensRecord(
        rating=rating, matches=24, wins=12 - place, rounds=90, penalty=1111, is_rated=is_rated
    )


def _leaderboards(look):
    def screen(game, scope, record_at, unused):
        rows = [Standing(n, n, name, record_at(n)) for n, name in enumerate(NAMES[:PAGE_SIZE], 1)]
        reader = Reader(11, record_at(11), 11, has_results_elsewhere=game == "seahaven")
        return leaderboard_screen(look, Page(game, scope, 0, 2, rows, reader), unused)

    newcomer = Reader(1, DailyRecord(), daily_absence="unplayed")
    return {
        "leaderboard sevens": screen("sevens", "month", _sevens_record, []),
        "leaderboard seahaven": screen(
            "seahaven", "classic", lambda n: SeahavenRecord(won=14 - n, won_unassisted=12 - n), ["period"]
        ),
        "leaderboard daily": screen(
            "daily", "all", lambda n: DailyRecord(won=True, assisted=n > 8, moves=40 + n, seconds=400), []
        ),
        "leaderboard empty": leaderboard_screen(look, Page("daily", "all", 0, 1, [], newcomer)),
    }


def _statistics(look):
    full = Stats(
        sevens=_sevens_record(1),
        ratings=[1000 + 7 * number + number % 3 * 9 for number in range(24)],
        has_sat_at_a_table=True,
        seahaven={"standard": SeahavenRecord(played=9, won=5, won_unassisted=4)},
        streak=Streak(1, 3, 6, 8),
        days_won_with_help=1,
        is_on_a_server=True,
        is_hidden=False,
        has_results_elsewhere=True,
    )
    walked_out = replace(
        full,
        sevens=SevensRecord(rating=Rating(23, 3)),
        seahaven={},
        streak=Streak(0, 0, 0, 0),
        is_hidden=True,
    )
    return {"stats": stats_screen(look, full, "Ann"), "stats walk-out": stats_screen(look, walked_out, "Ann")}
