"""No second tap on a Seahaven board is final."""

import random

import pytest

from bot.core.presses import read_button_id
from bot.delivery import taps
from engine.seahaven import solver
from engine.seahaven.variants import VARIANTS
from tests.support.audit import audit
from tests.support.club import button_id, buttons, enabled, game_id, labels, playable, shown, told
from tests.support.seahaven_play import give_up, make, take_help, under_more, win

RANDOM_PRESSES = 70


@pytest.fixture
async def board(club):
    return await club.open(club.ann, "seahaven play", deal=1)


def rows(message):
    return [row["components"] for row in message.components]


class Tapper:
    """A player who, after each press, looks at what a second tap would land on."""

    def __init__(self, club):
        self.club, self.pressed = club, set()

    async def click(self, board, *, label=None, custom_id=None):
        custom_id, before = custom_id or button_id(board, label), rows(board)
        ((y, x),) = (
            (y, x)
            for y, row in enumerate(before)
            for x, each in enumerate(row)
            if each["custom_id"] == custom_id
        )
        result = await self.club.ann.click(board, custom_id=custom_id)
        assert not told(result)
        self.pressed.add(read_button_id(custom_id).action)
        after, game = rows(board), await self.club.game(board)
        # A channel is anchored at its bottom.
        row = y + len(after) - len(before)
        if row >= 0 and x < len(after[row]) and not after[row][x]["disabled"]:
            assert self.is_harmless(read_button_id(after[row][x]["custom_id"]), game), custom_id
        return result

    @staticmethod
    def is_harmless(press, game):
        if press.argument == "sure":
            return False
        if press.action in ("hint", "check"):
            return game.assisted
        return press.action in (
            "card",
            "move",
            "to-cell",
            "undo",
            "redo",
            "rewind",
            "restart",
            "more",
            "cancel",
            "guide",
            "review",
            "coach",
            "next-daily",
            "home-below",
        )


@pytest.mark.slow
@pytest.mark.parametrize("name", [*VARIANTS, "daily"])
async def test_a_second_tap_lands_on_nothing_final(club, name):
    rng, tapper = random.Random(name), Tapper(club)
    options = {} if name == "daily" else {"deal": 3, "rules": name}
    board = await club.open(club.ann, "seahaven play" if options else "seahaven daily", **options)
    for count in range(RANDOM_PRESSES):
        # Help comes late, since after it a tap on Hint costs nothing.
        avoided = ("Yes, give up", "Yes, new deal", "Teach me", "Learn Seahaven")
        avoided += ("Hint", "Check") if count < RANDOM_PRESSES * 2 / 3 else ()
        offered = [each for each in buttons(board) if not each["disabled"] and each["label"] not in avoided]
        weights = [3 if each["label"] in ("More", "Undo", "Redo", "↷") else 1 for each in offered]
        await tapper.click(board, custom_id=rng.choices(offered, weights)[0]["custom_id"])
    for way_back in {"Cancel", "Back"} & {*labels(board)}:
        await tapper.click(board, label=way_back)
    if (await club.game(board)).moves:
        await under_more(tapper, board, "Restart")
    else:
        await under_more(tapper, board, "Back")
    for move in solver.solve_short((await club.game(board)).position).moves:
        await make(club, tapper, board, move)
    await tapper.click(board, label="Share" if name == "daily" else "New deal")
    assert tapper.pressed >= {"card", "undo", "more", "cancel"}
    assert "**Won**" in shown(board)
    await audit(club.app.database)


@pytest.mark.parametrize(
    ("command", "path"),
    [
        ("play", ["More", "Give up", "Cancel", "More", "Give up", "Yes, give up", "New deal"]),
        ("play", ["More", "New deal", "Cancel", "More", "New deal", "Yes, new deal"]),
        ("play", ["Hint", "Cancel", "Hint", "Yes, give a hint"]),
        ("play", ["More", "Check", "Cancel", "More", "Check", "Yes, check"]),
        ("daily", ["More", "Give up", "Yes, give up", "Share"]),
        ("daily", ["Hint", "Cancel", "Hint", "Yes, give a hint"]),
        ("daily", ["More", "Check", "Cancel", "More", "Check", "Yes, check"]),
    ],
)
async def test_a_second_tap_answers_no_question(club, command, path):
    board, tapper = await club.open(club.ann, f"seahaven {command}"), Tapper(club)
    for name in path:
        await tapper.click(board, label=name)
    game = await club.game(board)
    assert game.assisted or game.status == "given-up"


async def test_a_won_board_has_no_dead_button_and_nothing_final_under_the_thumb(club, board):
    await win(club, Tapper(club), board)
    assert labels(board) == enabled(board) == ["Review", "Home", "Try this deal", "New deal"]


