"""/leaderboard and /stats."""

import discord
from discord import app_commands

from bot.commands.context import ButtonHandler, Context, Interaction, handle
from bot.commands.wording import RULES, choices, text
from bot.services import leaderboards
from bot.services.app import Press
from bot.ui.leaderboards import leaderboard_screen
from bot.ui.stats import stats_screen
from engine.seahaven.variants import STANDARD

GAMES = choices(("sevens", "seahaven", "daily"))


@app_commands.command(description=text("command-leaderboard"))
@app_commands.describe(game=text("option-game"), period=text("option-period"), rules=text("option-rules"))
@app_commands.choices(game=GAMES, period=choices(("all", "month"), "period-"), rules=RULES)
async def leaderboard(
    interaction: Interaction, game: str, period: str | None = None, rules: str | None = None
) -> None:
    await handle(interaction, _first_page, game, period, rules)


@app_commands.command(description=text("command-stats"))
@app_commands.describe(player=text("option-player"))
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    await handle(interaction, _stats, player or interaction.user)


async def _first_page(context: Context, game: str, period: str | None, rules: str | None) -> None:
    scope = (rules or STANDARD.name) if game == "seahaven" else (period or "all")
    page = await leaderboards.page(context.app, context.caller, game, scope, 0)
    unused = leaderboards.unused_options(game, period, rules)
    await context.reply.send(leaderboard_screen(context.look, page, unused))


async def _turn_page(context: Context, press: Press) -> None:
    game, scope, number = press.argument.split(".")
    page = await leaderboards.page(context.app, context.caller, game, scope, int(number))
    await context.reply.update(leaderboard_screen(context.look, page))


async def _stats(context: Context, player: discord.User | discord.Member) -> None:
    found = await leaderboards.stats(context.app, context.caller, player.id)
    await context.reply.send(stats_screen(context.look, found, player.display_name))


BUTTONS: dict[str, ButtonHandler] = {"page-previous": _turn_page, "page-next": _turn_page}
