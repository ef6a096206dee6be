"""/play, /admin home and the buttons of Home. Each button answers in private."""

from discord import app_commands

from bot.commands.context import ButtonHandler, Context, Interaction, handle
from bot.commands.seahaven import showing as boards
from bot.commands.sevens import showing as tables
from bot.commands.sevens.lobby import open_daily
from bot.commands.wording import text
from bot.model.seahaven import StoredGame
from bot.services import admin, home
from bot.services.app import Press
from bot.services.refusal import Refusal
from bot.services.seahaven import start
from bot.services.seahaven.views import Board
from bot.services.sevens import opening
from bot.ui.help import help_screen
from bot.ui.home import dailies_screen, home_screen
from engine.seahaven.variants import STANDARD


@app_commands.command(description=text("command-play"))
async def play(interaction: Interaction) -> None:
    await handle(interaction, _show)


async def post(context: Context) -> None:
    admin.require_manager(context.caller)
    await context.reply.send(home_screen(context.look_with("text", private=False)), private=False)


async def _show(context: Context) -> None:
    await context.reply.send(home_screen(context.look, await home.of(context.app, context.caller)))


async def _continue(context: Context, press: Press) -> None:
    match await home.unfinished(context.app, context.caller):
        case None:
            raise Refusal("nothing-to-continue")
        case StoredGame() as stored:
            await boards.post(context, Board(stored), private=True)
        case table:
            await tables.open_hand_at(context, table.id)


async def _quick(context: Context, press: Press) -> None:
    await tables.open_hand(context, await opening.quick(context.app, context.caller))


async def _seahaven(context: Context, press: Press) -> None:
    if not context.is_second_tap:
        await boards.post(
            context, await start.play(context.app, context.caller, STANDARD, None, ""), private=True
        )


async def _daily(context: Context, press: Press) -> None:
    await context.reply.send(dailies_screen(context.look))


async def _daily_sevens(context: Context, press: Press) -> None:
    await open_daily(context)


async def _help(context: Context, press: Press) -> None:
    await context.reply.send(help_screen(context.look, "", context.app.privacy_url))


BUTTONS: dict[str, ButtonHandler] = {
    "home-continue": _continue,
    "home-quick": _quick,
    "home-seahaven": _seahaven,
    "home-daily": _daily,
    "daily-sevens": _daily_sevens,
    "home-help": _help,
}
