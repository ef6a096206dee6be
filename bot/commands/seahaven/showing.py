"""The ways in which a handler shows a Seahaven game."""

from dataclasses import replace

from bot.commands.context import Context
from bot.model.places import Posted
from bot.services.seahaven import assistance, daily, start
from bot.services.seahaven.views import Board
from bot.ui.look import Look
from bot.ui.names import plain
from bot.ui.screen import Screen
from bot.ui.seahaven.board import OWNER_WIDTH, board_screen, moved_screen


async def post(context: Context, board: Board) -> None:
    """Show the board in a new message. An unfinished game has one at a time."""
    stored, displays = board.stored, context.runtime.displays
    version, screen = (stored.id, stored.revision), await screen_of(context, board)
    token = await context.reply.send(screen, private=board.game.is_private)
    if not board.game.is_over:
        now = displays.adopt(token, context.caller.channel_id, version, screen)
        if before := await start.note_message(context.app, stored.id, Posted(now.message_id, now.channel_id)):
            displays.offer(displays.get(*before), version, moved_screen(_look(context, board)))
    await assistance.find_par(context.app, stored)


async def redraw(context: Context, board: Board) -> None:
    """Show the board on the message that was pressed."""
    displays, version = context.runtime.displays, (board.stored.id, board.stored.revision)
    display = displays.pressed(context.pressed)
    if board.stale and context.is_second_tap and display.version >= version and not display.waiting:
        # The first tap has drawn this revision, perhaps with a hint that a redraw would wipe out.
        return
    await displays.answer(context.reply, display, version, await screen_of(context, board))


async def screen_of(context: Context, board: Board) -> Screen:
    app, game = context.app, board.game
    streak = await daily.streak(app, board.stored.user_id) if game.is_daily and game.is_over else None
    wins = await start.best_wins(app, context.caller, board.stored)
    if await assistance.is_unwinnable(app, board.stored):
        board = replace(board, is_unwinnable=True)
    return board_screen(_look(context, board), board, plain(context.caller.name, OWNER_WIDTH), streak, wins)


def _look(context: Context, board: Board) -> Look:
    return context.look_with(board.stored.style, private=board.game.is_private)
