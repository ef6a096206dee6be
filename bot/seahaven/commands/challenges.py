"""Sharing a Seahaven deal, trying it, and keeping its posts current."""

from bot.core import sharing
from bot.core.look import Look
from bot.core.presses import Press, UnknownButton, read_number
from bot.core.screen import Screen
from bot.delivery.context import Context, Runtime
from bot.ledger.challenges import Challenge, Post, Tries
from bot.ledger.live import ChallengePosts
from bot.seahaven.commands import showing
from bot.seahaven.model import BUTTONS, Board, StoredGame
from bot.seahaven.screens.board import board_screen, deal_challenge
from bot.seahaven.service import results, start
from engine.seahaven.deals import LAST_DEAL
from engine.seahaven.variants import VARIANTS


async def share_deal(context: Context, stored: StoredGame, challenge: Challenge) -> None:
    await results.enter_challenge(context.app, context.caller, stored)
    private = await showing.screen_of(context, Board(stored), private=True)
    once = sharing.page_once(context.app, context.pressed.id, 0)
    await context.runtime.part(ChallengePosts).share(context, challenge, once, private)


async def note_end(context: Context, stored: StoredGame) -> None:
    """Redraw the posts of a game's deal, where it counts. A public board there is one of them from now on."""
    if challenge := stored.guild_id and stored.challenge:
        posts = context.runtime.part(ChallengePosts)
        await posts.redraw(stored.guild_id, challenge)
        if stored.guild_id == context.caller.guild_id and not context.is_on_a_private_message:
            await posts.note(context, challenge, context.pressed.id, stored.id)


@BUTTONS.on("try", ignores_double_tap=True)
async def _try_deal(context: Context, press: Press) -> None:
    rules, _, number = press.argument.partition(".")
    if rules not in VARIANTS:
        raise UnknownButton
    variant, deal = VARIANTS[rules], read_number(number, range(1, LAST_DEAL + 1))
    await context.runtime.part(ChallengePosts).redraw_pressed(context)
    await showing.post(context, await start.take_up(context.app, context.caller, variant, deal), private=True)


async def draw_post(runtime: Runtime, post: Post, tries: Tries) -> Screen:
    """A board whose game has been deleted becomes a plain post."""
    if post.game_id and (found := await start.with_owner(runtime.app, post.game_id)):
        stored, owner = found
        board = await results.as_it_stands(runtime.app, post.guild_id, Board(stored))
        return board_screen(Look(post.language, stored.style, runtime.emojis.faces), board, owner)
    rules, deal = post.cards
    return deal_challenge(Look(post.language), VARIANTS[rules], deal, tries)
