"""/leaderboard, /stats and /history."""

import discord
from discord import app_commands

from bot.core import sharing
from bot.core.presses import Press, Refusal
from bot.delivery.context import ButtonHandler, Context, Interaction, handle
from bot.delivery.options import choices, text
from bot.delivery.sharing import share
from bot.ledger.kinds import KINDS
from bot.pages.screens.history import history_screen, read_edge
from bot.pages.screens.leaderboards import leaderboard_screen, read_page, shared_leaderboard
from bot.pages.screens.stats import shared_stats, stats_screen
from bot.pages.service import history, leaderboards
from bot.pages.service.leaderboards import PERIODS, Page, Ranking
from bot.pages.service.stats import stats_of
from bot.seahaven.commands.slash import RULES

GAMES = choices(KINDS)


@app_commands.command(description=text("command-leaderboard"))
@app_commands.describe(game=text("option-game"), period=text("option-period"), rules=text("option-rules"))
@app_commands.choices(game=GAMES, period=choices(PERIODS, "period-"), rules=RULES)
async def leaderboard(
    interaction: Interaction, game: str, period: str | None = None, rules: str | None = None
) -> None:
    await handle(interaction, _first_page, game, period, rules)


async def _first_page(context: Context, game: str, period: str | None, rules: str | None) -> None:
    ranking = Ranking.asked_for(game, rules, period)
    page = await leaderboards.page(context.app, context.caller, ranking, 0)
    ignored = {
        "ignores_rules": ranking.ignores(rules),
        "ignores_period": period not in (None, ranking.period),
    }
    await context.reply.send(leaderboard_screen(context.look, page, **ignored))


async def _turn_page(context: Context, press: Press) -> None:
    page = await leaderboards.page(context.app, context.caller, *read_page(press))
    is_shared = await sharing.is_shared(context.app, context.pressed.id, _share_number(page))
    await context.reply.update(leaderboard_screen(context.look, page, is_shared=is_shared))


async def _share_page(context: Context, press: Press) -> None:
    """The page is read anew, so whoever has hidden since is left out."""
    page = await leaderboards.page(context.app, context.caller, *read_page(press))
    if not page.rows:
        raise Refusal("nothing-to-share")
    public = shared_leaderboard(context.look_with("text", private=False), page, context.caller.name)
    once = sharing.page_once(context.app, context.pressed.id, _share_number(page))
    await share(context, once, public, leaderboard_screen(context.look, page, is_shared=True))


def _share_number(page: Page) -> int:
    """One message can show each of the daily deal's periods."""
    return page.number + (10**6 * PERIODS.index(page.ranking.period) if page.ranking.kind.day_record else 0)


BUTTONS: dict[str, ButtonHandler] = {
    "page-previous": _turn_page,
    "page-next": _turn_page,
    "period": _turn_page,
    "share-page": _share_page,
}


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


BUTTONS_5: dict[str, ButtonHandler] = {
    **dict.fromkeys(("stats-solitaire", "stats-overview"), _other_stats_page),
    **dict.fromkeys(("share-stats", "share-stats-solitaire"), _share_stats),
}


@app_commands.command(name="history", description=text("command-history"))
async def history_command(interaction: Interaction) -> None:
    await handle(interaction, _first_history_page)


async def _first_history_page(context: Context) -> None:
    found = await history.page(context.app, context.caller.user_id, guild_id=context.caller.guild_id)
    await context.reply.send(history_screen(context.look, found))


async def _turn_history_page(context: Context, press: Press) -> None:
    older = press.action == "history-older"
    found = await history.page(
        context.app, context.caller.user_id, read_edge(press), older=older, guild_id=context.caller.guild_id
    )
    await context.reply.update(history_screen(context.look, found))


BUTTONS_6: dict[str, ButtonHandler] = dict.fromkeys(("history-newer", "history-older"), _turn_history_page)
