"""The ways in which a handler shows a Seahaven game."""

import discord

from bot.commands.context import Context
from bot.services.app import Press
from bot.services.seahaven import assistance, daily, start
from bot.services.seahaven.views import Board
from bot.ui.look import Look
from bot.ui.names import plain
from bot.ui.screen import Screen, button_id
from bot.ui.seahaven.board import board_screen
from bot.ui.seahaven.ending import with_idle_row


async def post(context: Context, board: Board) -> None:
    await context.reply.send(await screen_of(context, board), private=board.game.is_private)
    await assistance.find_par(context.app, board.stored)


async def redraw(context: Context, press: Press, board: Board) -> None:
    """Show the board on the message that was pressed."""
    displays, version = context.runtime.displays, (board.stored.id, board.stored.revision)
    display = displays.pressed(context.pressed)
    if board.stale and context.is_second_tap and display.version >= version and not display.waiting:
        # The first tap has drawn this revision, perhaps with a hint that a redraw would wipe out.
        return
    screen = await screen_of(context, board)
    if board.game.is_over and (row := _row_in_play(context.pressed, press)) is not None:
        screen = with_idle_row(_look(context, board), board.stored, screen, row)
    await displays.answer(context.reply, display, version, screen)


async def screen_of(context: Context, board: Board) -> Screen:
    app, game = context.app, board.game
    streak = await daily.streak(app, board.stored.user_id) if game.is_daily and game.is_over else None
    wins = await start.best_wins(app, context.caller, board.stored)
    return board_screen(_look(context, board), board, plain(context.caller.name), streak, wins)


def _look(context: Context, board: Board) -> Look:
    return context.look_with(board.stored.style, private=board.game.is_private)


def _row_in_play(message: discord.Message, press: Press) -> int | None:
    """The row of the pressed button, unless that belongs to a finished board."""
    if press.action == "new-deal" and not press.argument:
        return None
    for index, row in enumerate(message.components):
        if isinstance(row, discord.ActionRow) and button_id(press) in (
            each.custom_id for each in row.children
        ):
            return index
    return None
