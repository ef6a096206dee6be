"""/leaderboard and /stats."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.commands.context import ButtonHandler, Context, Interaction, handle
from bot.commands.wording import RULES, choices, text
from bot.delivery.messages import SEND_ERRORS
from bot.services.app import Press
from bot.services.refusal import Refusal
from bot.services.standings import leaderboards, sharing
from bot.services.standings.leaderboards import PERIODS, Page, Ranking
from bot.services.standings.stats import stats_of
from bot.ui.screen import Screen
from bot.ui.standings.leaderboards import leaderboard_screen, read_page, shared_leaderboard
from bot.ui.standings.stats import shared_stats, stats_screen

GAMES = choices(("sevens", "seahaven", "daily", "nights"))


@app_commands.command(description=text("command-leaderboard"))
@app_commands.describe(game=text("option-game"), period=text("option-period"), rules=text("option-rules"))
@app_commands.choices(game=GAMES, period=choices(PERIODS, "period-"), rules=RULES)
async def leaderboard(
    interaction: Interaction, game: str, period: str | None = None, rules: str | None = None
) -> None:
    await handle(interaction, _first_page, game, period, rules)


@app_commands.command(description=text("command-stats"))
@app_commands.describe(player=text("option-player"))
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    await handle(interaction, _stats, player or interaction.user)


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
    is_shared = await sharing.is_shared(context.app, _pressed_id(context), _share_number(page))
    await context.reply.update(leaderboard_screen(context.look, page, is_shared=is_shared))


async def _share_page(context: Context, press: Press) -> None:
    page = await leaderboards.page(context.app, context.caller, *read_page(press))
    if not page.rows:
        raise Refusal("nothing-to-share")
    public = shared_leaderboard(context.look_with("text", private=False), page, context.caller.name)
    await _share(context, _share_number(page), public, leaderboard_screen(context.look, page, is_shared=True))


async def _stats(context: Context, player: discord.User | discord.Member) -> None:
    found = await stats_of(context.app, context.caller, player.id, player.display_name)
    await context.reply.send(stats_screen(context.look, found))


async def _other_stats_page(context: Context, press: Press) -> None:
    found = await stats_of(context.app, context.caller, press.number, None)
    solitaire = press.action == "stats-solitaire"
    is_shared = await sharing.is_shared(context.app, _pressed_id(context), int(solitaire))
    screen = stats_screen(context.look, found, is_shared=is_shared, solitaire=solitaire)
    await context.reply.update(screen)


async def _share_stats(context: Context, press: Press) -> None:
    found = await stats_of(context.app, context.caller, press.number, None)
    if not found.may_be_shared:
        raise Refusal("hidden-not-shared" if found.is_hidden else "nothing-to-share")
    look, solitaire = context.look_with("text", private=False), press.action == "share-stats-solitaire"
    public = shared_stats(look, found, context.caller.name, solitaire=solitaire)
    await _share(
        context,
        int(solitaire),
        public,
        stats_screen(context.look, found, is_shared=True, solitaire=solitaire),
    )


async def _share(context: Context, page: int, public: Screen, private: Screen) -> None:
    """Both screens are read anew at the press, so whoever has hidden since is left out."""
    # Answered as an update of the pressed message, which can then say "Shared" once that is true.
    await context.reply.acknowledge()
    async with sharing.once(context.app, _pressed_id(context), page) as is_first:
        if is_first and (await context.reply.send(public, private=False)).is_private:
            raise Refusal("share-not-allowed")
    with suppress(*SEND_ERRORS):
        await context.reply.update(private)


def _share_number(page: Page) -> int:
    """One message can show each of the daily deal's periods."""
    return page.number + (10**6 * PERIODS.index(page.ranking.period) if page.ranking.game == "daily" else 0)


def _pressed_id(context: Context) -> int:
    assert context.interaction.message is not None
    return context.interaction.message.id


BUTTONS: dict[str, ButtonHandler] = {
    "page-previous": _turn_page,
    "page-next": _turn_page,
    "period": _turn_page,
    "stats-solitaire": _other_stats_page,
    "stats-overview": _other_stats_page,
    "share-page": _share_page,
    "share-stats": _share_stats,
    "share-stats-solitaire": _share_stats,
}
