from engine.seahaven.presses import LongRun, cell_alternative, choices, long_run, movable, useful_moves
from engine.seahaven.rules import CELL, Move, apply
from tests.engine.seahaven.positions import board, endgame, legal_moves, shape, wander


def test_one_sensible_place_takes_one_press():
    position = board("2S 8S", "9S")
    assert choices(position, "8S") == [Move("8S", 1)]
    assert cell_alternative(position, Move("8S", 1)) == Move("8S", CELL)


def test_an_open_column_or_a_cell_is_a_choice():
    assert choices(board("2S 8S", rules="relaxed"), "8S") == [Move("8S", 1), Move("8S", CELL)]


def test_a_lone_king_does_not_hop_between_empty_columns():
    assert useful_moves(board("KS", "2S 5S"), "KS") == [Move("KS", CELL)]


def test_nothing_is_movable_in_a_stuck_position():
    assert movable(board("2S 5S", cells="7S 8S 9S JS")) == {}
    assert movable(board("2S 5S", cells="7S 9S JS")) == {"5S": [Move("5S", CELL)]}


def test_the_movable_cards_are_those_with_a_choice(variant):
    games = [position for number in range(1, 9) for position in wander(number, variant, 30)]
    for position in (*games, *(endgame(seed, variant, 16) for seed in range(150))):
        expected = {card: moves for card in position.exposed() if (moves := choices(position, card))}
        assert movable(position) == expected


def test_a_run_that_is_too_long_is_counted():
    assert long_run(board("2S 8S 7S 6S", "9S", cells="JS QS KS", rules="classic"), "6S") == LongRun(
        "8S", 3, 2
    )
    assert long_run(board("2S 8S 7S 6S", "9S", cells="JS QS", rules="classic"), "6S") is None
    assert long_run(board("2S 8S 7S 6S", "9S", cells="JS QS KS"), "6S") is None


def test_only_classic_moves_a_kings_run_whatever_the_cells_hold():
    column, cells = "2S KS QS JS", "4S 5S 6S 7S 8S 9S 3S"
    assert long_run(board(column, cells=cells, rules="eightoff"), "JS") == LongRun("KS", 3, 2)
    assert long_run(board(column, cells=cells[:8], rules="classic"), "JS") is None


def test_presses_reach_every_position_that_legal_moves_do(variant):
    for position in (position for number in range(1, 9) for position in wander(number, variant, 30)):
        pressed = [move for card in position.exposed() for move in choices(position, card)]
        pressed += filter(None, [cell_alternative(position, move) for move in pressed])
        legal = {shape(apply(position, move)) for move in legal_moves(position)}
        assert {shape(apply(position, move)) for move in pressed} == legal - {shape(position)}
