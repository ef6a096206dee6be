"""Players' settings and names, and servers' defaults."""

from dataclasses import replace
from typing import Any, get_args

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import store
from bot.core.app import App, Caller, Memory
from bot.core.model import Auto, GuildDefaults, Player, Style
from bot.core.presses import Refusal, UnknownButton
from bot.core.store import load_defaults, load_player

SWITCHES = ("pings", "hidden")
STYLES: tuple[Style, ...] = get_args(Style)
AUTOS: tuple[Auto, ...] = get_args(Auto)
_CHOICES: dict[str, tuple[str, ...]] = {
    "style": STYLES,
    "auto": AUTOS,
    **dict.fromkeys(SWITCHES, ("on", "off")),
}


KEPT_DEFAULTS = Memory[GuildDefaults](50_000)
"""A server is served by one process, so only that one changes its defaults."""
NOTED_NAMES = Memory[dict[int, str]](50_000)
"""By player and then by server: the names that the database is known to agree with."""


async def current(app: App, caller: Caller) -> Player:
    return await app.database.read(load_player, caller.user_id)


async def note_name(app: App, guild_id: int, user_id: int, name: str) -> None:
    """Every press tells the bot a player's name on one server, and a new one shows there from then on."""
    noted = NOTED_NAMES.of(app).use(user_id, dict)
    if noted.get(guild_id) == name:
        return
    stored = await app.database.read(store.name_of, guild_id, user_id)
    if stored not in (None, name):
        await app.database.write(store.change_name, guild_id, user_id, name)
    noted[guild_id] = name


def require_manager(caller: Caller) -> None:
    """A server can open the command to other roles, and a button outlives a permission."""
    if not caller.is_manager:
        raise Refusal("managers-only")


async def defaults_of(app: App, guild_id: int) -> GuildDefaults:
    if guild_id <= 0:
        return GuildDefaults(guild_id)
    if (defaults := KEPT_DEFAULTS.of(app).get(guild_id)) is None:
        defaults = await app.database.read(load_defaults, guild_id)
    return KEPT_DEFAULTS.of(app).use(guild_id, lambda: defaults)


async def set_zone(app: App, connection: AsyncConnection, guild_id: int, zone: str) -> None:
    await store.remember_zone(connection, guild_id, zone)
    for follow in app.on_new_zone:
        await follow(connection, guild_id)


async def choose(connection: AsyncConnection, user_id: int, name: str, value: str) -> Player:
    """A button names the value it sets, so a double tap does not switch it back."""
    if value not in _CHOICES.get(name, ()):
        raise UnknownButton
    changes: dict[str, Any] = {name: value == "on" if name in SWITCHES else value}
    player = replace(await store.lock_player(connection, user_id), **changes)
    await store.save_player(connection, player)
    return player


async def zone_of(app: App, guild_id: int) -> str | None:
    return await app.database.read(store.zone_of, guild_id)
