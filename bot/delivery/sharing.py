"""`Share`, which posts what a private message shows."""

from contextlib import suppress
from functools import partial

import discord

from bot.core import sharing
from bot.core.presses import Refusal
from bot.core.screen import Screen
from bot.delivery.context import Context
from bot.delivery.requests import SEND_ERRORS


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
