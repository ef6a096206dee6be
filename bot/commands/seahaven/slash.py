"""/seahaven, and the buttons that begin a game or bring one back."""

from discord import app_commands

from bot.commands.context import ButtonHandler, Context, Interaction, handle
from bot.commands.seahaven import showing
from bot.commands.seahaven.daily import open_day, past_days
from bot.commands.wording import RULES, choices, text
from bot.services.app import Press
from bot.services.refusal import Refusal
from bot.services.seahaven import start
from bot.services.seahaven.gate import own_game
from bot.services.seahaven.views import Board
from bot.ui.screen import Screen, lines
from bot.ui.seahaven.board import which_game
from bot.ui.seahaven.remarks import title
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
        private=text("option-private"),
    )
    @app_commands.choices(difficulty=choices(("easy", "medium", "hard"), "level-"), rules=RULES)
    async def play(
        self,
        interaction: Interaction,
        deal: app_commands.Range[int, 1, LAST_DEAL] | None = None,
        difficulty: str = "",
        rules: str = STANDARD.name,
        unchecked: bool | None = None,
        private: bool | None = None,
    ) -> None:
        await handle(interaction, _play, deal, difficulty, rules, unchecked, private, private=bool(private))

    @app_commands.command(description=text("command-seahaven-resume"))
    async def resume(self, interaction: Interaction) -> None:
        await handle(interaction, _resume, private=False)

    @app_commands.command(description=text("command-seahaven-daily"))
    @app_commands.describe(day=text("option-day"))
    @app_commands.autocomplete(day=past_days)
    async def daily(self, interaction: Interaction, day: str = "") -> None:
        await handle(interaction, open_day, day)


async def _play(
    context: Context,
    deal: int | None,
    difficulty: str,
    rules: str,
    unchecked: bool | None,
    private: bool | None,
) -> None:
    if difficulty and (deal or unchecked):
        raise Refusal("difficulty-picks-deal")
    if deal and unchecked is not None:
        raise Refusal("unchecked-picks-deal")
    wish = start.UNCHECKED if unchecked else difficulty
    board = await start.play(context.app, context.caller, VARIANTS[rules], deal, wish)
    await showing.post(
        context, board, private=context.defaults.private_boards if private is None else private
    )


async def _resume(context: Context) -> None:
    games = await start.unfinished(context.app, context.caller)
    if len(games) == 1:
        await showing.post(context, Board(games[0]))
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
    if context.is_second_tap:
        return
    stored = await own_game(context.app, context.caller, press.game_id)
    name = title(context.look, stored.game)
    if stored.game.is_over:
        await _list_again(context, press, context.look.say("game-has-ended", game=name))
    else:
        await context.reply.update(Screen(text=context.look.say("game-is-back", game=name)))
        await showing.post(context, Board(stored))


async def _try_deal(context: Context, press: Press) -> None:
    private = context.is_on_a_private_message or context.defaults.private_boards
    await showing.post(context, await start.take_up(context.app, context.caller, press), private=private)


BUTTONS: dict[str, ButtonHandler] = {
    "try": _try_deal,
    "resume": _resume_picked,
    **dict.fromkeys(("games-previous", "games-next"), _list_again),
}
