"""/history. Its numbered buttons are the games' own."""

from discord import app_commands

from bot.commands.context import ButtonHandler, Context, Interaction, handle
from bot.commands.wording import text
from bot.services.app import Press
from bot.services.standings import history
from bot.ui.standings.history import history_screen, read_edge


@app_commands.command(name="history", description=text("command-history"))
async def history_command(interaction: Interaction) -> None:
    await handle(interaction, _first_page)


async def _first_page(context: Context) -> None:
    found = await history.page(context.app, context.caller.user_id, guild_id=context.caller.guild_id)
    await context.reply.send(history_screen(context.look, found))


async def _turn_page(context: Context, press: Press) -> None:
    older = press.action == "history-older"
    found = await history.page(
        context.app, context.caller.user_id, read_edge(press), older=older, guild_id=context.caller.guild_id
    )
    await context.reply.update(history_screen(context.look, found))


BUTTONS: dict[str, ButtonHandler] = dict.fromkeys(("history-newer", "history-older"), _turn_page)
