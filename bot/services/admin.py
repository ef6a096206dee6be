"""What Manage Server allows."""

from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.settings import GuildDefaults
from bot.model.standings import KINDS
from bot.services import limits
from bot.services.app import App, Caller
from bot.services.nights import times
from bot.services.refusal import Refusal
from bot.services.standings.leaderboards import Ranking
from bot.storage import nights
from bot.storage.seahaven import daily_posts
from bot.storage.settings import load_defaults, save_defaults
from bot.storage.standings import leaderboards
from engine.seahaven.variants import STANDARD, VARIANTS


def require_manager(caller: Caller) -> None:
    """A server can open the command to other roles, and a button outlives a permission."""
    if not caller.is_manager:
        raise Refusal("managers-only")


async def defaults_of(app: App, guild_id: int) -> GuildDefaults:
    if guild_id <= 0:
        return GuildDefaults(guild_id)
    if (defaults := app.defaults.get(guild_id)) is None:
        async with app.database.reading() as connection:
            defaults = await load_defaults(connection, guild_id)
    return app.defaults.use(guild_id, lambda: defaults)


async def set_defaults(
    app: App, caller: Caller, timezone: str | None = None, **changes: Any
) -> GuildDefaults:
    """`changes` are by field of `GuildDefaults`. The caller's `guild_locale` must be the one to come."""
    require_manager(caller)
    limits.check_table_options(changes.get("target"), changes.get("clock"))
    async with app.database.writing() as connection:
        if timezone is not None:
            await set_zone(app, connection, caller.guild_id, times.read_zone(timezone))
        if changes:
            await save_defaults(connection, caller.guild_id, changes)
        if "language" in changes:
            await daily_posts.set_language(connection, caller.guild_id, caller.guild_locale)
        defaults = await load_defaults(connection, caller.guild_id)
    return app.defaults.put(caller.guild_id, defaults)


async def set_zone(app: App, connection: AsyncConnection, guild_id: int, zone: str) -> None:
    """The daily post follows it."""
    await nights.remember_zone(connection, guild_id, zone)
    if post := await daily_posts.load(connection, guild_id):
        await daily_posts.save(connection, post := post.timed(app.now()))
        app.on_deadline("posts", post.due_at)


async def reset_leaderboard(app: App, caller: Caller, ranking: Ranking, user_id: int | None = None) -> None:
    require_manager(caller)
    async with app.database.writing() as connection:
        await leaderboards.reset(connection, caller.guild_id, ranking.kind, ranking.rules, user_id)


async def reset_player(app: App, caller: Caller, user_id: int) -> None:
    """Take one player off every leaderboard of the server."""
    require_manager(caller)
    async with app.database.writing() as connection:
        for kind in KINDS.values():
            for rules in VARIANTS if kind.has_rules else [STANDARD.name]:
                await leaderboards.reset(connection, caller.guild_id, kind, rules, user_id)
