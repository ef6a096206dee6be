"""Migration 0010 replays old games without the engine, and has to agree with it."""

import random
from importlib import import_module

import pytest

from bot.seahaven.model import dump_move
from bot.seahaven.store.steps import dump_position
from engine.seahaven import solver
from engine.seahaven.deals import deal
from engine.seahaven.game import commands as game_commands
from engine.seahaven.game import course
from engine.seahaven.game.modes import Numbered
from engine.seahaven.variants import VARIANTS

migration = import_module("migrations.versions.0010_keep_a_history_of_steps")


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_it_replays_wins_and_rewinds_as_the_engine_does(variant):
    dice = random.Random(variant.name)
    for number in (1, 2, 3):
        game = course.new_game(Numbered(number), deal(number, variant), 0)
        line = [*map(game_commands.Play, solver.solve_short(game.position).moves)]
        back, stop = sorted(dice.sample(range(len(line)), 2))
        for command in (*line[:stop], game_commands.Rewind(back), *line[back:]):
            game, _ = course.apply(game, command, 0)
        steps = [game.step(each) for each in range(game.history.length + 1)]
        words = [dump_move(step.move) or f"@{step.moves}" for step in steps[1:]]

        replayed = migration._replayed(dump_position(game.dealt), words, in_suit=variant.in_suit)

        assert game.status == "won"
        assert list(replayed) == [(dump_move(move), dump_position(at), moves) for move, at, moves in steps]
