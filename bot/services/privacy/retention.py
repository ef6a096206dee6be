"""A server's data goes 30 days after both the bot's removal and the last play there."""

import logging
from collections.abc import Callable

from bot.services.app import App
from bot.services.nights import gate as night_gate
from bot.services.sevens import gate
from bot.storage import nights
from bot.storage.db import backups, batches
from bot.storage.privacy import absences
from bot.storage.sevens import calls, tables
from bot.storage.shards import Shards
from engine.sevens.match.commands import End
from engine.sevens.night.commands import CallOff

log = logging.getLogger(__name__)

KEPT_DAYS = 30


async def note_play(app: App, guild_id: int, until: float) -> None:
    """A server without the bot is played on through its members' own installs."""
    async with app.database.writing() as connection:
        await absences.mark(connection, guild_id, until, is_cut_off=False)


async def note_removal(app: App, guild_id: int) -> None:
    app.outages.cut_off.setdefault(guild_id, app.now())
    async with app.database.writing() as connection:
        await absences.mark(connection, guild_id, app.now(), is_cut_off=True)


async def recall_removals(app: App) -> None:
    async with app.database.reading() as connection:
        app.outages.cut_off |= await absences.cut_off(connection)


async def keep_for_good(app: App, guild_id: int) -> None:
    async with app.database.writing() as connection:
        await absences.clear(connection, guild_id)


async def tidy(app: App, served: Shards, is_absent: Callable[[int], bool | None]) -> None:
    """Note which servers the bot has left, and delete those that it left long ago.

    `is_absent` gives None while Discord cannot be asked. A removal that nobody saw counts from now.
    """
    backups.drop_old_copies(app.database.url, app.now())
    async with app.database.reading() as connection:
        marked, stored = await absences.load_all(connection), await absences.stored_servers(connection)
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
        await _drop_deserted_chats(app)
        async with app.database.writing() as connection:
            await calls.drop_old(connection, app.now())
    await app.database.drop_old_pages()


async def _drop_deserted_chats(app: App) -> None:
    async with app.database.reading() as connection:
        ids = await tables.deserted_chats(connection)
    for batch in batches.split(ids):
        async with app.database.writing() as connection:
            await tables.drop_deserted(connection, batch)


async def _purge(app: App, guild_id: int, limit: float, is_absent: Callable[[int], bool | None]) -> None:
    await _call_off_games(app, guild_id)
    for table in absences.OF_A_SERVER:
        is_more = True
        while is_more:
            async with app.database.writing() as connection:
                if not (is_absent(guild_id) and await absences.began_by(connection, guild_id, limit)):
                    return
                is_more = await batches.delete_some(connection, table, absences.expendable(table, guild_id))
    await keep_for_good(app, guild_id)
    app.outages.cut_off.pop(guild_id, None)
    log.info("Deleted the data of a server that has had neither the bot nor play for %s days.", KEPT_DAYS)


async def _call_off_games(app: App, guild_id: int) -> None:
    """Their clocks have stood since the bot was removed, so they would never end by themselves."""
    async with app.database.reading() as connection:
        open_nights = await nights.open_in_guild(connection, guild_id)
        open_tables = await tables.open_in_guild(connection, guild_id)
    for night in open_nights:
        await night_gate.change(app, night.id, CallOff())
    for table in (each for each in open_tables if app.outages.is_cut_off(each.server_with_bot)):
        await gate.change(app, table.id, lambda draft: draft.apply(End(0, is_manager=True)))
