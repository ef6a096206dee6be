"""The pure match, driven by every command in any order."""

from collections import Counter
from copy import deepcopy
from dataclasses import fields, is_dataclass, replace
from typing import get_args

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from engine.cards import DECK
from engine.errors import IllegalMove
from engine.sevens.match import clock, counting, course, knocking, machines, undo, views
from engine.sevens.match import commands as match_commands
from engine.sevens.match.events import Kind
from engine.sevens.match.state import Ended, Lobby, Playing, Scored, Seat
from engine.sevens.night.seating import rules_for
from engine.sevens.ratings import NEW_RATING, shown
from engine.sevens.rules import Rules, points

SEED = "the-secret-seed"
PLAYERS, SEATS = st.integers(1, 6), st.integers(0, 6)
RULES = st.sampled_from(
    [
        Rules(),
        Rules(target=25),
        Rules(5, "hearts", None, 2),
        Rules(3, "ristiseiska", 60),
        Rules(7, target=30),
        replace(rules_for(4), rounds=2),
    ]
)
SPANS = st.sampled_from([1, 30, 200, 2 * clock.DAY])


def words_in(value):
    """Every string at any depth, also in the fields that repr leaves out."""
    if isinstance(value, str | Rules):
        return {value}
    parts = [getattr(value, each.name) for each in fields(value)] if is_dataclass(value) else value
    return set().union(*map(words_in, parts)) if isinstance(parts, list | tuple) else set()


def paid_for(round, house_rules):
    if house_rules != "ristiseiska":
        return tuple(sum(map(points, hand)) for hand in round.hands)
    holder = round.house.token_holder(round.history)
    return tuple(
        sum(2 + "23456789TJQKA".index(card[0]) for card in hand) + 25 * (seat == holder)
        for seat, hand in enumerate(round.hands)
    )


