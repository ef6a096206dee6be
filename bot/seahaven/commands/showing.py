"""The ways in which a handler shows a Seahaven game."""

from dataclasses import replace
from functools import partial

from bot.core import sharing
from bot.core.screen import Screen
from bot.delivery.channels import Move
from bot.delivery.context import Context
from bot.seahaven.model import Board
from bot.seahaven.screens.board import board_screen, moved_screen
from bot.seahaven.screens.puzzles import puzzle_screen
from bot.seahaven.service import assistance, daily, results, start


async def post(context: Context, board: Board, *, private: bool = False) -> None:
    """Show the board in a new message. An unfinished game has one at a time."""
    app, stored, private = context.app, board.stored, private or board.stored.is_private
    await daily.enter(app, context.caller, stored)
    move = Move(
        partial(start.note_message, app, stored),
        lambda old: moved_screen(context.look_with("text", private=old.channel_id is None)),
    )
    version, screen = (stored.id, stored.revision), await screen_of(context, board, private=private)
    await context.runtime.channels.repost(context.reply, version, screen, move, private=private)
    await assistance.find_par(app, stored)


async def redraw(context: Context, board: Board) -> None:
    """Show the board on the message that was pressed."""
    displays, version = context.runtime.displays, (board.stored.id, board.stored.revision)
    display = displays.pressed(context.pressed)
    if board.stale and context.is_second_tap and display.version >= version and not display.waiting:
        # The first tap has drawn this revision, perhaps with a hint that a redraw would wipe out.
        return
    await displays.answer(context.reply, display, version, await screen_on_pressed(context, board))


async def screen_on_pressed(context: Context, board: Board) -> Screen:
    private = context.is_on_a_private_message
    if private and board.game.is_over and board.game.mode.counts_for == "deal" and context.caller.guild_id:
        board = replace(board, may_be_shared=not await sharing.is_shared(context.app, context.pressed.id, 0))
    return await screen_of(context, board, private=private)


async def screen_of(context: Context, board: Board, *, private: bool) -> Screen:
    look = context.look_with(board.stored.style, private=private)
    if board.game.is_over:
        board = await results.as_it_stands(context.app, context.caller.guild_id, board)
    if mode := board.game.puzzle:
        return puzzle_screen(look, board, mode)
    return board_screen(look, board, context.caller.name)
