"""What a Seahaven board tells someone who has read no manual."""

import pytest

from bot.core.look import Look
from bot.core.presses import button_id as id_of
from bot.seahaven.screens.keypad import guide_button
from engine.cards import label
from engine.seahaven.guide import STEPS
from tests.support.club import labels, opened, playable, shown
from tests.support.seahaven_play import follow_hint, give_up, take_help, under_more, win

GOAL, BUILDING, CELLS = "**Goal:**", "Build down", "A cell holds one card"
PRESSING = "Press a card's button to move it.\nA coach warns"


@pytest.fixture
async def board(club):
    await club.env.bot.emojis_of_cards.upload_now()
    return await club.open(club.ann, "seahaven play", deal=1)


def lessons(board):
    return [each for each in (GOAL, PRESSING, BUILDING, CELLS) if each in shown(board)]


async def test_each_line_goes_when_the_player_has_shown_that_they_know_it(club, board):
    assert lessons(board) == [GOAL, PRESSING]
    await club.ann.click(board, label="8♦")
    assert lessons(board) == [BUILDING]
    for name in ("Undo", "9♣", "8♦"):
        await club.ann.click(board, label=name)
    assert lessons(board) == [CELLS]
    await club.ann.click(board, label="3♠")
    assert lessons(board) == []
    await under_more(club.ann, board, "Back")
    assert lessons(board) == [GOAL]
    await win(club, club.ann, board, short_of=1)
    await under_more(club.ann, board, "Back")
    assert lessons(board) == []
    await club.ann.click(board, label="More")
    assert lessons(board) == [GOAL, BUILDING]


async def test_what_is_learned_stays_learned_under_the_same_rules(club, board):
    await win(club, club.ann, board)
    second = await club.open(club.ann, "seahaven play", deal=2)
    assert lessons(second) == []
    await give_up(club.ann, second)
    freecell = await club.open(club.ann, "seahaven play", deal=1, rules="freecell")
    assert lessons(freecell) == [GOAL] and "above Undo are the cells" in shown(freecell)
    await club.ann.click(freecell, label="6♠")
    assert "red and black by turns" in shown(freecell)
    assert GOAL in shown(await club.open(club.bo, "seahaven play", deal=2))


async def test_cell_instead_is_explained_until_it_is_used(club, board):
    await club.ann.click(board, label="8♣")
    assert "**Cell instead** takes that move back, and puts `8♣` in a cell." in shown(board)
    await club.ann.click(board, label="Cell instead")
    await club.ann.click(board, label="9♣")
    assert "Cell instead" in labels(board)
    assert "Cell instead" not in shown(board)


async def test_every_press_is_put_into_words(club, board):
    for name, words in [
        ("8♦", "`8♦` to a cell."),
        ("9♣", "`9♣` onto `10♣`."),
        ("3♠", "`3♠` to a cell; `A♦``A♥``2♥` went home."),
        ("Undo", "Undone: `3♠` to a cell."),
    ]:
        await club.ann.click(board, label=name)
        assert words in shown(board).splitlines()
    await under_more(club.ann, board, "Restart")
    await club.ann.click(board, label="Undo")
    assert "Undone: back at move 2" in shown(board)


async def test_a_hint_to_a_cell_is_not_turned_into_a_build(club, board):
    for name in ["8♦", "9♣", "6♦", "3♠", "4♦", "J♠", "8♠", "7♠", "5♠"]:
        await club.ann.click(board, label=name)
    await take_help(club.ann, board, "Hint")
    assert "**Hint:** `8♣` to a cell" in shown(board)
    await follow_hint(club.ann, board)
    assert "8C" in (await club.game(board)).position.cells


async def test_the_guided_game_is_won_by_its_words_and_stores_nothing(club):
    page = await club.open(club.ann, "help")
    guide = (await club.press_id(club.ann, page, id_of(guide_button(Look("en")).press))).response
    assert guide.ephemeral
    assert guide.id != page.id
    for step in STEPS:
        assert playable(guide) == [label(step.move.card)]
        await follow_hint(club.ann, guide)
        if "Undo" in labels(guide):
            await club.ann.click(guide, label="Undo")
            await follow_hint(club.ann, guide)
    assert "**You won!**" in shown(guide)
    assert await club.sql("SELECT id FROM seahaven_games") == await club.sql("SELECT * FROM standings") == []
    assert lessons(guide) == [GOAL, BUILDING, CELLS]
    assert "Only a king" in shown(guide)
    assert labels(guide) == ["Try a puzzle", "Play a real deal"]
    taps = await club.double_tap(club.ann, guide, "Play a real deal")
    (board,) = (each for each in map(opened, taps) if each and each.id != guide.id)
    assert "Seahaven · deal" in shown(board)
    assert not club.public_messages()
    assert len(await club.sql("SELECT id FROM seahaven_games")) == 1


async def test_only_a_first_game_offers_the_guide_among_its_cards(club, board):
    before = shown(board)
    assert "guided game" in shown((await club.ann.click(board, label="Teach me")).response)
    assert shown(board) == before
    assert "Teach me" not in labels(await club.open(club.ann, "seahaven play", deal=2))
