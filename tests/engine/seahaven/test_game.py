"""A Seahaven game as a value, under any commands in any order."""

from copy import deepcopy
from dataclasses import replace
from itertools import accumulate, chain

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

from engine.cards import DECK, SUITS, card_of
from engine.errors import IllegalMove
from engine.seahaven import guide, rules
from engine.seahaven.deals import deal
from engine.seahaven.game import commands as game_commands
from engine.seahaven.game import course
from engine.seahaven.game.events import Ended, Helped, Jumped, Moved
from engine.seahaven.game.modes import Daily, Numbered, Practice
from engine.seahaven.rules import CELL, FOUNDATION, Move
from engine.seahaven.variants import VARIANTS
from tests.engine.seahaven.positions import legal_moves

DAY = "2027-01-31"
NEARLY_WON = guide.POSITIONS[-3]
PAUSES = st.sampled_from([0.2, 5])


def builds(game):
    return [move for move in legal_moves(game.position) if move.to != CELL]


def played(game, *commands, pause=5):
    for command in commands:
        game, _ = course.apply(game, command, game.changed_at + pause)
    return game


class Player(RuleBasedStateMachine):
    """It keeps its own account of the game: every line of moves that Undo and Redo can reach."""

    seen = set()  # noqa: RUF012 (shared, to show that every kind of step was reached)

    @initialize(
        mode=st.sampled_from([Numbered(1), Daily(DAY), Daily(DAY), Practice(DAY)]),
        dealt=st.builds(deal, st.integers(1, 50), st.sampled_from([*VARIANTS.values()]))
        | st.just(NEARLY_WON),
    )
    def begin(self, mode, dealt):
        self.game, self.now = course.new_game(mode, dealt, 100), 100
        self.lines, self.undone = [()], []
        self.plays, self.is_one_forgiven, self.has_had_help = 0, False, False

    def apply(self, command, pause=5):
        """Gives the events, or None for a refusal."""
        self.now += pause
        before, copy = self.game, deepcopy(self.game)
        try:
            self.game, events = course.apply(before, command, self.now)
        except IllegalMove:
            events = None
        assert before == copy
        assert events is None or not before.is_over
        assert (Helped() in (events or ())) == (self.game.assisted and not before.assisted)
        assert (Ended() in (events or ())) == (self.game.is_over and not before.is_over)
        self.seen.update(getattr(event, "how", type(event)) for event in events or ())
        return events

    def went_on_to(self, line):
        self.lines.append(line)
        self.plays -= self.is_one_forgiven
        self.undone, self.is_one_forgiven = [], False

    @precondition(lambda self: legal_moves(self.game.position))
    @rule(picks=st.lists(st.integers(0, 99), min_size=1, max_size=3), pause=PAUSES)
    def play_legal_moves(self, picks, pause):
        for pick in picks:
            if moves := legal_moves(self.game.position):
                assert self.play(moves[pick % len(moves)], pause) or self.game.is_over

    @rule(
        move=st.builds(Move, st.sampled_from(DECK), st.integers(0, 10) | st.sampled_from([CELL, FOUNDATION])),
        pause=PAUSES,
    )
    def play_any_move(self, move, pause):
        self.play(move, pause)

    def play(self, move, pause):
        if events := self.apply(game_commands.Play(move), pause):
            self.went_on_to((*self.lines[-1], move))
            self.plays += 1
        return events

    @precondition(lambda self: builds(self.game))
    @rule(pause=PAUSES, changes_mind=st.booleans())
    def build(self, pause, changes_mind):
        if self.play(builds(self.game)[0], pause) and changes_mind:
            self.cell_instead()

    @rule()
    def cell_instead(self):
        if events := self.apply(game_commands.CellInstead()):
            self.went_on_to((*self.lines.pop()[:-1], events[0].move))
            assert events[0].move.to == CELL

    @rule()
    def undo(self):
        events = self.apply(game_commands.Undo())
        assert bool(events) == (len(self.lines) > 1 and not self.game.is_over)
        if events:
            self.undone.append(self.lines.pop())
            if events[0].how == "forgiven":
                assert self.game.mode.counts_undone_moves and len(self.undone) == 1
                self.is_one_forgiven = True

    @rule()
    def redo(self):
        events = self.apply(game_commands.Redo())
        assert bool(events) == (bool(self.undone) and not self.game.is_over)
        if events:
            self.lines.append(self.undone.pop())
            self.is_one_forgiven &= bool(self.undone)

    @rule()
    def restart(self):
        if self.apply(game_commands.Restart()):
            self.went_on_to(())

    @rule(moves=st.integers(-1, 4))
    def rewind(self, moves):
        if self.apply(game_commands.Rewind(moves)):
            self.went_on_to(self.lines[-1][:moves])
            self.has_had_help = True

    @rule(
        command=st.sampled_from(
            [
                game_commands.TakeCheck(),
                game_commands.TakeHint(()),
                game_commands.TakeHint((Move("KS", CELL),)),
                game_commands.ReturnToCards(),
            ]
        )
    )
    def look(self, command):
        if self.apply(command) is not None:
            self.has_had_help |= command not in (game_commands.TakeHint(()), game_commands.ReturnToCards())

    @precondition(lambda self: self.plays > 5)
    @rule()
    def give_up(self):
        self.apply(game_commands.GiveUp())

    @invariant()
    def no_card_is_lost(self):
        position = self.game.position
        home = (
            card_of(rank + 1, suit)
            for suit, top in zip(SUITS, position.foundations, strict=True)
            for rank in range(top)
        )
        assert sorted(chain(home, filter(None, position.cells), *position.columns)) == sorted(DECK)

    @invariant()
    def the_kept_moves_lead_to_the_position(self):
        positions = tuple(accumulate(self.lines[-1], rules.play, initial=rules.settle(self.game.dealt)))
        assert self.game.line() == (positions, self.lines[-1])
        assert self.game.position == positions[-1]

    @invariant()
    def the_counts_add_up(self):
        game = self.game
        assert (game.moves, game.moves_made) == (len(self.lines[-1]), self.plays - self.is_one_forgiven)
        assert game.counted_moves >= game.moves
        assert game.assisted == self.has_had_help
        assert game.is_over or not game.position.won

    @invariant()
    def undo_and_redo_are_inverses(self):
        def standing(game):
            return game.position, game.moves, game.moves_made, game.history, game.assisted

        game = self.game
        if game.history.can_undo and not game.is_over:
            assert standing(played(game, game_commands.Undo(), game_commands.Redo())) == standing(game)
        if game.history.can_redo and not self.is_one_forgiven:
            assert standing(played(game, game_commands.Redo(), game_commands.Undo())) == standing(game)


