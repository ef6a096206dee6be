"""Sends the daily posts that are due, one at a time and beside the table clocks."""

import logging

from bot.delivery.background import Background
from bot.delivery.channels import Channels
from bot.delivery.messages import SEND_ERRORS
from bot.delivery.reply import describe
from bot.services.app import App
from bot.services.seahaven import daily_posts
from bot.storage.shards import Shards
from bot.ui.seahaven.daily_posts import post_screen

log = logging.getLogger(__name__)

_LOOK_AGAIN = 30
"""Seconds. By then the posts are sent, or a fault of the database may have passed."""


class DailyPosts:
    def __init__(self, app: App, channels: Channels, background: Background, shards: Shards) -> None:
        self._app, self._channels, self._background, self._shards = app, channels, background, shards
        self._is_sending = False

    async def wake(self) -> float | None:
        """Gives the time at which to be called again."""
        due_at = await daily_posts.next_time(self._app, self._shards)
        if due_at is None or due_at > self._app.now():
            return due_at
        if not self._is_sending:
            self._is_sending = True
            self._background.start(self._send_all(), "the daily posts")
        return self._app.now() + _LOOK_AGAIN

    async def _send_all(self) -> None:
        app = self._app
        try:
            # Also open while the bot stops. What is not taken now is taken after the next start.
            while not app.outages.is_open("gateway") and (
                post := await daily_posts.take_due(app, self._shards)
            ):
                try:
                    await self._channels.post(post.to.channel_id, post_screen(post))
                except SEND_ERRORS as error:
                    log.warning("Channel %d got no daily post: %s", post.to.channel_id, describe(error))
        finally:
            self._is_sending = False
