from engine.seahaven.presses import cell_alternative, choices, is_stuck, useful_moves
from engine.seahaven.rules import CELL, Move, apply, legal_moves
from tests.engine.seahaven.positions import board, shape, wander


def test_one_sensible_place_takes_one_press():
    position = board("2S 8S", "9S")
    assert choices(position, "8S") == [Move("8S", 1)]
    assert cell_alternative(position, Move("8S", 1)) == Move("8S", CELL)


def test_an_open_column_or_a_cell_is_a_choice():
    assert choices(board("2S 8S", rules="relaxed"), "8S") == [Move("8S", 1), Move("8S", CELL)]


def test_a_lone_king_does_not_hop_between_empty_columns():
    assert useful_moves(board("KS", "2S 5S"), "KS") == [Move("KS", CELL)]


def test_a_position_without_moves_is_stuck_unless_it_is_won():
    assert is_stuck(board("2S 5S", cells="7S 8S 9S JS"))
    assert not is_stuck(board("2S 5S", cells="7S 9S JS"))
    assert not is_stuck(board())


def test_presses_reach_every_position_that_legal_moves_do(variant):
    for position in (position for number in range(1, 9) for position in wander(number, variant, 30)):
        pressed = [move for card in position.exposed() for move in choices(position, card)]
        pressed += filter(None, [cell_alternative(position, move) for move in pressed])
        legal = {shape(apply(position, move)) for move in legal_moves(position)}
        assert {shape(apply(position, move)) for move in pressed} == legal - {shape(position)}
