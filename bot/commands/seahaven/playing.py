"""The buttons of a board in play, and those of the guided game."""

from dataclasses import replace
from functools import partial

from bot.commands.context import ButtonHandler, Context
from bot.commands.seahaven import showing
from bot.services.app import Press
from bot.services.seahaven import assistance, presses
from bot.services.seahaven.gate import Meaning, press_board
from bot.services.seahaven.views import Board
from bot.ui.seahaven.guide import guide_screen


async def _press(meaning: Meaning, context: Context, press: Press) -> None:
    board = await press_board(context.app, context.caller, press, meaning)
    await showing.redraw(context, board)
    await context.explain(board.stale)
    has_ended = board.stale is None and board.game.is_over
    if has_ended and (with_par := await assistance.find_par(context.app, board.stored)):
        await showing.redraw(context, replace(board, stored=with_par))


async def _new_deal(context: Context, press: Press) -> None:
    """The new game gets a message of its own, and the old one keeps its result."""
    board = await press_board(context.app, context.caller, press, presses.new_deal, when_over=True)
    await showing.redraw(context, board)
    await context.explain(board.stale)
    if board.following:
        await showing.post(context, Board(board.following))


async def _open_guide(context: Context, press: Press) -> None:
    await context.reply.send(guide_screen(await context.own_look(), 0))


async def _guide_step(context: Context, press: Press) -> None:
    await context.reply.update(guide_screen(await context.own_look(), press.seen))


BUTTONS: dict[str, ButtonHandler] = {
    "card": partial(_press, presses.press_card),
    "move": partial(_press, presses.make_move),
    "to-cell": partial(_press, presses.to_cell),
    "undo": partial(_press, presses.undo),
    "redo": partial(_press, presses.redo),
    "restart": partial(_press, presses.restart),
    "rewind": partial(_press, presses.rewind),
    "give-up": partial(_press, presses.give_up),
    "more": partial(_press, presses.open_menu),
    "cancel": partial(_press, presses.cancel),
    "hint": partial(_press, assistance.hint),
    "check": partial(_press, assistance.check),
    "new-deal": _new_deal,
    "guide": _open_guide,
    "guide-step": _guide_step,
}
