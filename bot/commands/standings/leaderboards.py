"""/leaderboard."""

from discord import app_commands

from bot.commands.context import ButtonHandler, Context, Interaction, handle
from bot.commands.sharing import share
from bot.commands.wording import RULES, choices, text
from bot.model.standings import KINDS
from bot.services.app import Press
from bot.services.refusal import Refusal
from bot.services.standings import leaderboards, sharing
from bot.services.standings.leaderboards import PERIODS, Page, Ranking
from bot.ui.standings.leaderboards import leaderboard_screen, read_page, shared_leaderboard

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
