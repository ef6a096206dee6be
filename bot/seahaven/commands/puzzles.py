"""The buttons of puzzles, and of another try at a reviewed position."""

from functools import partial

from bot.core.presses import Press, UnknownButton
from bot.delivery.context import Context
from bot.seahaven.commands import showing
from bot.seahaven.model import BUTTONS, Board
from bot.seahaven.screens.puzzles import retry_screen
from bot.seahaven.screens.reviews import Viewer
from bot.seahaven.service import assistance, puzzles
from bot.seahaven.service.gate import Meaning, press_board


async def open_puzzles(context: Context, daily: bool = False) -> None:
    """Show the puzzle that is waiting. One that was left solved gives way to the next."""
    app, caller = context.app, context.caller
    stored = (await (puzzles.open_day if daily else puzzles.open_ladder)(app, caller)).stored
    onward = BUTTONS.press(stored.id, stored.revision, "puzzle-next")
    board = await press_board(app, caller, onward, puzzles.next_puzzle, when_over=True)
    await showing.post(context, Board(board.stored))


@BUTTONS.on("puzzles", "day-puzzles", ignores_double_tap=True)
async def _open(context: Context, press: Press) -> None:
    await open_puzzles(context, press.action == "day-puzzles")


async def _press(meaning: Meaning, context: Context, press: Press) -> None:
    board = await press_board(
        context.app, context.caller, press, meaning, when_over=meaning is puzzles.next_puzzle
    )
    await showing.redraw(context, board)
    await context.explain(board.stale)


for _action, _meaning in {
    "puzzle-card": puzzles.press_card,
    "puzzle-show": puzzles.show_move,
    "puzzle-next": puzzles.next_puzzle,
}.items():
    BUTTONS.on(_action, needs_position=True)(partial(_press, _meaning))


@BUTTONS.on("retry")
async def _retry(context: Context, press: Press) -> None:
    """`seen` counts the moves before the position, and the argument begins with the card that is tried."""
    app, stored = context.app, await assistance.finished_game(context.app, context.caller, press.game_id)
    line = (await assistance.review(app, stored)).line
    if press.seen >= len(line.moves):
        raise UnknownButton
    position, tried = line.positions[press.seen], None
    card, _, origin = press.argument.partition(".")
    if card:
        async with app.workers.long_search:
            tried = await app.workers.search(puzzles.judge, position, card)
    look = context.look_with(stored.style, private=True)
    await context.reply.update(retry_screen(Viewer(look, stored, origin), position, press.seen, tried))
