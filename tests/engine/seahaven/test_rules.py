from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import DECK, KING, SUITS, card_of, rank
from engine.errors import IllegalMove
from engine.seahaven.deals import LAST_DEAL, deal
from engine.seahaven.rules import CELL, FOUNDATION, Move, apply, play, settle
from engine.seahaven.variants import VARIANTS
from tests.engine.seahaven.positions import board, legal_moves, replay, shape, wander

every_variant = pytest.mark.parametrize("rules", VARIANTS)
deals = st.integers(1, LAST_DEAL)
quick = settings(max_examples=15, derandomize=True, deadline=None, database=None)


def refusal(position, move):
    with pytest.raises(IllegalMove) as caught:
        apply(position, move)
    return caught.value


@every_variant
@quick
@given(number=deals)
def test_no_card_is_lost_or_doubled(rules, number):
    for position in wander(number, VARIANTS[rules], 40):
        cards = [card for pile in (*position.columns, position.cells) for card in pile if card]
        for suit, top in zip(SUITS, position.foundations, strict=True):
            cards += [card_of(low + 1, suit) for low in range(top)]
        assert sorted(cards) == sorted(DECK)


@every_variant
@quick
@given(number=deals, data=st.data())
def test_undo_by_replaying_all_but_the_last_move_restores_the_position(rules, number, data):
    position, moves = settle(deal(number, VARIANTS[rules])), []
    while len(moves) < 12 and (options := legal_moves(position)):
        moves.append(data.draw(st.sampled_from(options)))
        after = play(position, moves[-1])
        assert replay(deal(number, VARIANTS[rules]), moves[:-1]) == position != after
        position = after


@every_variant
@quick
@given(number=deals, steps=st.integers(0, 30))
def test_the_listed_moves_are_just_those_that_are_accepted(rules, number, steps):
    position = wander(number, VARIANTS[rules], steps)[-1]
    accepted = set()
    for card in DECK:
        for to in (CELL, FOUNDATION, *range(-1, len(position.columns) + 1)):
            try:
                apply(position, Move(card, to))
            except IllegalMove:
                continue
            accepted.add(Move(card, to))
    assert accepted == set(legal_moves(position))


def reachable_card_by_card(position, run, target):
    """Whether single moves of the run's cards, with no help from the foundations, reach `target`."""
    stack = [replace(position, variant=replace(position.variant, runs=False))]
    seen = set()
    while stack:
        position = stack.pop()
        if position.columns[target][-len(run) :] == run:
            return True
        for move in legal_moves(position):
            if move.card in run and move.to != FOUNDATION:
                after = apply(position, move)
                if (key := (shape(after), after.columns[target])) not in seen:
                    seen.add(key)
                    stack.append(after)
    return False


@pytest.mark.parametrize("rules", [name for name, variant in VARIANTS.items() if variant.runs])
@settings(quick, max_examples=60)
@given(length=st.integers(2, 7), free=st.integers(0, 2), empty=st.integers(0, 1), to_empty=st.booleans())
def test_a_run_moves_just_when_single_moves_could_do_it(rules, length, free, empty, to_empty):
    variant = VARIANTS[rules]
    head = KING if to_empty else KING - 1
    run = tuple(
        card_of(head - step, "S" if variant.in_suit or step % 2 == 0 else "H") for step in range(length)
    )
    # Nothing can be built on an ace, and no run here reaches down to the twos.
    filler = ["AC"] * (variant.columns - 2 - empty)
    base = "" if to_empty else "KS" if variant.in_suit else "KH"
    position = board(" ".join(("AD", *run)), base, *filler, cells="2C " * (variant.cells - free), rules=rules)

    is_exempt = to_empty and variant.free_king_runs
    is_allowed = Move(run[0], 1) in legal_moves(position)
    assert is_allowed == (is_exempt or reachable_card_by_card(position, run, 1))
    if is_allowed:
        assert apply(position, Move(run[0], 1)).columns[:2] == (("AD",), (*base.split(), *run))


@pytest.mark.parametrize("rules", ["standard", "classic", "eightoff"])
def test_only_a_king_goes_to_an_empty_column_the_first_included(rules):
    position = board("", "2S QH", "2H KD", cells="JC", rules=rules)
    for card in ("QH", "JC"):
        assert refusal(position, Move(card, 0)).rule == "kings-only"
    assert {rank(move.card) for move in legal_moves(position) if move.to == 0} == {KING}


@pytest.mark.parametrize("cell", range(4))
def test_a_card_leaves_any_cell_for_a_column_or_its_foundation(cell):
    cells = "- " * cell + "5H"
    assert apply(board("2H 6H", cells=cells), Move("5H", 0)).columns[0] == ("2H", "6H", "5H")
    after = apply(board("6H", cells=cells), Move("5H", FOUNDATION))
    assert after.foundations[SUITS.index("H")] == 5
    assert not any(after.cells)


def test_moving_a_king_back_and_forth_gains_nothing():
    position = board("KS", "", "2S 9S")
    assert replay(position, [Move("KS", 1), Move("KS", CELL), Move("KS", 0)]) == position


def test_a_run_one_card_too_long_is_refused_with_the_count():
    position = board("2S 9S 8S 7S", "TS", cells="KC KD KH", rules="classic")
    error = refusal(position, Move("9S", 1))
    assert (error.rule, error.details["count"], error.details["limit"]) == ("run-too-long", 3, 2)


def test_the_destination_is_no_parking_place():
    position = board("2S 9S 8S", "", "TS", "3C", "5C", "7C", "9C", "JC", cells="KC KD KH KS", rules="bakers")
    assert apply(position, Move("9S", 2)).columns[2] == ("TS", "9S", "8S")
    assert refusal(position, Move("9S", 1)).details == {"card": "9S", "count": 2, "limit": 1}


def test_standard_rules_move_one_card_at_a_time():
    assert refusal(board("2S 9S 8S", "TS"), Move("9S", 1)).rule == "buried"


def test_freecell_keeps_a_card_that_another_may_need():
    assert settle(board("5H", "4S 9C", rules="freecell")).columns[0] == ("5H",)
    assert settle(board("5H", "5S 9C", rules="freecell")).columns[0] == ()