class Table(RuleBasedStateMachine):
    accepted, happened = Counter(), Counter()

    @initialize(
        rules=RULES,
        people=st.integers(1, 4),
        seconds=st.sampled_from([0, 90, 90, clock.DAY]),
        in_lobby=st.booleans(),
    )
    def open(self, rules, people, seconds, in_lobby):
        seats = [Seat(player, f"Player {player}") for player in range(1, min(people, rules.seats) + 1)]
        make = course.open_lobby if in_lobby and rules.has_host else course.start_match
        seconds = 60 if not rules.pauses else seconds
        self.now, self.scores, self.endings, self.leavers, self.removed = 0, [], 0, set(), set()
        self.match = make(seats, rules, SEED, self.now, level="easy", turn_seconds=seconds)
        if people % 2 == 0:
            self.join(people + 1)
            self.start(1)
        elif people == 3 and isinstance(self.match.phase, Lobby):
            self.remove(0, 6, joins_first=True)

    def apply(self, command):
        before, copy = self.match, deepcopy(self.match)
        try:
            self.match, events = course.apply(before, command, self.now)
        except IllegalMove:
            events = None
        assert before == copy
        if events is None:
            return False
        self.accepted[type(command)] += 1
        self.happened.update(event.kind for event in events)
        on_the_table = set().union(*(each.round.down for each in (before, self.match) if each.round))
        assert words_in(events) & set(DECK) <= on_the_table
        assert self.match.step >= before.step
        self.leavers |= {each.player for each in self.match.seats if each.has_left and not each.taken_from}
        self.leavers &= self.match.members
        for event in events:
            self.endings += event.kind == "ended"
            if event.kind == "round-scored":
                self.scores.append(paid_for(self.match.round, self.match.rules.house_rules))
        return True

    @rule(player=PLAYERS)
    def join(self, player):
        self.apply(match_commands.Join(player, f"Player {player}"))

    @rule(player=PLAYERS, agrees=st.sampled_from([True, True, False]))
    def ask_for_a_seat(self, player, agrees):
        self.join(player)
        self.apply(match_commands.AnswerKnock(self.match.seat_of(self.match.host) or 0, player, agrees))

    @rule(player=PLAYERS, asks_first=st.booleans(), answer=st.sampled_from([None, True, False]))
    def withdraw(self, player, asks_first, answer):
        if asks_first:
            self.join(player)
        if answer is not None:
            self.apply(match_commands.AnswerKnock(self.match.seat_of(self.match.host) or 0, player, answer))
        before = self.match
        waits = any(each.player == player and each.answer is not False for each in before.knocks)
        assert self.apply(match_commands.Withdraw(player)) == (waits and before.is_open)
        if waits and before.is_open:
            assert self.match.knocks == tuple(each for each in before.knocks if each.player != player)
            assert self.match.seats == before.seats

    @rule(seat=st.sampled_from([0, 0, 1, 6]), player=PLAYERS, joins_first=st.booleans())
    def remove(self, seat, player, joins_first):
        if joins_first:
            self.join(player)
        match = self.match
        is_allowed = (
            isinstance(match.phase, Lobby)
            and match.seat_of(match.host) == seat
            and match.seat_of(player) not in (None, seat)
        )
        assert self.apply(match_commands.Remove(seat, player)) == is_allowed
        if is_allowed:
            self.removed.add(player)
            assert not self.apply(match_commands.Join(player, "Back again"))

    @precondition(lambda self: isinstance(self.match.phase, Playing))
    @rule(leaver=SEATS, player=PLAYERS)
    def change_hands(self, leaver, player):
        if self.match.people > 1:
            self.apply(match_commands.Leave(leaver))
        self.ask_for_a_seat(player, agrees=True)
        self.play_on(100, "off")
        self.deal()

    @rule(player=PLAYERS)
    def start(self, player):
        self.apply(match_commands.Start(player))

    @rule(
        seat=SEATS, card=st.sampled_from([None, *DECK]), by=st.sampled_from(get_args(match_commands.Chooser))
    )
    def play_anything(self, seat, card, by):
        self.apply(match_commands.Play(seat, card, by))

    @precondition(lambda self: isinstance(self.match.phase, Playing))
    @rule(turns=st.sampled_from([3, 1, 6, 70]), auto=st.sampled_from(get_args(machines.Auto)))
    def play_on(self, turns, auto):
        for _ in range(turns):
            match = self.match
            if not isinstance(match.phase, Playing) or match.paused:
                break
            if due := machines.next_turn(match, dict.fromkeys(match.members, auto), {}):
                assert self.apply(due)
            elif match.seats[match.round.turn].active:
                assert self.apply(
                    match_commands.Play(match.round.turn, next(iter(match.round.playable), None))
                )

    @precondition(lambda self: isinstance(self.match.phase, Playing))
    @rule(
        skips_forced=st.booleans(), answers=st.lists(st.tuples(st.integers(0, 3), st.booleans()), max_size=3)
    )
    def play_and_ask_to_undo(self, skips_forced, answers):
        self.play_on(2, "off")
        for seat in range(self.match.rules.seats):
            self.apply(match_commands.AskUndo(seat, skips_forced))
        for seat, agrees in answers:
            self.apply(match_commands.AnswerUndo(seat, agrees))

    @rule(seat=SEATS)
    def attend(self, seat):
        self.apply(match_commands.Attend(seat, "A new name"))

    @rule()
    def deal(self):
        was_scored = isinstance(self.match.phase, Scored)
        assert self.apply(match_commands.Deal()) == was_scored

    @rule(seat=SEATS)
    def hint(self, seat):
        self.apply(match_commands.TakeHint(self.match.round.turn if self.match.round and seat % 2 else seat))

    @precondition(lambda self: undo.voters(self.match))
    @rule(data=st.data(), agrees=st.booleans())
    def vote(self, data, agrees):
        seats = [*undo.voters(self.match), self.match.phase.vote.seat]
        self.apply(match_commands.AnswerUndo(data.draw(st.sampled_from(seats)), agrees))

    @rule(seat=SEATS, player=PLAYERS, is_manager=st.booleans(), way=st.integers(0, 5))
    def go(self, seat, player, is_manager, way):
        ways = [
            match_commands.Leave(seat),
            match_commands.End(player, is_manager),
            match_commands.Forget(player),
            match_commands.AnswerUndo(seat, True),
        ]
        if way < len(ways) and self.apply(ways[way]) and way == 2:
            assert player not in {*self.match.known, self.match.host}
            self.removed.discard(player)

    @precondition(lambda self: self.match.is_open and self.match.step > 20)
    @rule()
    def end_its_night(self):
        self.apply(match_commands.NightOver())

    @rule(seconds=SPANS)
    def wait(self, seconds):
        self.now += seconds
        self.tick()

    @precondition(lambda self: self.match.is_open and self.match.clock.wait != "anyone")
    @rule(times=st.integers(1, 12))
    def let_it_run_out(self, times):
        for _ in range(times):
            if self.match.is_open and self.match.clock.wait != "anyone":
                self.now = max(self.now, clock.wake_at(self.match))
                self.tick()
                if isinstance(due := machines.next_turn(self.match, {}, {}), match_commands.Play):
                    assert self.apply(due)

    def tick(self):
        assert self.apply(match_commands.Tick())
        if self.match.is_open and clock.wake_at(self.match) <= self.now:
            # Only a wait that a vote interrupted can be due again at once.
            assert self.apply(match_commands.Tick())
        assert not self.match.is_open or clock.wake_at(self.match) > self.now

    @precondition(lambda self: self.match.is_open)
    @rule(seconds=SPANS, afresh=st.booleans())
    def outage(self, seconds, afresh):
        began, left, staller = (
            self.now,
            clock.deadline(self.match) - self.now,
            clock.staller(self.match, self.now),
        )
        self.now += seconds
        assert self.apply(outage := match_commands.Outage(began, self.now, afresh))
        now_left = clock.deadline(self.match) - self.now
        assert now_left >= left if afresh else now_left == left
        assert clock.staller(self.match, self.now) == staller
        assert course.apply(self.match, outage, self.now)[0] is self.match

    @invariant()
    def an_open_match_has_a_deadline_and_a_host_and_an_ended_one_has_ended_once(self):
        match = self.match
        assert (
            (clock.deadline(match) is not None) == match.is_open == (self.endings == 0) == (self.endings != 1)
        )
        if match.is_open:
            assert clock.wake_at(match) <= clock.deadline(match) <= self.now + clock.LAPSE_DAYS * clock.DAY
            assert match.seat_of(match.host) is not None
            assert match.clock.wait != "undo" or undo.voters(match) or match.paused

    @invariant()
    def nobody_has_two_seats_and_there_is_one_for_everyone_who_was_promised_it(self):
        match = self.match
        players = [seat.player for seat in match.seats if seat.player]
        assert len(players) == len(set(players))
        assert not any(match.seat_of(each.player) is not None for each in match.knocks)
        assert knocking.room(match) >= 0
        assert match.host is None or match.host in match.known

    @invariant()
    def whoever_was_removed_stays_out(self):
        assert not self.removed & {*self.match.members, *(each.player for each in self.match.knocks)}

    @invariant()
    def no_card_is_lost_and_the_totals_add_up(self):
        match = self.match
        if round := match.round:
            played = [card for _, card in round.history if card]
            assert sorted([*played, *sum(round.hands, ())]) == sorted(DECK)
            assert len(match.seats) == match.rules.seats
        assert list(match.penalties) == self.scores
        assert match.totals == tuple(
            sum(row[seat] for row in self.scores) for seat in range(len(match.seats))
        )

    @invariant()
    def no_view_holds_another_seats_card(self):
        match = self.match
        hands = match.round.hands if match.round and not match.round.over else [()] * len(match.seats)
        assert not words_in(views.public(match)) & {SEED, *sum(hands, ())}
        for seat, own in enumerate(hands):
            assert words_in(views.hand(match, seat)) & {SEED, *sum(hands, ())} <= set(own)

    @invariant()
    def only_a_match_played_through_raises_a_rating(self):
        match = self.match
        if isinstance(match.phase, Ended) and match.round:
            outcome = match.phase.outcome
            results = counting.results(match, dict.fromkeys(range(len(match.seats)), NEW_RATING))
            for player, result in results.items():
                seat, change = match.stakes[player][1], shown(result.rating) - shown(NEW_RATING)
                assert not seat.taken_from
                assert change <= 0 or (outcome.reason == "finished" and seat.present and not seat.assisted)
            for player in self.leavers & match.members if match.rules.rated else ():
                assert shown(results[player].rating) < shown(NEW_RATING)


