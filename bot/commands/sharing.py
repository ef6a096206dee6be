"""`Share`, which posts what a private message shows."""

from contextlib import suppress
from functools import partial

import discord

from bot.commands.context import Context
from bot.delivery.messages import SEND_ERRORS
from bot.services.refusal import Refusal
from bot.services.standings import sharing
from bot.ui.screen import Screen


async def share(context: Context, once: sharing.Once, public: Screen, private: Screen) -> None:
    """Post `public` unless it has been shared before, and then put `private` over the pressed message."""
    if not context.caller.guild_id:
        raise Refusal("nobody-to-share-with")
    await context.reply.acknowledge()
    await sharing.post_once(context.app, once, partial(_post, context, public))
    with suppress(*SEND_ERRORS):
        await context.reply.update(private)


async def _post(context: Context, screen: Screen) -> None:
    with suppress(discord.Forbidden):
        if not (await context.reply.send(screen, private=False)).is_private:
            return
    raise Refusal("share-not-allowed")
