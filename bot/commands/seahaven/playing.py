"""/seahaven and the buttons of its boards."""

from functools import partial

import discord
from discord import app_commands

from bot.commands.context import ButtonHandler, Context, Interaction, handle
from bot.commands.seahaven.daily import past_days, read_day
from bot.commands.wording import RULES, choices, text
from bot.services.app import Press
from bot.services.refusal import Refusal
from bot.services.seahaven import assistance, daily, moves, reviews, start, undoing
from bot.services.seahaven.gate import Action, Board, own_game, press_board
from bot.ui.names import plain
from bot.ui.screen import Screen, button_id, lines
from bot.ui.seahaven.board import board_screen, shared_daily, which_game
from bot.ui.seahaven.ending import with_idle_row
from bot.ui.seahaven.guide import guide_screen
from bot.ui.seahaven.remarks import title
from bot.ui.seahaven.reviews import review_question, review_screen, solution_screen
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
        unchecked: bool | None = None,
    ) -> None:
        await handle(interaction, _play, deal, difficulty, rules, unchecked, private=False)

    @app_commands.command(description=text("command-seahaven-resume"))
    async def resume(self, interaction: Interaction) -> None:
        await handle(interaction, _resume, private=False)

    @app_commands.command(description=text("command-seahaven-daily"))
    @app_commands.describe(day=text("option-day"))
    @app_commands.autocomplete(day=past_days)
    async def daily(self, interaction: Interaction, day: str = "") -> None:
        await handle(interaction, _daily, day)


async def _play(
    context: Context, deal: int | None, difficulty: str, rules: str, unchecked: bool | None
) -> None:
    if difficulty and (deal or unchecked):
        raise Refusal("difficulty-picks-deal")
    if deal and unchecked is not None:
        raise Refusal("unchecked-picks-deal")
    wish = start.UNCHECKED if unchecked else difficulty
    await _post(context, await start.play(context.app, context.caller, VARIANTS[rules], deal, wish))


async def _resume(context: Context) -> None:
    games = await start.unfinished(context.app, context.caller)
    if len(games) == 1:
        await _post(context, Board(games[0]))
    else:
        await context.reply.send(which_game(context.look, games))


async def _list_again(context: Context, press: Press, note: str | None = None) -> None:
    try:
        games = await start.unfinished(context.app, context.caller)
    except Refusal as none_left:
        await context.reply.update(Screen(text=lines(note, context.look.refusal(none_left))))
    else:
        await context.reply.update(which_game(context.look, games, press.number, note))


async def _resume_picked(context: Context, press: Press) -> None:
    if context.is_second_tap(press):
        return
    game = await own_game(context.app, context.caller, press.game_id)
    name = title(context.look, game)
    if game.status != "playing":
        await _list_again(context, press, context.look.say("game-has-ended", game=name))
    else:
        await context.reply.update(Screen(text=context.look.say("game-is-back", game=name)))
        await _post(context, Board(game))


async def _daily(context: Context, day: str) -> None:
    app, caller = context.app, context.caller
    opening = (
        daily.open_day(app, caller, read_day(day, app.today())) if day else daily.open_daily(app, caller)
    )
    await _post(context, await opening)


async def _daily_pressed(context: Context, press: Press) -> None:
    await _daily(context, press.argument)


async def _screen(context: Context, board: Board) -> Screen:
    game = board.game
    streak = await daily.streak(context.app, game.user_id) if game.day and game.status != "playing" else None
    look = context.look_with(game.style, private=game.is_private)
    wins = await start.best_wins(context.app, context.caller, game)
    return board_screen(look, board, plain(context.caller.name), streak, wins)


async def _post(context: Context, board: Board) -> None:
    await context.reply.send(await _screen(context, board), private=board.game.is_private)
    await assistance.find_par(context.app, board.game)


async def _press(action: Action, context: Context, press: Press) -> None:
    board = await press_board(context.app, context.caller, press, action)
    await _redraw(context, press, board)
    await context.explain(board.stale)
    has_ended = board.stale is None and board.game.status != "playing"
    if has_ended and await assistance.find_par(context.app, board.game):
        await _redraw(context, press, board)