@pytest.mark.parametrize("action", ["give-up", "new-deal"])
async def test_giving_up_asks_first_also_from_an_old_button(club, board, action):
    await club.press_id(club.ann, board, f"sh:{game_id(board)}:0:{action}:")
    assert "counts as played and not won" in shown(board)
    assert [name.split(",")[0] for name in enabled(board)] == ["Yes", "Cancel"]
    assert await club.sql("SELECT status FROM seahaven_games") == [("playing",)]


async def test_new_deal_keeps_the_result_and_deals_once(club, board):
    await give_up(club.ann, board)
    pressed = button_id(board, "New deal")
    (new,) = (await club.ann.click(board, custom_id=pressed)).followups
    assert not told(await club.press_id(club.ann, board, pressed))
    await club.env.advance_time(taps.SECONDS)
    again = f"sh:{game_id(board)}:{int(pressed.split(':')[2]) + 1}:new-deal:"
    assert "has been dealt" in told(await club.press_id(club.ann, board, again))
    assert "**Given up**" in shown(board)
    assert labels(board) == enabled(board) == ["Solution", "Review", "Home", "Try this deal"]
    assert not new.ephemeral
    assert await club.sql("SELECT id, status FROM seahaven_games ORDER BY id") == [
        (game_id(board), "given-up"),
        (game_id(new), "playing"),
    ]


@pytest.mark.database
async def test_undo_and_redo_pass_restarts_and_the_moves_between_them(club, board):
    positions = []

    async def remember():
        positions.append((await club.game(board)).position)

    for cards in (["8♣", "6♦", "8♦"], ["9♣"], ["Q♠", "3♦"]):
        for name in cards:
            await remember()
            await club.ann.click(board, label=name)
        await remember()
        await under_more(club.ann, board, "Restart")
    assert "Restarted. Undo takes that back" in shown(board)
    await remember()
    for name, expected in [("Undo", positions[-2::-1]), ("Redo", positions[1:]), ("Undo", positions[-2::-1])]:
        await club.restart()
        for position in expected:
            await club.ann.click(board, label=name)
            games, _ = await audit(club.app.database)
            assert games[game_id(board)].game.position == position
        assert name not in enabled(board)


@pytest.mark.parametrize(("rules", "redo"), [("standard", "Redo"), ("eightoff", "↷")])
async def test_redo_lasts_until_another_move_or_a_restart(club, rules, redo):
    board = await club.open(club.ann, "seahaven play", deal=1, rules=rules)
    await under_more(club.ann, board, "Stop coach")
    for _ in range(2):
        await club.ann.click(board, label=playable(board)[0])
    assert redo not in labels(board)
    await club.ann.click(board, label="Undo")
    await take_help(club.ann, board, "Check")
    await club.ann.click(board, label=redo)
    assert "Redone: " in shown(board)
    await club.ann.click(board, label="Undo")
    await club.ann.click(board, label=playable(board)[-1])
    assert redo not in labels(board)
    await club.ann.click(board, label="Undo")
    await under_more(club.ann, board, "Restart")
    stale = f"sh:{game_id(board)}:{(await club.stored_game(board)).revision}:redo:"
    assert "no Undo to take back" in told(await club.press_id(club.ann, board, stale))


@pytest.mark.parametrize(("pause", "same_button", "counted"), [(0.5, True, 1), (5, True, 2), (0.5, False, 2)])
async def test_the_daily_does_not_count_a_double_tap_that_is_undone(club, pause, same_button, counted):
    board = await club.open(club.ann, "seahaven daily")
    await club.ann.click(board, label=labels(board)[0])
    await club.env.advance_time(pause)
    await club.ann.click(board, label=labels(board)[0 if same_button else 1])
    await club.ann.click(board, label="Undo")
    assert ("It was a double tap" in shown(board)) == (counted == 1)
    await club.ann.click(board, label="Undo")
    assert (await club.game(board)).counted_moves == counted
    for _ in range(2):
        await club.ann.click(board, label="Redo")
    assert (await club.game(board)).counted_moves == 2


async def test_the_buttons_of_an_older_board_still_work(club, board):
    async def press(action):
        game = await club.stored_game(board)
        assert not told(await club.press_id(club.ann, board, f"sh:{game.id}:{game.revision}:{action}"))
        return await club.game(board)

    assert (await press("card:8C")).position.columns[9][-1] == "8C"
    assert "8C" in (await press("to-cell:")).position.cells
    assert (await press("move:6Dc")).moves == 2
    assert (await press("undo:")).moves == 1
    assert (await press("restart:")).moves == 0
    await press("card:6D")
    assert not (await press("check:")).assisted
    assert (await press("check:sure")).assisted
    assert (await press("rewind:0")).moves == 0
    assert (await press("hint:")).plan
    assert (await press("cancel:")).status == "playing"
    assert (await press("give-up:sure")).status == "given-up"
