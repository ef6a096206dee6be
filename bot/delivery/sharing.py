"""`Share`, which posts what a private message shows."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

import discord

from bot.core import sharing
from bot.core.presses import Refusal
from bot.core.screen import Screen
from bot.delivery.context import Context
from bot.delivery.requests import SEND_ERRORS

OnPosted: TypeAlias = Callable[[int], Awaitable[None]]
"""It is given the id of a post that is to be edited later."""


async def share(
    context: Context, once: sharing.Once, public: Screen, private: Screen, on_posted: OnPosted | None = None
) -> None:
    """Post `public` unless it has been shared before, and then put `private` over the pressed message."""
    if not context.caller.guild_id:
        raise Refusal("nobody-to-share-with")
    await context.reply.acknowledge()
    await sharing.post_once(context.app, once, partial(_post, context, public, on_posted))
    with suppress(*SEND_ERRORS):
        await context.reply.update(private)


async def _post(context: Context, screen: Screen, on_posted: OnPosted | None) -> None:
    with suppress(discord.Forbidden):
        if not (token := await context.reply.send(screen, private=False)).is_private:
            if on_posted:
                context.runtime.displays.adopt(token, context.caller.channel_id, (0, 0), screen)
                await on_posted(token.message_id)
            return
    raise Refusal("share-not-allowed")
