"""/stats."""

import discord
from discord import app_commands

from bot.commands.context import ButtonHandler, Context, Interaction, handle
from bot.commands.sharing import share
from bot.commands.wording import text
from bot.services.app import Press
from bot.services.refusal import Refusal
from bot.services.standings import sharing
from bot.services.standings.stats import stats_of
from bot.ui.standings.stats import shared_stats, stats_screen


@app_commands.command(description=text("command-stats"))
@app_commands.describe(player=text("option-player"))
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    await handle(interaction, _stats, player or interaction.user)


async def _stats(context: Context, player: discord.User | discord.Member) -> None:
    found = await stats_of(context.app, context.caller, player.id, player.display_name)
    await context.reply.send(stats_screen(context.look, found))


async def _other_stats_page(context: Context, press: Press) -> None:
    found = await stats_of(context.app, context.caller, press.user_id, None)
    is_shared = await sharing.is_shared(context.app, context.pressed.id, _page(press))
    await context.reply.update(stats_screen(context.look, found, _page(press), is_shared=is_shared))


async def _share_stats(context: Context, press: Press) -> None:
    found = await stats_of(context.app, context.caller, press.user_id, None)
    if not found.may_be_shared:
        raise Refusal("hidden-not-shared" if found.is_hidden else "nothing-to-share")
    look, page = context.look_with("text", private=False), _page(press)
    public = shared_stats(look, found, context.caller.name, page)
    once = sharing.page_once(context.app, context.pressed.id, page)
    await share(context, once, public, stats_screen(context.look, found, page, is_shared=True))


def _page(press: Press) -> int:
    """Older buttons name the second page in their action."""
    return 1 if press.action.endswith("-solitaire") else press.seen


BUTTONS: dict[str, ButtonHandler] = {
    **dict.fromkeys(("stats-solitaire", "stats-overview"), _other_stats_page),
    **dict.fromkeys(("share-stats", "share-stats-solitaire"), _share_stats),
}
