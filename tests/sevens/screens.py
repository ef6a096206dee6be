"""The largest and the most crowded Sevens screens."""

from dataclasses import replace
from datetime import date
from functools import cache
from typing import get_args

from bot.core.model import Place, Player
from bot.delivery.permissions import complaint
from bot.ledger.days import Attempt, DayResult
from bot.ledger.kinds import Standing, TryRecord
from bot.ledger.stars import Outlook, Week
from bot.nights.model import OPEN_NIGHTS, Due, StoredNight
from bot.nights.screens import (
    announcement,
    night_screen,
    question_before_ending,
    question_before_starting,
    which_night,
)
from bot.sevens.model import CHALLENGE, DayView, SheetView, Skill
from bot.sevens.screens import questions
from bot.sevens.screens.panel import panel_screen, seatless_screen
from bot.sevens.screens.reviews import review_screen, sheet_screen
from bot.sevens.screens.table import cards_challenge, ping_screen, table_screen, which_table
from bot.sevens.service.draft import Draft, update_of
from bot.sevens.service.leaving import Prospect
from bot.sevens.service.opening import QUICK_RULES
from bot.sevens.service.reviews import RoundReview
from bot.sevens.store.tables import Table
from engine.sevens import daily
from engine.sevens.coach import Finding, Hint, Review
from engine.sevens.match import views
from engine.sevens.match.clock import with_clock_set
from engine.sevens.match.events import Event
from engine.sevens.match.outcome import Outcome, Reason
from engine.sevens.match.state import Ended, Knock, Lobby, Match, Playing, Scored, Seat, Vote
from engine.sevens.night import commands as night_commands
from engine.sevens.night import course
from engine.sevens.night.state import Weekly
from engine.sevens.rules import Rules, deal_round
from engine.stars import Earned
from tests.engine.sevens.rounds import rewound

PENALTIES = (37, 21, 0, 19, 25, 25, 30)
PLACE, NOW = Place(1, 10**18, "en", 10**18), 1_800_000_000
LONG_HINT = Hint("TC", "keeps-back", "9H", 4)
MISSING = ["view_channel", "send_messages_in_threads", "embed_links", "attach_files"]
AWAY = (Event("timed-out", 1, "TC"),)


def played_out(round):
    while not round.over:
        round = round.play(round.turn, next(iter(round.playable), None))
    return round


@cache
def rounds(seats):
    """The longest of many, and the one that deals the first seat the most tens in a row of buttons."""
    many = [played_out(deal_round("worst", number, Rules(seats))) for number in range(300)]

    def tens(round):
        return max(sum(card[0] == "T" for card in round.dealt[0][start : start + 4]) for start in (0, 4, 8))

    return max(many, key=lambda each: len(each.down)), max(many, key=tens)


def on_turn(round, *, forced):
    """The first time that it is the first seat's turn, with or without a choice."""
    positions = (rewound(round, turn) for turn in range(len(round.history)))
    return next(each for each in positions if each.turn == 0 and (len(each.playable) < 2) == forced)


def with_stars(update):
    stars, outlooks = dict.fromkeys(update.panels, Earned(2, "win-match")), {1: Outlook(Week(27, 12, 25))}
    return update.with_table(replace(update.table, stars=stars, outlooks=outlooks))