async def _redraw(context: Context, press: Press, board: Board) -> None:
    message, game = context.interaction.message, board.game
    assert message is not None
    displays, version = context.runtime.displays, (game.id, game.revision)
    display = displays.pressed(message)
    if board.stale and board.stale.quiet and display.version >= version and not display.waiting:
        # The first tap has drawn this revision, perhaps with a hint that a redraw would wipe out.
        return
    screen = await _screen(context, board)
    if game.status != "playing" and (row := _row_in_play(message, press)) is not None:
        screen = with_idle_row(context.look_with(game.style, private=game.is_private), game, screen, row)
    await displays.answer(context.reply, display, version, screen)


def _row_in_play(message: discord.Message, press: Press) -> int | None:
    """The row of the pressed button, unless that belongs to a finished board."""
    if press.action in ("new-deal", "share") and not press.argument:
        return None
    for index, row in enumerate(message.components):
        if isinstance(row, discord.ActionRow) and button_id(press) in (
            each.custom_id for each in row.children
        ):
            return index
    return None


async def _new_deal(context: Context, press: Press) -> None:
    """The new game gets a message of its own, and the old one keeps its result."""
    app, caller = context.app, context.caller
    board = await press_board(app, caller, press, start.new_deal, when_over=True)
    if board.game.id == press.game_id:
        await _redraw(context, press, board)
        await context.explain(board.stale)
    else:
        await _redraw(context, press, Board(await own_game(app, caller, press.game_id)))
        await _post(context, board)


async def _try_deal(context: Context, press: Press) -> None:
    await _post(context, await start.take_up(context.app, context.caller, press))


async def _share(context: Context, press: Press) -> None:
    board = await press_board(context.app, context.caller, press, daily.share, when_over=True)
    await _redraw(context, press, board)
    await context.explain(board.stale)
    if not board.stale:
        streak = await daily.streak(context.app, board.game.user_id)
        look = context.look_with("text", private=False)
        shared = shared_daily(look, board.game, plain(context.caller.name), streak)
        if (await context.reply.send(shared, private=False)).is_private:
            raise Refusal("share-not-allowed")


async def _solution(context: Context, press: Press) -> None:
    game = await reviews.solution(context.app, context.caller, press.game_id)
    screen = solution_screen(context.look_with(game.style, private=True), game, press.number)
    await (context.reply.send(screen) if press.action == "solution" else context.reply.update(screen))


async def _review(context: Context, press: Press) -> None:
    game = await reviews.finished_game(context.app, context.caller, press.game_id)
    look, is_opening = context.look_with(game.style, private=True), press.action == "review"
    if is_opening and await reviews.would_mark_deal(context.app, game):
        screen = review_question(look, game)
    else:
        screen = review_screen(look, await reviews.review(context.app, game), press.number)
    await (context.reply.send(screen) if is_opening else context.reply.update(screen))


async def _open_guide(context: Context, press: Press) -> None:
    await context.reply.send(guide_screen(await context.own_look(), 0))


async def _guide_step(context: Context, press: Press) -> None:
    await context.reply.update(guide_screen(await context.own_look(), press.seen))


BUTTONS: dict[str, ButtonHandler] = {
    "card": partial(_press, moves.press_card),
    "move": partial(_press, moves.make_move),
    "to-cell": partial(_press, moves.to_cell),
    "undo": partial(_press, undoing.undo),
    "redo": partial(_press, undoing.redo),
    "restart": partial(_press, undoing.restart),
    "rewind": partial(_press, undoing.rewind),
    "give-up": partial(_press, moves.give_up),
    "more": partial(_press, moves.open_menu),
    "cancel": partial(_press, moves.cancel),
    "hint": partial(_press, assistance.hint),
    "check": partial(_press, assistance.check),
    "new-deal": _new_deal,
    "try": _try_deal,
    "share": _share,
    "daily": _daily_pressed,
    "resume": _resume_picked,
    "games-previous": _list_again,
    "games-next": _list_again,
    "solution": _solution,
    "step": _solution,
    "step-back": _solution,
    "review": _review,
    "review-step": _review,
    "guide": _open_guide,
    "guide-step": _guide_step,
}
