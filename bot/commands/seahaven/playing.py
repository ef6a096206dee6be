"""The buttons of a board, and those of the guided game."""

from dataclasses import replace
from functools import partial

from bot.commands.context import ButtonHandler, Context
from bot.commands.seahaven import showing
from bot.commands.sharing import share
from bot.services.app import Press
from bot.services.refusal import Refusal
from bot.services.seahaven import assistance, daily, presses
from bot.services.seahaven.gate import Meaning, press_board
from bot.services.seahaven.reviews import finished_game
from bot.services.seahaven.views import Board
from bot.services.standings import sharing
from bot.ui.names import plain
from bot.ui.seahaven.board import shared_result
from bot.ui.seahaven.guide import guide_screen


async def _press(meaning: Meaning, context: Context, press: Press) -> None:
    board = await press_board(context.app, context.caller, press, meaning)
    await showing.redraw(context, board)
    await context.explain(board.stale)
    has_ended = board.stale is None and board.game.is_over
    if has_ended and (with_par := await assistance.find_par(context.app, board.stored)):
        await showing.redraw(context, replace(board, stored=with_par))
    if has_ended:
        await showing.tell_rivals(context, board.stored)


async def _new_deal(context: Context, press: Press) -> None:
    """The new game gets a message of its own, and the old one keeps its result."""
    board = await press_board(context.app, context.caller, press, presses.new_deal, when_over=True)
    await showing.redraw(context, board)
    await context.explain(board.stale)
    if board.following:
        await showing.post(context, Board(board.following), private=context.is_on_a_private_message)


async def _share(context: Context, press: Press) -> None:
    app, stored = context.app, await finished_game(context.app, context.caller, press.game_id)
    if stored.game.deal:
        once, after = sharing.page_once(app, context.pressed.id, 0), stored
    else:
        once, after = daily.sharing_once(stored), replace(stored, followed_up=True)
    day = await daily.result(app, context.caller.guild_id, stored)
    public = shared_result(context.look_with("text", private=False), stored, plain(context.caller.name), day)
    await share(context, once, public, await showing.screen_of(context, Board(after), private=True))
    if stored.day and stored.followed_up:
        raise Refusal("shared-already")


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
    "share": _share,
    "guide": _open_guide,
    "guide-step": _guide_step,
}
