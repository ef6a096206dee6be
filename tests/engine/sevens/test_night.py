"""The pure night, driven by every command in any order, and the rules of its seating and scores."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace
from fractions import Fraction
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

from engine.errors import IllegalMove
from engine.sevens.night import commands as night_commands
from engine.sevens.night import course, scoring, seating
from engine.sevens.night.state import MOST_PEOPLE, Break, Over, Reason, SignUp, Stage, Weekly
from engine.sevens.rules import TABLE_SIZES

ORGANISER, PLAYERS = 1, st.integers(1, 14)
FRIDAY = Weekly("UTC", 4, 20, 0)


def signed_up(people, stages=2, **options):
    night = course.open_night(ORGANISER, stages, "seed", 0, **options)
    for player in range(1, people + 1):
        night, _ = course.apply(night, night_commands.Join(player, f"Player {player}"), 0)
    return night


def after(night, *commands, now=0):
    for command in commands:
        night, _ = course.apply(night, command, now)
    return night


def champions(night):
    return {each.player for each in scoring.result(night).placings if each.is_champion}


class StoredNight(RuleBasedStateMachine):
    accepted, happened, reasons = Counter(), Counter(), Counter()

    @initialize(
        people=st.sampled_from([0, 2, 5, 9, 11]),
        stages=st.integers(1, 3),
        at=st.sampled_from([None, None, 500, course.REMINDER_SECONDS + 500]),
        weekly=st.sampled_from([None, FRIDAY]),
    )
    def open(self, people, stages, at, weekly):
        self.night = signed_up(people, stages, starts_at=at, weekly=at and weekly)
        self.now, self.seatings, self.reminders, self.endings = 0, 0, 0, 0
        self.result, self.forgotten = None, set()

    def apply(self, command):
        before, copy = self.night, deepcopy(self.night)
        try:
            self.night, events = course.apply(before, command, self.now)
        except IllegalMove:
            events = None
        assert before == copy
        if events is None:
            return False
        self.accepted[type(command)] += 1
        self.happened.update(events)
        self.reminders += "reminded" in events
        if "ended" in events:
            self.endings, self.result = self.endings + 1, self.night.phase.result
        if "seated" in events:
            self.seatings += 1
            tables = self.night.phase.tables
            assert sorted(sum(tables, ())) == sorted(each.player for each in before.entrants if each.is_in)
            assert all(2 <= len(table) <= TABLE_SIZES[-1] for table in tables)
        return True

    @rule(player=PLAYERS, comes=st.booleans())
    def come_or_go(self, player, comes):
        self.apply(night_commands.Join(player, f"Player {player}") if comes else night_commands.Leave(player))

    @rule(player=st.integers(1, 2))
    def start(self, player):
        self.apply(night_commands.Start(player))

    @precondition(lambda self: isinstance(self.night.phase, Stage))
    @rule(data=st.data(), quitters=st.sets(st.integers(0, 6), max_size=3))
    def finish_a_table(self, data, quitters):
        stage = self.night.phase
        number = data.draw(st.sampled_from(stage.waiting))
        people = stage.tables[number]
        seats = seating.rules_for(len(people)).seats
        totals = data.draw(st.tuples(*[st.integers(0, 5)] * seats))
        done = night_commands.TableDone(number, totals, tuple(set(range(seats)) - quitters))
        assert self.apply(done)
        assert not self.apply(done), "a table is counted once"

    @rule(player=PLAYERS, way=st.integers(0, 5))
    def end_or_forget(self, player, way):
        if way == 0:
            self.apply(night_commands.End(player))
        elif way == 1:
            was_open = self.night.is_open
            assert self.apply(night_commands.CallOff()) == was_open
            assert not (was_open and course.next_week(self.night, "seed", self.now, self.now + 1))
        elif way in (2, 3):
            assert self.apply(night_commands.Forget(player))
            self.forgotten |= {player} if self.result else set()
            assert f"Player {player}'" not in repr(self.night)
            assert player not in self.night.known
            assert not scoring.scores_of(self.night, player)

    @rule(seconds=st.sampled_from([30, 600, 3 * 3600]))
    def wait(self, seconds):
        self.now += seconds
        assert self.apply(night_commands.Tick())
        assert (course.wake_at(self.night) or self.now + 1) > self.now
        assert (course.deadline(self.night) or self.now + 1) > self.now
        if isinstance(self.night.phase, SignUp) and (start := self.night.starts_at):
            assert self.reminders == (0 < start - course.REMINDER_SECONDS <= self.now)

    @rule(seconds=st.sampled_from([30, 3 * 3600]))
    def outage(self, seconds):
        before = self.night
        self.now += seconds
        assert self.apply(outage := night_commands.Outage(self.now))
        if isinstance(before.phase, SignUp) and before.starts_at is None:
            assert course.deadline(self.night) == self.now + course.IDLE_SECONDS
        else:
            assert self.night is before
        assert course.apply(self.night, outage, self.now + 1)[0] is self.night

    @invariant()
    def only_a_night_that_was_planned_over_an_hour_ahead_reminds_and_only_once(self):
        assert self.reminders <= ((self.night.starts_at or 0) > course.REMINDER_SECONDS)

    @invariant()
    def a_result_never_changes_except_for_a_forgotten_name(self):
        assert (self.result is None) == self.night.is_open
        if self.result:
            placings = tuple(
                replace(each, player=None) if each.player in self.forgotten else each
                for each in self.result.placings
            )
            assert scoring.result(self.night) == replace(self.result, placings=placings)

    @invariant()
    def it_waits_for_a_time_or_a_table_and_seats_each_stage_once(self):
        night, phase = self.night, self.night.phase
        assert night.is_open == (self.endings == 0) == (self.endings != 1)
        if isinstance(phase, Over):
            self.reasons[phase.reason] += 1
            assert (phase.reason == "finished") == (len(night.scores) == night.stages)
        else:
            assert phase.waiting if isinstance(phase, Stage) else course.deadline(night)
            assert self.seatings == len(night.scores) + isinstance(phase, Stage) <= night.stages

    @invariant()
    def nobody_has_more_than_a_point_a_stage_and_a_champion_has_the_most(self):
        standings = scoring.standings(self.night)
        assert all(0 <= each.points <= self.seatings for each in standings)
        best = {each.player for each in standings if each.points == max(other.points for other in standings)}
        assert {each.player for each in standings if each.place == 1 and each.has_played} <= best
        assert self.night.is_open or champions(self.night) - {None} <= best


def test_any_commands_in_any_order():
    run_state_machine_as_test(StoredNight, settings=settings(max_examples=150, stateful_step_count=30))
    assert set(StoredNight.accepted) == set(get_args(night_commands.Command))
    assert set(StoredNight.happened) == set(get_args(course.Event))
    assert set(StoredNight.reasons) >= set(get_args(Reason)) - {"too-few"}


def test_tables_are_as_even_as_possible():
    assert [seating.table_sizes(people) for people in (2, 5, 7, 9, 11)] == [[2], [5], [7], [5, 4], [6, 5]]
    for people in range(4, MOST_PEOPLE + 1):
        sizes = seating.table_sizes(people)
        assert (sum(sizes), len(sizes)) == (people, people // 4)
        assert max(sizes) - min(sizes) <= 1
        assert set(sizes) <= set(TABLE_SIZES)


@pytest.mark.parametrize(
    ("totals", "shares"),
    [
        ((0, 5, 9, 20), "1 2/3 1/3 0"),
        ((3, 3, 9, 9), "5/6 5/6 1/6 1/6"),
        ((1, 2, 3, 4, 4), "1 3/4 1/2 1/8 1/8"),
    ],
)
def test_a_stage_gives_the_share_of_the_other_seats_that_were_beaten(totals, shares):
    scores = [scoring.score(1, seat, totals, is_played=True) for seat in range(len(totals))]
    assert [scoring.points([each]) for each in scores] == [*map(Fraction, shares.split())]


def test_later_stages_are_seated_by_the_standings_and_a_quitter_must_join_again():
    night = after(signed_up(10), night_commands.Start(ORGANISER))
    first, second = night.phase.tables
    night = after(
        night,
        night_commands.TableDone(0, (0, 1, 2, 3, 4), (1, 2, 3, 4)),
        night_commands.TableDone(1, (0, 1, 2, 3, 4), (1, 2, 3, 4)),
    )
    assert isinstance(night.phase, Break)
    night = after(
        night, night_commands.Join(first[0], "Back"), night_commands.Tick(), now=course.BREAK_SECONDS
    )
    top, bottom = map(set, night.phase.tables)
    assert top > {*first[1:3], *second[1:3]}
    assert first[0] in bottom
    assert second[0] not in top | bottom


def test_a_tie_goes_to_the_lower_penalty_against_the_mean_and_then_is_shared():
    night = after(signed_up(8, stages=1), night_commands.Start(ORGANISER))
    first, second = (table[0] for table in night.phase.tables)

    def ended(*totals):
        return after(
            night, *(night_commands.TableDone(n, each, (0, 1, 2, 3)) for n, each in enumerate(totals))
        )

    assert champions(ended((0, 10, 10, 10), (20, 50, 50, 50))) == {second}
    assert champions(ended((0, 10, 10, 10), (20, 30, 30, 30))) == {first, second}


def test_an_ai_cannot_win_and_a_small_night_does_not_count():
    night = after(signed_up(2, stages=1), night_commands.Start(ORGANISER))
    people = night.phase.tables[0]
    night = after(night, night_commands.TableDone(0, (30, 20, 0, 5), (0, 1)))
    assert champions(night) == {people[1]}
    assert not scoring.result(night).counts


def test_a_sixty_fifth_is_refused():
    with pytest.raises(IllegalMove, match="night-full"):
        signed_up(MOST_PEOPLE + 1)


def test_the_weeks_stop_after_two_empty_nights_but_an_outage_is_not_one():
    night, followed = signed_up(1, starts_at=100, weekly=FRIDAY), []
    for lateness in (0, 2 * course.LATEST_START, 0):
        night = course.next_week(after(night, night_commands.Tick(), now=100 + lateness), "seed", 0, 100)
        followed.append(night is not None)
    assert followed == [True, True, False]
