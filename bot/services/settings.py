"""A player's own settings."""

from dataclasses import replace
from typing import Any, get_args

from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.sevens import tables
from bot.services.sevens.gate import look
from bot.services.sevens.views import Update
from bot.storage.preferences import Player, Style, load_player, lock_player, save_player

SWITCHES = ("auto_pass", "pings", "hidden")
STYLES: tuple[Style, ...] = get_args(Style)


async def current(app: App, caller: Caller) -> Player:
    async with app.database.reading() as connection:
        return await load_player(connection, caller.user_id)


async def choose(app: App, caller: Caller, name: str, value: str) -> Player:
    """A button names the value it sets, so a double tap does not switch it back."""
    if name not in SWITCHES and (name != "style" or value not in STYLES):
        raise Refusal("old-button")
    changes: dict[str, Any] = {name: value == "on" if name in SWITCHES else value}
    async with app.database.writing() as connection:
        player = replace(await lock_player(connection, caller.user_id), **changes)
        await save_player(connection, player)
    return player


async def apply_at_tables(app: App, caller: Caller) -> list[Update]:
    """A new style shows at once, and auto-pass takes a pass that is waiting."""
    return [await look(app, caller, table.id) for table in await tables.seated_at(app, caller)]
