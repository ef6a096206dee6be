"""Sends the daily posts that are due, one at a time."""

import logging

from bot.delivery.channels import Channels
from bot.delivery.messages import SEND_ERRORS
from bot.delivery.reply import describe
from bot.services.app import App
from bot.services.seahaven import daily_posts
from bot.storage.shards import Shards
from bot.ui.seahaven.daily_posts import post_screen

log = logging.getLogger(__name__)


async def send_next(app: App, channels: Channels, shards: Shards) -> float | None:
    """Send one post if one is due, and give the time of the next."""
    if post := await daily_posts.take_due(app, shards):
        try:
            await channels.post(post.to.channel_id, post_screen(post))
        except SEND_ERRORS as error:
            log.warning("Channel %d got no daily post: %s", post.to.channel_id, describe(error))
    return await daily_posts.next_time(app, shards)
