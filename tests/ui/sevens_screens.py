"""The largest and the most crowded Sevens screens."""

from dataclasses import replace
from functools import cache
from typing import get_args

from bot.services.app import Press
from bot.services.sevens.draft import Draft
from bot.services.sevens.leaving import Prospect
from bot.services.sevens.updates import update_of
from bot.services.sevens.views import SheetView
from bot.storage.place import Place
from bot.storage.preferences import Player
from bot.storage.table import Table
from bot.ui.panel import panel_screen
from bot.ui.sevens import questions
from bot.ui.sevens.looking_back import sheet_screen
from bot.ui.table import ping_screen, table_screen, which_table
from engine.sevens.coach import Hint
from engine.sevens.match import views
from engine.sevens.match.clock import wound
from engine.sevens.match.events import Event
from engine.sevens.match.outcome import Outcome, Reason
from engine.sevens.match.state import Ended, Lobby, Match, Playing, Scored, Seat, Vote
from engine.sevens.rules import Rules, deal_round
from tests.engine.sevens.rounds import rewound

ROUNDS = ((37, 21, 0, 19),) * 2
LONG_HINT = Hint("TC", "keeps-back", "9H", 4)
AWAY = (Event("host-changed", 2), Event("timed-out", 1, "TC"), Event("went-away", 1))


def played_out(round):
    while not round.over:
        round = round.play(round.turn, next(iter(round.playable), None))
    return round


@cache
def rounds():
    """The longest of many, and the one that deals the first seat the most tens in a row of buttons."""
    many = [played_out(deal_round("worst", number)) for number in range(300)]

    def tens(round):
        return max(sum(card[0] == "T" for card in round.dealt[0][start : start + 4]) for start in (0, 4, 8))

    return max(many, key=lambda each: len(each.down)), max(many, key=tens)


def on_turn(round, *, forced):
    """The first time that it is the first seat's turn, with or without a choice."""
    positions = (rewound(round, turn) for turn in range(len(round.history)))
    return next(each for each in positions if each.turn == 0 and (len(each.playable) < 2) == forced)


class Scene:
    def __init__(self, look, name, table_id=12345):
        self.look, self.name, self.table_id = look, name, table_id

    def update(self, phase, penalties=ROUNDS, news=(), auto=None, away=False):
        seats = tuple(Seat(1 + index, self.name, away=away and index == 1) for index in range(4))
        match = Match(Rules(), "", "medium", 90, 0, seats, 1, phase, penalties)
        ratings = dict.fromkeys(match.members, (1000, 1100))
        place, now = Place(1, 10**18, "en", 10**18), 1_800_000_000
        table = Table(wound(match, now), place, news, newcomers=(1,), ratings=ratings, id=self.table_id)
        return update_of(Draft(table, {each: Player(each, auto=auto) for each in match.members}, now))

    def panel(self, update, **options):
        return panel_screen(self.look, update.panels[1], **options)

    def panels(self):
        longest, tens = rounds()
        choice, forced = Playing(on_turn(tens, forced=False)), Playing(on_turn(tens, forced=True))
        late = rewound(longest, len(longest.history) - 1)
        own = tuple(turn for turn, (seat, _) in enumerate(late.history) if seat == 0)
        return {
            "first": self.panel(self.update(Playing(rewound(tens, 0)), ())),
            "first-choice": self.panel(self.update(choice, ())),
            "first-forced": self.panel(self.update(forced, ())),
            "hint": self.panel(self.update(choice), hint=LONG_HINT),
            "more": self.panel(self.update(choice), shows_more=True),
            "news": self.panel(self.update(choice, news=AWAY, away=True)),
            "vote": self.panel(self.update(Playing(late, Vote(1, 0)), auto="passes")),
            "auto": self.panel(self.update(Playing(replace(late, by_auto=own[-6:])), auto="all")),
            "trouble": self.panel(self.update(choice, ()), trouble=self.look.say("table-unreachable")),
            "lobby": self.panel(self.update(Lobby(), ())),
            "scored": self.panel(self.update(Scored(tens))),
            "finished": self.panel(self.update(Ended(Outcome("finished"), tens))),
            "lapsed": self.panel(self.update(Ended(Outcome("lapsed", walked_out=(0, 1)), late))),
        }

    def others(self):
        look, (longest, tens) = self.look, rounds()
        late = rewound(longest, len(longest.history) - 1)
        endings = {reason: Ended(Outcome(reason, walked_out=(1,)), tens) for reason in get_args(Reason)}
        phases = {"lobby": Lobby(), "vote": Playing(late, Vote(1, 0)), "scored": Scored(tens)} | endings
        tables = {
            name: self.update(phase, news=AWAY * (name == "vote")).table for name, phase in phases.items()
        }
        table = tables["scored"]
        return {f"table-{name}": table_screen(look, each) for name, each in tables.items()} | {
            "table-first": table_screen(look, self.update(Playing(rewound(tens, 3)), ()).table),
            "which": which_table(look, [replace(table, id=table.id + each) for each in range(20)], "end"),
            "sheet": sheet_screen(look, SheetView(table, 2, views.scored(tens), may_review=True)),
            "ping": ping_screen(look, table, 1, 2, has_started=True),
            "ask-end": questions.way_out(look, Prospect(table, "end", "cut-short", 1)),
            "ask-hint": questions.help_at_a_cost(look, Press("sv", table.id, 1, "hint")),
        }