class Scene:
    def __init__(self, look, name, seats=4, table_id=12345):
        self.look, self.name, self.seats, self.table_id = look, name, seats, table_id

    def update(self, phase, rounds=2, news=(), auto=None, away=False, knocks=(), rules=None, clock=90):
        seats = tuple(Seat(1 + index, self.name, away=away and index == 1) for index in range(self.seats))
        penalties = (PENALTIES[: self.seats],) * rounds
        match = Match(
            rules or Rules(self.seats), "", "medium", clock, 0, seats, 1, phase, penalties, knocks=knocks
        )
        ratings = dict.fromkeys(match.members, (1000, 1100))
        table = Table(
            with_clock_set(match, NOW), PLACE, news, newcomers=(1,), ratings=ratings, id=self.table_id
        )
        return with_stars(
            update_of(Draft(table, {each: Player(each, auto=auto) for each in match.members}, NOW))
        )

    def quick_end(self):
        seats = (Seat(1, self.name), *[Seat(None, "", level="medium")] * (QUICK_RULES.seats - 1))
        phase, penalties = (
            Ended(Outcome("finished"), rounds(QUICK_RULES.seats)[1]),
            (PENALTIES[: QUICK_RULES.seats],),
        )
        match = Match(QUICK_RULES, "", "medium", 0, 0, seats, 1, phase, penalties * QUICK_RULES.rounds)
        update = update_of(Draft(Table(match, PLACE, is_private=True, id=self.table_id), {1: Player(1)}, NOW))
        return with_stars(update.with_table(replace(update.table, skill=Skill(17, 21, 1))))

    def challenge_end(self):
        update = self.quick_end()
        tries = [Standing(n, n, self.name, TryRecord(score=100 + n, is_helped=n > 3)) for n in (1, 2, 12)]
        outlooks = {1: Outlook(Week(27, 12, 25), best_other=3)}
        return update.with_table(
            replace(update.table, mode=CHALLENGE, challenge=1, tries=tries, outlooks=outlooks)
        )

    def against_ai(self, level):
        seats = (Seat(1, self.name), *[Seat(level=level)] * (self.seats - 1))
        phase = self.after_auto()
        match = Match(Rules(self.seats), "", level, 0, 0, seats, 1, phase, (PENALTIES[: self.seats],) * 2)
        return self.panel(update_of(Draft(Table(match, PLACE, id=self.table_id), {1: Player(1)}, NOW)))

    def panel(self, update, **options):
        return panel_screen(self.look, update.panels[1], **options)

    def panel_after_rematch(self, update):
        panel = update.panels[1]
        return panel_screen(self.look, replace(panel, table=replace(panel.table, has_rematch=True)))

    def after_auto(self):
        """Auto has played the first card of a full hand."""
        whole = rounds(self.seats)[1]
        turn = next(turn for turn, (seat, card) in enumerate(whole.history) if seat == 0 and card)
        own = tuple(each for each in range(turn + 1) if whole.history[each][0] == 0)
        return Playing(replace(rewound(whole, turn + self.seats), by_auto=own))

    def panels(self):
        longest, tens = rounds(self.seats)
        choice, forced = Playing(on_turn(tens, forced=False)), Playing(on_turn(tens, forced=True))
        late = rewound(longest, len(longest.history) - 1)
        knocks = (Knock(99, self.name),)
        own = tuple(turn for turn, (seat, _) in enumerate(late.history) if seat == 0)
        return {
            "first": self.panel(self.update(Playing(rewound(tens, 0)), 0)),
            "first-choice": self.panel(self.update(choice, 0)),
            "first-forced": self.panel(self.update(forced, 0)),
            "first-auto": self.panel(self.update(Playing(replace(late, by_auto=own)), 0, auto="all")),
            "hint": self.panel(self.update(choice), hint=LONG_HINT),
            "more": self.panel(self.update(choice), opened="more"),
            "ask-hint": self.panel(self.update(choice), opened="hint"),
            "dealt": self.panel(
                self.update(Playing(replace(late, by_auto=own)), news=(Event("took-over", 1),))
            ),
            "dealt-auto": self.panel(self.update(Playing(replace(late, by_auto=own)), auto="all")),
            "news": self.panel(self.update(choice, news=AWAY, away=True)),
            "news-auto": self.panel(self.update(self.after_auto(), news=AWAY, auto="all")),
            "first-news-auto": self.panel(self.update(self.after_auto(), 0, AWAY, auto="all")),
            "first-scored": self.panel(self.update(Scored(tens), 1)),
            "vote": self.panel(self.update(Playing(late, Vote(1, 0)), auto="passes")),
            "auto": self.panel(self.update(Playing(replace(late, by_auto=own[-6:])), auto="all")),
            "trouble": self.panel(self.update(choice, 0), trouble=self.look.say("table-unreachable")),
            "permissions": self.panel(self.update(choice), trouble=complaint(self.look, MISSING)),
            "knock": self.panel(self.update(choice, knocks=knocks)),
            "knock-scored": self.panel(self.update(Scored(tens), knocks=knocks)),
            "knock-lobby": self.panel(self.update(Lobby(), 0, knocks=knocks)),
            "lobby": self.panel(self.update(Lobby(), 0)),
            "scored": self.panel(self.update(Scored(tens))),
            "finished": self.panel(self.update(Ended(Outcome("finished"), tens))),
            "against-ai": self.against_ai("medium"),
            "quick-end": self.panel(self.quick_end()),
            "challenge-end": self.panel(self.challenge_end()),
            "rematch": self.panel_after_rematch(self.update(Ended(Outcome("finished"), tens))),
            "lapsed": self.panel(self.update(Ended(Outcome("lapsed", walked_out=(0, 1)), late))),
        }

    def house_panels(self):
        """Under Ristiseiska, with the token out."""
        rules = Rules(self.seats, "ristiseiska")
        many = (played_out(deal_round("worst", number, rules)) for number in range(20))
        whole = next(
            each
            for each in many
            if any(each.house.plays_on([turn]) for turn in each.history[:-1] if turn[0] == 0)
        )
        positions = [rewound(whole, turn) for turn in range(len(whole.history))]
        again = next(each for each in positions if each.turn == 0 and each.house.plays_on(each.history))
        return {
            "house-first": self.panel(self.update(Playing(again), 0, rules=rules)),
            "house-done": self.panel(self.update(Playing(again), rules=rules), hint=Hint(None, "search")),
            "house-scored": self.panel(self.update(Scored(whole), rules=rules)),
        }

    def daily_panels(self):
        longest, tens = rounds(self.seats)
        late = rewound(longest, len(longest.history) - 1)
        own = tuple(turn for turn, (seat, _) in enumerate(late.history) if seat == 0)
        by_auto, day = Playing(replace(late, by_auto=own)), date(2026, 12, 30)
        attempt = Attempt(1, "daily-sevens", date(2026, 12, 31), 1, 1, NOW + 999)
        result, alone = (
            DayView(DayResult(attempt, 12, 11, 64), 20, 10),
            {"rules": daily.RULES, "clock": 0},
        )
        tables = {
            "daily-first": (self.update(Playing(on_turn(tens, forced=False)), 0, **alone), result),
            "daily-auto": (self.update(by_auto, auto="all", **alone), result),
            "daily-end": (self.quick_end(), result),
        }
        return {
            name: panel_screen(
                self.look, replace(update.panels[1], table=replace(update.table, day=day, attempt=result))
            )
            for name, (update, result) in tables.items()
        }

    def others(self):
        look, (longest, tens) = self.look, rounds(self.seats)
        late = rewound(longest, len(longest.history) - 1)
        endings = {reason: Ended(Outcome(reason, walked_out=(1,)), tens) for reason in get_args(Reason)}
        phases = {"lobby": Lobby(), "vote": Playing(late, Vote(1, 0)), "scored": Scored(tens)} | endings
        tables = {
            name: self.update(phase, news=AWAY * (name == "vote")).table for name, phase in phases.items()
        }
        table, choice = tables["scored"], on_turn(tens, forced=False)
        finding = Finding(choice.history, choice.hands[0], choice.playable[0], LONG_HINT, 2.5)
        return {f"table-{name}": table_screen(look, each) for name, each in tables.items()} | {
            "table-first": table_screen(look, self.update(Playing(rewound(tens, 3)), 0).table),
            "table-knock": table_screen(look, self.update(Lobby(), 0, knocks=(Knock(99, self.name),)).table),
            "table-join": table_screen(look, replace(table, match=replace(table.match, has_room=True))),
            "which": which_table(look, [replace(table, id=table.id + each) for each in range(20)], "end"),
            "sheet": sheet_screen(look, SheetView(table, 2, views.scored(tens), may_review=True)),
            "ping": ping_screen(look, table, 1, 2, has_started=True),
            "ask-end": questions.way_out(look, Prospect(table, "end", "cut-short", 1)),
            "review": review_screen(look, RoundReview(table, 2, 0, Review(5, (finding,) * 2), 1)),
        }

    def company(self):
        """The lobby that a host can remove people from, and what guests and latecomers are shown."""
        look, (_, tens) = self.look, rounds(self.seats)
        lobby, admitted = self.update(Lobby(), 0).table, (Knock(99, self.name, answer=True),)
        ended = self.update(Ended(Outcome("finished"), tens), knocks=admitted).table
        waiting = self.update(Scored(tens)).table
        waiting = replace(waiting, match=replace(waiting.match, knocks=admitted, seats_to_come={99: 1}))
        return {
            "lobby-with-remove": table_screen(look, lobby),
            "ask-remove": questions.whom_to_remove(look, lobby),
            "other-lobby": questions.other_lobby(look, lobby, lobby),
            "first-guest": ping_screen(look, lobby, 1),
            "admitted": seatless_screen(look, waiting, 99),
            "admitted-too-late": seatless_screen(look, replace(ended, has_rematch=True), 99),
            "challenge": cards_challenge(
                look,
                self.table_id,
                "medium",
                [Standing(n, n, self.name, TryRecord(score=100 + n)) for n in range(1, 12)],
            ),
        }

    def planned_night(self):
        weekly = Weekly("America/Argentina/Buenos_Aires", 2, 20, 0)
        night = course.open_night(1, 6, "", NOW, starts_at=NOW + 9999, weekly=weekly)
        return replace(night, organiser_name=self.name, zone=weekly.zone)

    def around_a_night(self, people):
        """Its reminder, its result and its questions."""
        look, nights = self.look, self._steps_of_a_night(people)
        sign_up, result = nights["sign-up"], nights["result"]
        everyone = tuple(10**18 + each for each in range(people))
        listed = [replace(sign_up, id=sign_up.id + each) for each in range(OPEN_NIGHTS)]
        return {
            "reminder": announcement(look, Due("reminder", sign_up, everyone, None)),
            "champion": announcement(look, Due("result", result, (), sign_up)),
            "ask-start-night": question_before_starting(look, sign_up),
            "ask-end-sign-up": question_before_ending(look, sign_up, 1),
            "ask-end-night": question_before_ending(look, nights["first"], 1),
            "which-night": which_night(look, listed, "end"),
        }

    def nights(self, people):
        """At every step of the longest night."""
        steps = self._steps_of_a_night(people)
        return {f"night-{name}": night_screen(self.look, stored) for name, stored in steps.items()}

    def _steps_of_a_night(self, people):
        night, steps, threads = self.planned_night(), {}, dict.fromkeys(range(people // 4), 10**18)

        def step(name, *commands, now=NOW):
            nonlocal night
            for command in commands:
                night, _ = course.apply(night, command, now)
            steps[name] = StoredNight(night, PLACE, (), threads, id=self.table_id)

        def done(number, table):
            seats = range(max(4, len(table)))
            return night_commands.TableDone(
                number, tuple(7 * seat + number for seat in seats), tuple(seats[:-1])
            )

        step("sign-up", *(night_commands.Join(1 + each, self.name) for each in range(people)))
        step("first", night_commands.Start(1))
        while night.is_open:
            step(
                "break" if len(night.scores) < 5 else "result",
                *(done(*each) for each in enumerate(night.phase.tables)),
            )
            if night.is_open:
                rejoining = (night_commands.Join(each.player, each.name) for each in night.entrants[:-1])
                step("later", *rejoining, night_commands.Tick(), now=night.phase.until)
        return steps
