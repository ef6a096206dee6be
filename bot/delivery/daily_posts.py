"""Writes the daily post for the outbox."""

from bot.delivery.outbox import Letter
from bot.services.app import App
from bot.services.seahaven import daily_posts
from bot.storage.outbox import Owed
from bot.ui.seahaven.daily_posts import post_screen


async def write_post(app: App, owed: Owed) -> Letter | None:
    post = await daily_posts.post_for(app, owed.guild_id)
    return Letter(post_screen(post)) if post else None
