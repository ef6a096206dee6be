"""Changing a player's settings and a server's defaults, and what an admin may reset."""

from typing import Any

from bot.core import settings, zones
from bot.core.app import App, Caller
from bot.core.model import GuildDefaults, Player
from bot.core.settings import KEPT_DEFAULTS, require_manager, set_zone
from bot.core.store import load_defaults, save_defaults
from bot.ledger.kinds import KINDS
from bot.ledger.store import standings
from bot.nights import store as nights_store
from bot.pages.service.leaderboards import Ranking
from bot.pages.store import daily_posts
from bot.sevens import model as sevens_model
from bot.sevens.store import tables
from engine.seahaven.variants import STANDARD, VARIANTS


async def choose(app: App, caller: Caller, name: str, value: str) -> Player:
    async with app.database.writing() as connection:
        player = await settings.choose(connection, caller.user_id, name, value)
        await tables.outdate_tables_of(connection, caller.user_id)
        if name == "hidden":
            await standings.hide(connection, player)
            await nights_store.wake_those_of(connection, caller.user_id, app.now())
    app.on_deadline("nights", app.now())
    return player


async def set_defaults(
    app: App, caller: Caller, timezone: str | None = None, **changes: Any
) -> GuildDefaults:
    """`changes` are by field of `GuildDefaults`. The caller's `guild_locale` must be the one to come."""
    require_manager(caller)
    sevens_model.check_table_options(changes.get("target"), changes.get("clock"))
    async with app.database.writing() as connection:
        if timezone is not None:
            await set_zone(app, connection, caller.guild_id, zones.read_zone(timezone))
        if changes:
            await save_defaults(connection, caller.guild_id, changes)
        if "language" in changes:
            await daily_posts.set_language(connection, caller.guild_id, caller.guild_locale)
        defaults = await load_defaults(connection, caller.guild_id)
    return KEPT_DEFAULTS.of(app).put(caller.guild_id, defaults)


async def reset_leaderboard(app: App, caller: Caller, ranking: Ranking, user_id: int | None = None) -> None:
    require_manager(caller)
    await app.database.write(standings.reset, caller.guild_id, ranking.kind, ranking.rules, user_id)


async def reset_player(app: App, caller: Caller, user_id: int) -> None:
    """Take one player off every leaderboard of the server."""
    require_manager(caller)
    async with app.database.writing() as connection:
        for kind in KINDS.values():
            for rules in VARIANTS if kind.has_rules else [STANDARD.name]:
                await standings.reset(connection, caller.guild_id, kind, rules, user_id)
