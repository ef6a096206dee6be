"""The buttons of a board, of its review and of the guided game."""

from dataclasses import replace
from functools import partial

from bot.core.names import plain
from bot.core.presses import Press, Refusal, UnknownButton, read_number
from bot.delivery.context import Context
from bot.delivery.sharing import share
from bot.seahaven.commands import challenges, showing
from bot.seahaven.model import BUTTONS, Board, Decision, Menu
from bot.seahaven.screens.board import shared_result
from bot.seahaven.screens.puzzles import shared_day
from bot.seahaven.screens.reviews import FROM_BOARD, review_question, review_screen, solution_screen
from bot.seahaven.screens.teaching import guide_screen
from bot.seahaven.service import assistance, daily, gate, results
from bot.seahaven.service.assistance import finished_game
from bot.seahaven.service.gate import Meaning, press_board
from engine.seahaven.game import commands as game_commands
from engine.seahaven.game.modes import DayPuzzles


async def _press(meaning: Meaning, context: Context, press: Press) -> None:
    board = await press_board(context.app, context.caller, press, meaning)
    await showing.redraw(context, board)
    await context.explain(board.stale)
    has_ended = board.stale is None and board.game.is_over
    if has_ended and (with_par := await assistance.find_par(context.app, board.stored)):
        await showing.redraw(context, replace(board, stored=with_par))
    if has_ended:
        await challenges.note_end(context, board.stored)


for _action, _meaning in {
    "card": gate.press_card,
    "move": gate.make_move,
    "to-cell": gate.always(Decision(game_commands.CellInstead())),
    "undo": gate.always(Decision(game_commands.Undo())),
    "redo": gate.always(Decision(game_commands.Redo())),
    "restart": gate.always(Decision(game_commands.Restart())),
    "rewind": gate.rewind,
    "coach": gate.switch_coach,
    "more": gate.always(Decision(remark=Menu())),
    "cancel": gate.always(Decision(game_commands.ReturnToCards())),
}.items():
    BUTTONS.on(_action, needs_position=True)(partial(_press, _meaning))
for _action, _meaning in {
    "give-up": gate.give_up,
    "hint": assistance.hint,
    "check": assistance.check,
}.items():
    BUTTONS.on(_action, needs_position=True, yes=":sure")(partial(_press, _meaning))


async def show_as_it_is(context: Context, press: Press) -> None:
    await showing.redraw(context, Board(await gate.own_game(context.app, context.caller, press.game_id)))


@BUTTONS.on("new-deal", needs_position=True, yes=":sure")
async def _new_deal(context: Context, press: Press) -> None:
    """The new game gets a message of its own, and the old one keeps its result."""
    board = await press_board(context.app, context.caller, press, gate.new_deal, when_over=True)
    await showing.redraw(context, board)
    await context.explain(board.stale)
    if board.following:
        await challenges.note_end(context, board.stored)
        await showing.post(context, Board(board.following), private=context.is_on_a_private_message)


@BUTTONS.on("share", "share-puzzles")
async def _share(context: Context, press: Press) -> None:
    stored = await finished_game(context.app, context.caller, press.game_id)
    if stored.challenge:
        await challenges.share_deal(context, stored, stored.challenge)
        return
    board = await results.as_it_stands(context.app, context.caller.guild_id, Board(stored))
    if not board.daily or board.daily.attempt.status == "playing":
        raise UnknownButton
    look, name, mode = context.look_with("text", private=False), plain(context.caller.name), stored.game.mode
    public = (
        shared_day(look, board, mode, name)
        if isinstance(mode, DayPuzzles)
        else shared_result(look, board, name)
    )
    private = await showing.screen_of(context, Board(replace(stored, is_shared=True)), private=True)
    await share(context, daily.sharing_once(stored), public, private)
    if stored.is_shared:
        raise Refusal("shared-already")


@BUTTONS.on("guide")
async def _open_guide(context: Context, press: Press) -> None:
    await context.reply.send(guide_screen(await context.own_look(), 0))


@BUTTONS.on("guide-step")
async def _guide_step(context: Context, press: Press) -> None:
    await context.reply.update(guide_screen(await context.own_look(), press.seen))


def _step_and_origin(context: Context, press: Press) -> tuple[int | None, str]:
    step, _, origin = press.argument.partition(".")
    if origin not in ("", FROM_BOARD):
        raise UnknownButton
    is_in_place = context.is_on_a_private_message or press.action not in ("solution", "review")
    return read_number(step) if step else None, origin if is_in_place else ""


@BUTTONS.on("solution", "step", "step-back")
async def _solution(context: Context, press: Press) -> None:
    made, origin = _step_and_origin(context, press)
    stored = await assistance.solution(context.app, context.caller, press.game_id)
    look = context.look_with(stored.style, private=True)
    await context.open(solution_screen(look, stored, made or 0, origin))


@BUTTONS.on("review", "review-step")
async def _review(context: Context, press: Press) -> None:
    made, origin = _step_and_origin(context, press)
    stored = await finished_game(context.app, context.caller, press.game_id)
    look = context.look_with(stored.style, private=True)
    if press.action == "review" and await assistance.would_mark_deal(context.app, stored):
        screen = review_question(look, stored, origin)
    else:
        screen = review_screen(look, await assistance.review(context.app, stored), made, origin)
    await context.open(screen)


@BUTTONS.on("result")
async def _back_to_result(context: Context, press: Press) -> None:
    stored = await finished_game(context.app, context.caller, press.game_id)
    await context.open(await showing.screen_on_pressed(context, Board(stored)))