def test_any_commands_in_any_order():
    run_state_machine_as_test(Player, settings=settings(max_examples=100, stateful_step_count=30))
    moves = {"made", "instead", "undone", "forgiven", "redone"}
    assert Player.seen == {*moves, "restart", "rewind", "restored", Helped, Ended}


def test_the_last_move_wins_and_ends_the_game():
    *steps, last = (game_commands.Play(step.move) for step in guide.STEPS[-2:])
    game, events = course.apply(played(course.new_game(Numbered(1), NEARLY_WON, 0), *steps), last, 60)
    assert (game.status, game.seconds, [type(event) for event in events]) == ("won", 60, [Moved, Ended])


@pytest.mark.parametrize(
    ("mode", "between", "pause", "is_forgiven"),
    [
        (Daily(DAY), [], 0.2, True),
        (Daily(DAY), [], 2, False),
        (Daily(DAY), [game_commands.Undo(), game_commands.Redo()], 0.2, False),
        (Daily(DAY), [game_commands.Undo(), game_commands.Redo(), game_commands.ReturnToCards()], 0.2, True),
        (Practice(DAY), [], 0.2, False),
    ],
)
def test_only_a_quick_tap_in_the_same_place_is_forgiven(mode, between, pause, is_forgiven):
    game = played(course.new_game(mode, deal(1), 0), game_commands.Play(Move("6D", CELL)), *between)
    game = played(game, game_commands.Play(Move("4D", CELL)), pause=pause)
    assert played(game, game_commands.Undo()).moves_made == (1 if is_forgiven else 2)


def test_undo_and_redo_read_only_the_steps_next_to_them():
    game = played(
        course.new_game(Numbered(1), deal(1), 0),
        *[game_commands.Play(Move("6D", CELL)), game_commands.Restart()] * 3,
        game_commands.Undo(),
    )
    near = replace(game, history=replace(game.history, steps={n: game.step(n) for n in (4, 5, 6)}))
    for command in (game_commands.Undo(), game_commands.Redo()):
        assert played(near, command).position == played(game, command).position != game.position
    assert course.apply(near, game_commands.Redo(), 0)[1] == (Jumped("restart"),)
