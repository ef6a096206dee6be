"""/leaderboard, /stats and /history."""

from dataclasses import astuple
from itertools import product

import discord
from discord import app_commands

from bot.core import settings, sharing
from bot.core.presses import MENU, Press, Refusal, menu_press
from bot.core.screen import Button
from bot.delivery.context import Context, Interaction, handle
from bot.delivery.options import choices, text
from bot.delivery.routing import open_from_list
from bot.delivery.sharing import share
from bot.ledger.kinds import KINDS, SEAHAVEN, STARS
from bot.pages.screens.history import history_screen, read_edge
from bot.pages.screens.home import home_screen, settings_screen
from bot.pages.screens.leaderboards import leaderboard_screen, read_page, shared_leaderboard
from bot.pages.screens.stats import page_of, shared_stats, stats_screen
from bot.pages.service import history, home, leaderboards
from bot.pages.service.leaderboards import PERIODS, Page, Ranking
from bot.pages.service.stats import stats_of
from bot.seahaven.commands.slash import RULES
from engine.seahaven.variants import VARIANTS

GAMES = choices(KINDS)


@app_commands.command(description=text("command-leaderboard"))
@app_commands.describe(game=text("option-game"), period=text("option-period"), rules=text("option-rules"))
@app_commands.choices(game=GAMES, period=choices(PERIODS, "period-"), rules=RULES)
async def leaderboard(
    interaction: Interaction, game: str | None = None, period: str | None = None, rules: str | None = None
) -> None:
    await handle(interaction, _first_page, game or (SEAHAVEN if rules else STARS).name, period, rules)


async def _first_page(context: Context, game: str, period: str | None, rules: str | None) -> None:
    ranking = Ranking.asked_for(game, rules, period)
    page = await leaderboards.page(context.app, context.caller, ranking, 0)
    ignored = {
        "ignores_rules": ranking.ignores(rules),
        "ignores_period": period not in (None, ranking.period),
    }
    await context.reply.send(leaderboard_screen(await context.own_look(), page, **ignored))


@MENU.on("page-previous", "page-next", "period")
async def _turn_page(context: Context, press: Press) -> None:
    page = await leaderboards.page(context.app, context.caller, *read_page(press))
    is_shared = await sharing.is_shared(context.app, context.pressed.id, _share_number(page))
    await context.open(leaderboard_screen(await context.own_look(), page, is_shared=is_shared))


@MENU.on("share-page")
async def _share_page(context: Context, press: Press) -> None:
    """The page is read anew, so whoever has hidden since is left out."""
    page = await leaderboards.page(context.app, context.caller, *read_page(press))
    if not page.rows:
        raise Refusal("nothing-to-share")
    public = shared_leaderboard(context.look_with("text", private=False), page, context.caller.name)
    once = sharing.page_once(context.app, context.pressed.id, _share_number(page))
    await share(context, once, public, leaderboard_screen(await context.own_look(), page, is_shared=True))


def _share_number(page: Page) -> int:
    """One message can show every leaderboard in turn. The numbers below a million are for statistics."""
    rankings = list(product(KINDS, VARIANTS, PERIODS))
    return 10**6 * (1 + rankings.index(astuple(page.ranking))) + page.number


def _stats_number(context: Context, user_id: int, page: int) -> int:
    """A message with someone else's statistics can go on to show one's own."""
    return page + 100 * (user_id == context.caller.user_id)


@app_commands.command(name="stats", description=text("command-stats"))
@app_commands.describe(player=text("option-player"))
async def stats_command(interaction: Interaction, player: discord.User | None = None) -> None:
    await handle(interaction, _stats, player or interaction.user)


async def _stats(context: Context, player: discord.User | discord.Member) -> None:
    found = await stats_of(context.app, context.caller, player.id, player.display_name)
    await context.reply.send(stats_screen(await context.own_look(), found))


@MENU.on("stats-overview", "home-stats")
async def _other_stats_page(context: Context, press: Press) -> None:
    user_id = press.user_id if press.argument else context.caller.user_id
    found = await stats_of(context.app, context.caller, user_id, None)
    look = await context.own_look()
    number = _stats_number(context, user_id, page_of(look, found, press.seen))
    is_shared = await sharing.is_shared(context.app, context.pressed.id, number)
    await context.open(stats_screen(look, found, press.seen, is_shared=is_shared))


@MENU.on("share-stats")
async def _share_stats(context: Context, press: Press) -> None:
    found = await stats_of(context.app, context.caller, press.user_id, None)
    if not found.may_be_shared:
        raise Refusal("hidden-not-shared" if found.is_hidden else "nothing-to-share")
    look, page = context.look_with("text", private=False), press.seen
    public = shared_stats(look, found, context.caller.name, page)
    once = sharing.page_once(context.app, context.pressed.id, _stats_number(context, press.user_id, page))
    await share(context, once, public, stats_screen(await context.own_look(), found, page, is_shared=True))


@app_commands.command(name="history", description=text("command-history"))
async def history_command(interaction: Interaction) -> None:
    await handle(interaction, _first_history_page)


@MENU.on("home-history")
async def _first_history_page(context: Context, press: Press | None = None) -> None:
    found = await history.page(context.app, context.caller.user_id)
    await context.open(history_screen(await context.own_look(), found))


@MENU.on("history-scores", "history-review")
async def _open_from_history(context: Context, press: Press) -> None:
    scores = Press("sv", press.game_id, 0, "scores-next", str(press.seen))
    page = scores if press.action == "history-scores" else Press("sh", press.game_id, 0, "review")
    back = Button(context.look.say("history-title"), menu_press("back-history", press.argument))
    await open_from_list(context, page, back)


@MENU.on("history-newer", "history-older", "back-history")
async def _turn_history_page(context: Context, press: Press) -> None:
    older = press.action != "history-newer"
    found = await history.page(context.app, context.caller.user_id, read_edge(press), older=older)
    await context.reply.update(history_screen(await context.own_look(), found))


async def show_as_it_is(context: Context, press: Press) -> None:
    """Put the page that a private message seems to be on it, as it is now. Any other becomes Home."""
    words, game, app, caller = (
        press.action.split("-"),
        press.argument.partition(".")[0],
        context.app,
        context.caller,
    )
    if not context.is_on_a_private_message:
        return
    if "stats" in words:
        screen = stats_screen(await context.own_look(), await stats_of(app, caller, press.user_id, None))
    elif game in KINDS:
        screen = leaderboard_screen(
            await context.own_look(),
            await leaderboards.page(app, caller, Ranking.asked_for(game, None, None), 0),
        )
    elif "set" in words:
        screen = settings_screen(context.look, await settings.current(app, caller))
    else:
        screen = home_screen(await context.own_look(), await home.of(app, caller))
    await context.reply.update(screen)
