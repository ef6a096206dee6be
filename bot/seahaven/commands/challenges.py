"""Sharing a Seahaven deal, trying it, and keeping its posts current."""

from functools import partial

from bot.core import sharing
from bot.core.look import Look
from bot.core.presses import Press, UnknownButton, read_number
from bot.core.screen import Screen
from bot.delivery.context import Context
from bot.delivery.sharing import share
from bot.ledger import challenges, live
from bot.ledger.challenges import Post, Tries
from bot.ledger.kinds import SEAHAVEN
from bot.seahaven.commands import showing
from bot.seahaven.model import BUTTONS, Board, StoredGame
from bot.seahaven.screens.board import challenge_screen
from bot.seahaven.service import results, start
from engine.seahaven.deals import LAST_DEAL
from engine.seahaven.variants import VARIANTS, Variant


async def share_deal(context: Context, stored: StoredGame, deal: int) -> None:
    app, variant = context.app, stored.game.variant
    challenge = SEAHAVEN.challenge(deal, variant.name)
    await results.enter_challenge(app, context.caller, stored)
    tries = await app.database.read(challenges.tries, context.caller.guild_id, challenge)
    public = challenge_screen(Look(context.caller.guild_locale), variant, deal, tries)
    private = await showing.screen_of(context, Board(stored), private=True)
    once = sharing.page_once(app, context.pressed.id, 0)
    await share(context, once, public, private, partial(live.note_post, context, challenge))


async def note_end(context: Context, stored: StoredGame) -> None:
    """Redraw the posts of a game's deal. A public board is one of them from now on."""
    if (
        (challenge := stored.challenge)
        and (deal := stored.game.deal)
        and stored.guild_id == context.caller.guild_id
    ):
        await live.redraw(
            context.runtime, stored.guild_id, challenge, partial(_draw, context, stored.game.variant, deal)
        )
        if stored.guild_id and not context.is_on_a_private_message:
            await live.note_post(context, challenge, context.pressed.id, stored.id)


@BUTTONS.on("try", ignores_double_tap=True)
async def _try_deal(context: Context, press: Press) -> None:
    rules, _, number = press.argument.partition(".")
    if rules not in VARIANTS:
        raise UnknownButton
    variant, deal = VARIANTS[rules], read_number(number, range(1, LAST_DEAL + 1))
    await live.redraw_pressed(
        context, SEAHAVEN.challenge(deal, rules), partial(_draw, context, variant, deal)
    )
    await showing.post(context, await start.take_up(context.app, context.caller, variant, deal), private=True)


async def _draw(context: Context, variant: Variant, deal: int, post: Post, tries: Tries) -> Screen:
    """A board whose game has been deleted becomes a plain post."""
    if post.game_id and (found := await start.with_owner(context.app, post.game_id)):
        return await showing.screen_of(context, Board(found[0]), private=False, owner=found[1])
    return challenge_screen(Look(context.caller.guild_locale), variant, deal, tries)
