"""/seahaven and the buttons of its boards."""

from functools import partial

from discord import app_commands

from bot.commands.context import ButtonHandler, Context, Interaction, handle
from bot.commands.wording import RULES, choices, text
from bot.services.app import Press
from bot.services.refusal import Refusal
from bot.services.seahaven import assistance, daily, moves, start
from bot.services.seahaven.gate import Action, Board, own_game, press_board
from bot.ui.board import board_screen, shared_daily, solution_screen, which_game
from bot.ui.names import plain
from bot.ui.screen import Screen
from engine.seahaven.deals import LAST_DEAL
from engine.seahaven.variants import STANDARD, VARIANTS


class Seahaven(app_commands.Group):
    def __init__(self) -> None:
        super().__init__(name="seahaven", description=text("command-seahaven"))

    @app_commands.command(description=text("command-seahaven-play"))
    @app_commands.describe(
        deal=text("option-deal"),
        difficulty=text("option-deal-difficulty"),
        rules=text("option-rules"),
        unchecked=text("option-unchecked"),
    )
    @app_commands.choices(difficulty=choices(("easy", "medium", "hard"), "level-"), rules=RULES)
    async def play(
        self,
        interaction: Interaction,
        deal: app_commands.Range[int, 1, LAST_DEAL] | None = None,
        difficulty: str = "",
        rules: str = STANDARD.name,
        unchecked: bool = False,
    ) -> None:
        await handle(interaction, _play, deal, difficulty, rules, unchecked, private=False)

    @app_commands.command(description=text("command-seahaven-resume"))
    async def resume(self, interaction: Interaction) -> None:
        await handle(interaction, _resume, private=False)

    @app_commands.command(description=text("command-seahaven-daily"))
    async def daily(self, interaction: Interaction) -> None:
        await handle(interaction, _daily)


async def _play(context: Context, deal: int | None, difficulty: str, rules: str, unchecked: bool) -> None:
    if difficulty and (deal or unchecked):
        raise Refusal("difficulty-picks-deal")
    wish = start.UNCHECKED if unchecked else difficulty
    await _post(context, await start.play(context.app, context.caller, VARIANTS[rules], deal, wish))


async def _resume(context: Context) -> None:
    games = await start.unfinished(context.app, context.caller)
    if len(games) == 1:
        await _post(context, Board(games[0]))
    else:
        await context.reply.send(which_game(context.look, games))


async def _resume_picked(context: Context, press: Press) -> None:
    if not context.is_second_tap(press):
        await _post(context, Board(await own_game(context.app, context.caller, press.game_id)))


async def _daily(context: Context) -> None:
    await _post(context, await daily.open_daily(context.app, context.caller))


async def _screen(context: Context, board: Board) -> Screen:
    game = board.game
    streak = await daily.streak(context.app, game.user_id) if game.day and game.status != "playing" else None
    look = context.look_with(game.style, private=bool(game.day))
    return board_screen(look, board, plain(context.caller.name), streak)


async def _post(context: Context, board: Board) -> None:
    await context.reply.send(await _screen(context, board), private=bool(board.game.day))
    await assistance.find_par(context.app, board.game)


async def _press(action: Action, context: Context, press: Press, *, when_over: bool = False) -> None:
    board = await press_board(context.app, context.caller, press, action, when_over=when_over)
    await _redraw(context, board)
    await context.explain(board.stale)
    game = board.game
    if board.stale is None and (game.status != "playing" or game.id != press.game_id):
        is_found = await assistance.find_par(context.app, game)
        if is_found and game.status != "playing":
            await _redraw(context, board)


async def _redraw(context: Context, board: Board) -> None:
    assert context.interaction.message is not None
    displays, version = context.runtime.displays, (board.game.id, board.game.revision)
    display = displays.pressed(context.interaction.message)
    if board.stale and board.stale.quiet and display.version >= version and not display.waiting:
        # The first tap has drawn this revision, perhaps with a hint that a redraw would wipe out.
        return
    await displays.answer(context.reply, display, version, await _screen(context, board))


async def _share(context: Context, press: Press) -> None:
    board = await press_board(context.app, context.caller, press, daily.share, when_over=True)
    await _redraw(context, board)
    await context.explain(board.stale)
    if not board.stale:
        look, streak = (
            context.look_with("text", private=False),
            await daily.streak(context.app, board.game.user_id),
        )
        await context.reply.send(
            shared_daily(look, board.game, plain(context.caller.name), streak), private=False
        )


async def _solution(context: Context, press: Press) -> None:
    game = await assistance.solution(context.app, context.caller, press.game_id)
    screen = solution_screen(context.look_with(game.style, private=True), game, press.number)
    await (context.reply.send(screen) if press.action == "solution" else context.reply.update(screen))


BUTTONS: dict[str, ButtonHandler] = {
    "card": partial(_press, moves.press_card),
    "move": partial(_press, moves.make_move),
    "to-cell": partial(_press, moves.to_cell),
    "undo": partial(_press, moves.undo),
    "restart": partial(_press, moves.restart),
    "rewind": partial(_press, moves.rewind),
    "give-up": partial(_press, moves.give_up),
    "cancel": partial(_press, moves.redraw),
    "hint": partial(_press, assistance.hint),
    "check": partial(_press, assistance.check),
    "new-deal": partial(_press, start.new_deal, when_over=True),
    "share": _share,
    "resume": _resume_picked,
    "solution": _solution,
    "step": _solution,
    "step-back": _solution,
}
