"""The largest screens fit Discord's limits and a phone, in every language and style."""

import re
from dataclasses import replace
from typing import get_args

import pytest

from bot.core.art.faces import KEYS, name_of
from bot.core.look import LANGUAGES, Look
from bot.core.model import Place, Player
from bot.core.presses import button_id, read_button_id
from bot.core.screen import split_to_fit
from bot.core.settings import STYLES
from bot.seahaven.model import Board, Checkup, Choice
from bot.seahaven.screens.board import board_screen, which_game
from bot.sevens.screens.panel import panel_screen
from bot.sevens.screens.table import table_screen, which_table
from bot.sevens.service.draft import Draft, update_of
from bot.sevens.store.tables import Table
from engine.cards import DECK, RANKS
from engine.seahaven import presses
from engine.seahaven.advice import Diagnosis
from engine.seahaven.rules import CELL, Move, Position
from engine.seahaven.variants import VARIANTS
from engine.sevens.coach import Hint
from engine.sevens.match.clock import with_clock_set
from engine.sevens.match.events import Event
from engine.sevens.match.outcome import Outcome, Reason
from engine.sevens.match.state import Ended, Lobby, Match, Playing, Scored, Seat, Vote
from engine.sevens.rules import Round, Rules, deal_round
from tests.engine.sevens.rounds import rewound
from tests.seahaven import screens as seahaven_screens
from tests.sevens.screens import Scene

EMOJIS = {key: f"<:{name_of(key)}:{10**18}>" for key in KEYS}
EMOJI = re.compile(r"<:\w+:\d{19}>")
NAME = "*" * 32
LONGEST_NAMES = {
    "markdown": "*_~`|>[]" * 4,
    "mentions": "@:" * 16,
    "accents": "a\u0301\u0308" * 32,
    "marks": "\u0e01\u0e31\u0e34\u0e35\u0e47\u0e48\u0e49" * 32,
    "markdown with accents": "*\u0301\u0308" * 32,
}
BIG_ID = 10**17
EMOJIS_ACROSS, CHARACTERS_ACROSS = 10, 26


@pytest.fixture(params=[(language, style) for language in sorted(LANGUAGES) for style in STYLES], ids=str)
def look(request):
    return Look(*request.param, EMOJIS)


def assert_fits(screen):
    assert len(screen.title) <= 256
    description, overflow = split_to_fit(screen.text)
    assert len(description) <= (4096 if screen.title else 2000)
    assert "\n".join([description, *(value for _, value in overflow)]).split() == screen.text.split()
    assert all(0 < len(name) <= 256 and 0 < len(value) <= 1024 for name, value in (*overflow, *screen.fields))
    assert len(screen.title + screen.text + screen.footer + "".join(map("".join, screen.fields))) <= 6000
    assert len(screen.rows) <= 5
    assert all(1 <= len(row) <= 5 for row in screen.rows)
    buttons = [button for row in screen.rows for button in row]
    assert all(0 < len(button.label) <= 80 for button in buttons)
    assert all(read_button_id(button_id(button.press)) == button.press for button in buttons)
    assert len({button.press for button in buttons}) == len(buttons)
    for block in screen.text.split("```")[1::2]:
        assert max(map(len, block.splitlines())) <= CHARACTERS_ACROSS


def game_at(position):
    return seahaven_screens.game_at(
        position, id=BIG_ID, revision=10**8, moves=2000, assisted=True, first_game=True
    )


