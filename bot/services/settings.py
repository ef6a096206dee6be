"""A player's own settings."""

from dataclasses import replace
from typing import Any, get_args

from bot.model.settings import Player, Style
from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.sevens import finding, gate
from bot.services.sevens.views import Update
from bot.storage import names, nights
from bot.storage.settings import load_player, lock_player, save_player
from bot.storage.sevens import tables
from engine.sevens.match.machines import Auto

SWITCHES = ("pings", "hidden")
STYLES: tuple[Style, ...] = get_args(Style)
AUTOS: tuple[Auto, ...] = get_args(Auto)
_CHOICES: dict[str, tuple[str, ...]] = {
    "style": STYLES,
    "auto": AUTOS,
    **dict.fromkeys(SWITCHES, ("on", "off")),
}
_POSTED_AUTO_PASS = {"on": "passes", "off": "off"}


async def current(app: App, caller: Caller) -> Player:
    async with app.database.reading() as connection:
        return await load_player(connection, caller.user_id)


async def note_name(app: App, guild_id: int, user_id: int, name: str) -> None:
    """Every press tells the bot a player's name on one server, and a new one shows there from then on."""
    noted = app.names.use(user_id, dict)
    if noted.get(guild_id) == name:
        return
    async with app.database.reading() as connection:
        stored = await names.of(connection, guild_id, user_id)
    if stored not in (None, name):
        async with app.database.writing() as connection:
            await names.change(connection, guild_id, user_id, name)
    noted[guild_id] = name


async def choose(app: App, caller: Caller, name: str, value: str) -> Player:
    """A button names the value it sets, so a double tap does not switch it back."""
    if name == "auto_pass":
        name, value = "auto", _POSTED_AUTO_PASS.get(value, "")
    if value not in _CHOICES.get(name, ()):
        raise Refusal("old-button")
    changes: dict[str, Any] = {name: value == "on" if name in SWITCHES else value}
    async with app.database.writing() as connection:
        player = replace(await lock_player(connection, caller.user_id), **changes)
        await save_player(connection, player)
        await tables.outdate_tables_of(connection, caller.user_id)
        if name == "hidden":
            await nights.wake_those_of(connection, caller.user_id, app.now())
    app.on_deadline("nights", app.now())
    return player


async def apply_at_tables(app: App, caller: Caller) -> list[Update]:
    """A new style shows at once, and Auto takes a turn that is waiting. No seat is taken back."""
    return [await gate.change(app, table.id) for table in await finding.seated_at(app, caller)]
