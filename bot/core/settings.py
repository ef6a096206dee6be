"""Players' settings and names, and servers' defaults."""

from typing import get_args

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import store
from bot.core.app import App, Caller
from bot.core.model import GuildDefaults, Player, Style
from bot.core.presses import Refusal
from bot.core.store import load_defaults, load_player
from bot.pages.store import daily_posts
from engine.sevens.match.machines import Auto

SWITCHES = ("pings", "hidden")
STYLES: tuple[Style, ...] = get_args(Style)
AUTOS: tuple[Auto, ...] = get_args(Auto)
CHOICES: dict[str, tuple[str, ...]] = {
    "style": STYLES,
    "auto": AUTOS,
    **dict.fromkeys(SWITCHES, ("on", "off")),
}


async def current(app: App, caller: Caller) -> Player:
    async with app.database.reading() as connection:
        return await load_player(connection, caller.user_id)


async def note_name(app: App, guild_id: int, user_id: int, name: str) -> None:
    """Every press tells the bot a player's name on one server, and a new one shows there from then on."""
    noted = app.names.use(user_id, dict)
    if noted.get(guild_id) == name:
        return
    async with app.database.reading() as connection:
        stored = await store.name_of(connection, guild_id, user_id)
    if stored not in (None, name):
        async with app.database.writing() as connection:
            await store.change_name(connection, guild_id, user_id, name)
    noted[guild_id] = name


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


async def set_zone(app: App, connection: AsyncConnection, guild_id: int, zone: str) -> None:
    """The daily post follows it."""
    await store.remember_zone(connection, guild_id, zone)
    if post := await daily_posts.load(connection, guild_id):
        await daily_posts.save(connection, post := post.timed(app.now()))
        app.on_deadline("posts", post.due_at)


async def zone_of(app: App, guild_id: int) -> str | None:
    async with app.database.reading() as connection:
        return await store.zone_of(connection, guild_id)
