"""Shares the posts of a challenge, in either game, and keeps them current."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeAlias

from bot.core.screen import Screen
from bot.core.sharing import Once
from bot.db.errors import Damaged
from bot.delivery.clock import sleep
from bot.delivery.context import Context, Runtime
from bot.delivery.pace import OLD_EDIT_SECONDS, OLD_EDITS
from bot.delivery.sharing import share
from bot.ledger import challenges
from bot.ledger.challenges import Challenge, Post, Tries
from bot.ledger.kinds import kind_of

Draw: TypeAlias = Callable[[Runtime, Post, Tries], Awaitable[Screen]]

_PAUSE = OLD_EDIT_SECONDS + 1
"""An edit leaves a moment after it is offered."""


class ChallengePosts:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._database = runtime, runtime.app.database
        self.drawers: dict[str, Draw] = {}
        """How each game draws its posts, by the name of its kind of leaderboard."""

    async def share(self, context: Context, challenge: Challenge, once: Once, private: Screen) -> None:
        public = await self._draw(_post(context, challenge, 0))
        await share(context, once, public, private, partial(self.note, context, challenge))

    async def note(self, context: Context, challenge: Challenge, message_id: int, game_id: int = 0) -> None:
        await self._database.write(challenges.add_post, _post(context, challenge, message_id, game_id))

    async def redraw(self, guild_id: int, challenge: Challenge) -> None:
        """Someone has finished a try."""
        self._redraw_soon(await self._database.read(challenges.posts_of, guild_id, challenge))

    @asynccontextmanager
    async def following(
        self, user_id: int | None, guild_id: int | None = None, under: str = ""
    ) -> AsyncIterator[None]:
        """Afterwards, redraw the posts that list these tries now, since they are hidden or removed."""
        posts = await self._database.read(challenges.posts_listing, user_id, guild_id, under)
        yield
        self._redraw_soon(posts)

    async def redraw_pressed(self, context: Context) -> None:
        """Answer a press on a post by bringing that up to date."""
        if post := await self._database.read(challenges.post_on, context.pressed.id):
            screen, display = await self._draw(post), self._runtime.displays.pressed(context.pressed)
            await self._runtime.displays.answer(context.reply, display, display.version, screen)

    def _redraw_soon(self, posts: list[Post]) -> None:
        self._runtime.background.start(self._redraw_all(posts), "redrawing the posts of challenges")

    async def _redraw_all(self, posts: list[Post]) -> None:
        """A few at a time, so that old posts keep no table in their channel waiting."""
        runtime = self._runtime
        for index, post in enumerate(posts):
            if index and not index % OLD_EDITS:
                await sleep(runtime.client, _PAUSE, woken_by=f"pause_before_{id(post)}")
            with suppress(Damaged):
                screen = await self._draw(post)
                display = runtime.displays.get(post.message_id, post.channel_id)
                # A post that the bot cannot edit waits for its next press.
                display.has_bot = post.has_bot
                runtime.displays.offer(display, display.version, screen)

    async def _draw(self, post: Post) -> Screen:
        # One at a time, or an older list could be drawn last.
        async with self._runtime.app.one_at_a_time("challenge", post.guild_id, post.board):
            tries = await self._database.read(challenges.tries, post.guild_id, post.challenge)
            return await self.drawers[kind_of(post.board).name](self._runtime, post, tries)


def _post(context: Context, challenge: Challenge, message_id: int, game_id: int = 0) -> Post:
    at = context.caller
    return Post(message_id, at.guild_id, at.channel_id, at.has_bot, challenge.name, game_id, at.guild_locale)
