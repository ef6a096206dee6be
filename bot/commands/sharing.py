"""`Share`, which posts what a private message shows."""

from contextlib import AbstractAsyncContextManager, suppress

import discord

from bot.commands.context import Context
from bot.delivery.messages import SEND_ERRORS
from bot.services.refusal import Refusal
from bot.ui.screen import Screen


async def share(
    context: Context, once: AbstractAsyncContextManager[bool], public: Screen, private: Screen
) -> None:
    """Post `public` unless it has been shared before, and then put `private` over the pressed message."""
    await context.reply.acknowledge()
    async with once as is_first:
        if is_first and not await _post(context, public):
            raise Refusal("share-not-allowed")
    with suppress(*SEND_ERRORS):
        await context.reply.update(private)


async def _post(context: Context, screen: Screen) -> bool:
    """Whether Discord let everyone see it."""
    try:
        return not (await context.reply.send(screen, private=False)).is_private
    except discord.Forbidden:
        return False
