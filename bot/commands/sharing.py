"""`Share`, which posts what a private message shows."""

from contextlib import AbstractAsyncContextManager, suppress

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
        if is_first and (await context.reply.send(public, private=False)).is_private:
            raise Refusal("share-not-allowed")
    with suppress(*SEND_ERRORS):
        await context.reply.update(private)
