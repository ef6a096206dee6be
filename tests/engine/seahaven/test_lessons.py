from engine.seahaven.guide import POSITIONS, STEPS
from engine.seahaven.lessons import BASICS, NOTHING, Lesson, rule_needed, shown_by
from engine.seahaven.presses import choices
from engine.seahaven.rules import CELL, Move, play, settle
from tests.engine.seahaven.positions import board


def test_a_move_shows_only_what_it_took():
    position = board("2S 3S 8S", "4S 9S", "5S KS", cells="7S")

    def shown(*move):
        return shown_by(position, Move(*move), play(position, Move(*move)))

    assert shown("8S", CELL) == NOTHING
    assert shown("8S", 1) == Lesson.BUILDING
    assert shown("7S", 0) == Lesson.BUILDING | Lesson.CELLS
    assert shown("KS", 3) == Lesson.EMPTY_COLUMNS


def test_the_goal_is_shown_by_more_than_the_first_aces():
    def shows_goal(position, move):
        return Lesson.GOAL in shown_by(position, move, play(position, move))

    assert not shows_goal(board("AS 5S", "AH 5H", "AD 5D", "AC 5C"), Move("5S", CELL))
    assert shows_goal(board("3S 5S", "3H 5H", "3D 5D", "3C 5C"), Move("5S", CELL))


def test_the_rule_for_empty_columns_waits_for_one():
    assert rule_needed(POSITIONS[0], NOTHING) == Lesson.BUILDING
    assert rule_needed(POSITIONS[0], BASICS) is None
    assert rule_needed(board("2S 8S"), NOTHING) == Lesson.EMPTY_COLUMNS


def test_the_guided_game_is_won_with_one_press_a_move():
    assert settle(POSITIONS[0]) == POSITIONS[0]
    assert POSITIONS[-1].won
    for position, (move, _) in zip(POSITIONS, STEPS, strict=False):
        assert choices(position, move.card) == [move]


def test_the_guided_game_needs_no_rule_before_it_is_taught():
    topics = [step.topic for step in STEPS]
    assert [step.move.to for step in STEPS].index(CELL) == topics.index("cell") > topics.index("build")
    assert [all(position.columns) for position in POSITIONS].index(False) == topics.index("king")
