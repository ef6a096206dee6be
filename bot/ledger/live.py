"""Keeps the posts of a challenge current."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.core.screen import Screen
from bot.delivery.context import Context, Runtime
from bot.ledger import challenges
from bot.ledger.challenges import Challenge, Post, Tries

Draw: TypeAlias = Callable[[Post, Tries], Awaitable[Screen]]


async def note_post(context: Context, challenge: Challenge, message_id: int, game_id: int = 0) -> None:
    at = context.caller
    post = Post(message_id, at.guild_id, at.channel_id, at.has_bot, challenge.name, game_id)
    await context.app.database.write(challenges.add_post, post)


async def redraw(runtime: Runtime, guild_id: int, challenge: Challenge, draw: Draw) -> None:
    """Someone has finished a try. A post that the bot cannot edit waits for its next press."""
    database = runtime.app.database
    async with runtime.app.one_at_a_time("challenge", guild_id, challenge.name):
        tries = await database.read(challenges.tries, guild_id, challenge)
        for post in await database.read(challenges.latest_posts, guild_id, challenge):
            screen, display = await draw(post, tries), runtime.displays.get(post.message_id, post.channel_id)
            display.has_bot = post.has_bot
            runtime.displays.offer(display, display.version, screen)


async def redraw_pressed(context: Context, challenge: Challenge, draw: Draw) -> None:
    """Answer a press on a post by bringing that up to date."""
    database, displays = context.app.database, context.runtime.displays
    post = await database.read(challenges.post_on, context.pressed.id)
    if post and post.board == challenge.name:
        tries = await database.read(challenges.tries, post.guild_id, challenge)
        screen, display = await draw(post, tries), displays.pressed(context.pressed)
        await displays.answer(context.reply, display, display.version, screen)