@pytest.mark.slow
def test_any_commands_in_any_order():
    run_state_machine_as_test(Table, settings=settings(max_examples=200, stateful_step_count=40))
    assert set(Table.accepted) == set(get_args(match_commands.Command))
    # Hypothesis draws on the constants of whatever is imported, so the rarest events come and go.
    assert len(set(get_args(Kind)) - set(Table.happened)) <= 2


def test_a_match_is_made_from_seats_and_rules_alone():
    match = course.start_match([Seat(1, "Ann")], Rules(5, "hearts", None, rounds=5), SEED, now=0)
    extra_cards = Counter()
    while match.is_open:
        round = match.round
        if round.over:
            match, _ = course.apply(match, match_commands.Deal(), 0)
            continue
        if not round.history:
            assert round.playable == ["7H"]
            extra_cards.update(seat for seat, hand in enumerate(round.dealt) if len(hand) == 11)
        turn = machines.next_turn(match, {}, {}) or match_commands.Play(0, next(iter(round.playable), None))
        match, _ = course.apply(match, turn, 0)
    assert (len(match.penalties), match.phase.outcome.reason) == (5, "finished")
    assert extra_cards == dict.fromkeys(range(5), 2)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"seats": 2}, "3 to 7"),
        ({"house_rules": "bridge"}, "unknown rules"),
        ({"rounds": 3}, "either"),
        ({"target": 0}, "from 1"),
    ],
)
def test_rules_that_make_no_sense_are_refused(rules, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**rules)
