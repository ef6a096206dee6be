"""A server's data goes 30 days after both the bot's removal and the last play there."""

import logging
from collections.abc import Callable

from bot.core import absences
from bot.core.absences import keep_for_good, note_removal
from bot.core.app import App
from bot.db import batches, sqlite
from bot.db.shards import Shards
from bot.nights import store as nights_store
from bot.nights.service import gate as night_gate
from bot.pages.store import privacy
from bot.sevens.service import gate
from bot.sevens.store import calls, tables
from engine.sevens.match.commands import End
from engine.sevens.night.commands import CallOff

log = logging.getLogger(__name__)

KEPT_DAYS = 30


async def tidy(app: App, served: Shards, is_absent: Callable[[int], bool | None]) -> None:
    """Note which servers the bot has left, and delete those that it left long ago.

    `is_absent` gives None while Discord cannot be asked. A removal that nobody saw counts from now.
    """
    sqlite.drop_old_copies(app.database.file, app.now())
    async with app.database.reading() as connection:
        marked, stored = await absences.load_all(connection), await privacy.stored_servers(connection)
    limit = app.now() - KEPT_DAYS * 24 * 60 * 60
    for guild_id in filter(served.has, stored | marked.keys()):
        match is_absent(guild_id), marked.get(guild_id):
            case False, float() if not app.outages.is_cut_off(guild_id):
                await keep_for_good(app, guild_id)
            case True, None:
                await note_removal(app, guild_id)
            case True, float(since) if since <= limit:
                await _purge(app, guild_id, limit, is_absent)
    if served.has(0):
        for batch in batches.split(await app.database.read(tables.deserted_chats)):
            await app.database.write(tables.drop_deserted, batch)
        await app.database.write(calls.drop_old, app.now())
    await app.database.drop_old_pages()


async def _purge(app: App, guild_id: int, limit: float, is_absent: Callable[[int], bool | None]) -> None:
    await _call_off_games(app, guild_id)
    for table in privacy.of_a_server():
        is_more = True
        while is_more:
            async with app.database.writing() as connection:
                if not (is_absent(guild_id) and await absences.began_by(connection, guild_id, limit)):
                    return
                is_more = await batches.delete_some(connection, table, privacy.expendable(table, guild_id))
    await keep_for_good(app, guild_id)
    app.outages.cut_off.pop(guild_id, None)
    log.info("Deleted the data of a server that has had neither the bot nor play for %s days.", KEPT_DAYS)


async def _call_off_games(app: App, guild_id: int) -> None:
    """Their clocks have stood since the bot was removed, so they would never end by themselves."""
    async with app.database.reading() as connection:
        open_nights = await nights_store.shelf.open_in_guild(connection, guild_id)
        open_tables = await tables.shelf.open_in_guild(connection, guild_id)
    for night in open_nights:
        await night_gate.change(app, night.id, CallOff())
    for table in (each for each in open_tables if app.outages.is_cut_off(each.server_with_bot)):
        await gate.change(app, table.id, lambda draft: draft.apply(End(0, is_manager=True)))