def tallest(variant):
    """A whole suit built on the last dealt card of the last column, so that every row is padded to it."""
    run = [rank + ("S" if variant.in_suit or index % 2 else "H") for index, rank in enumerate(RANKS[::-1])]
    rest = [card for card in DECK if card not in run]
    below = -(-(52 - len(variant.dealt_cells)) // variant.columns) - 1
    others = [tuple(rest[below + index :: variant.columns - 1]) for index in range(variant.columns - 1)]
    return Position(variant, (*others, (*rest[:below], *run)), (None,) * variant.cells)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_tallest_board(look, variant):
    position = tallest(variant)
    checkup = Checkup(Diagnosis(False, 1999, True), position, Move(position.exposed()[0], CELL))
    screen = board_screen(look, Board(game_at(position), checkup), NAME)
    assert_fits(screen)
    if look.style == "cards":
        rows = screen.text.partition("\n**")[0].splitlines()
        assert max(len(EMOJI.findall(row)) for row in rows) <= EMOJIS_ACROSS
        folded = position.columns[-1][-12:-1] if variant.in_suit else ()
        assert sorted([*re.findall(r"<:([2-9ATJQK][CDHS])", "".join(rows)), *folded]) == sorted(DECK)


def test_the_widest_choice_and_the_longest_list_of_games(look):
    variant = VARIANTS["relaxed"]
    run = tuple(rank + "S" for rank in RANKS[:0:-1])
    position = Position(variant, (("KH", *run), *[()] * 9), (None,) * 4, (13, 13, 12, 1))
    moves = presses.choices(position, "2S")
    assert len(moves) == 14
    assert_fits(board_screen(look, Board(game_at(position), Choice(moves)), NAME))
    games = [replace(game_at(position), id=BIG_ID + number) for number in range(25)]
    assert_fits(which_game(look, games))


def longest_round():
    def played_out(round):
        while not round.over:
            round = round.play(round.turn, next(iter(round.playable), None))
        return round

    return max(
        (played_out(deal_round("worst", number)) for number in range(100)), key=lambda each: len(each.down)
    )


def update_at(phase, table_id=BIG_ID, name=NAME):
    seats = tuple(Seat(1 + index, name, assisted=True) for index in range(4))
    match = Match(Rules(target=500), "", "medium", 90, 0, seats, 1, phase, ((99, 99, 99, 99),) * 5)
    news = (Event("timed-out", 0, "TC"), Event("went-away", 0), Event("host-changed", 1))
    ratings = dict.fromkeys(match.members, (1000, 1100))
    table = Table(
        with_clock_set(match, 0), Place(1, 10**18, "en"), news, newcomers=(1,), ratings=ratings, id=table_id
    )
    return update_of(Draft(table, {each: Player(each) for each in match.members}, 0))


def test_a_full_grid_full_hands_and_the_end_of_a_match(look):
    round = longest_round()
    assert len(round.down) == 49
    one_sided = Round(round.dealt, tuple((0, card) for card in round.dealt[0]))
    phases = [
        *(Playing(rewound(round, turns), Vote(1, 0)) for turns in (1, len(round.history) - 1)),
        Lobby(),
        Scored(one_sided),
        *(
            Ended(Outcome(reason, walked_out=(0, 1)), last)
            for reason in get_args(Reason)
            for last in (one_sided, None)
        ),
    ]
    for update in map(update_at, phases):
        assert_fits(table_screen(look, update.table))
        assert_fits(
            panel_screen(
                look, update.panels[1], Hint("TC", "keeps-back", "9H", 4), look.say("table-unreachable")
            )
        )
    many = [update_at(Scored(round), BIG_ID + number).table for number in range(20)]
    assert_fits(which_table(look, many, "end"))


def test_the_largest_table_and_night(look):
    scene = Scene(look, NAME, seats=7, table_id=BIG_ID)
    for part in (scene.panels(), scene.others(), scene.company(), scene.nights(64), scene.around_a_night(64)):
        for screen in part.values():
            assert_fits(screen)


@pytest.mark.parametrize("name", LONGEST_NAMES.values(), ids=LONGEST_NAMES)
def test_a_full_night_fits_whatever_its_people_are_called(name):
    scene = Scene(Look("da"), name, table_id=BIG_ID)
    for screen in (scene.nights(64) | scene.around_a_night(64)).values():
        assert_fits(screen)
