"""Exporting and deleting what is stored about a player: a batch at a time, and one job for each player."""

import logging
from typing import Any

from bot.model.standings import SEVENS, SevensRecord
from bot.services.app import App
from bot.services.nights import attending
from bot.services.privacy import exports
from bot.services.refusal import Refusal
from bot.services.sevens import leaving
from bot.services.sevens.views import Update
from bot.storage import attempts, nights
from bot.storage.db import batches
from bot.storage.privacy import players
from bot.storage.schema.days import attempts as attempts_table
from bot.storage.settings import lock_player
from bot.storage.sevens import tables
from bot.storage.standings import leaderboards

log = logging.getLogger(__name__)

_LATEST_TABLES = 1000
"""Nothing ties a lobby to someone who has left it. Those in DMs go now if recent, or at the next tidy."""


async def export(app: App, user_id: int) -> dict[str, Any]:
    app.refuse_while_deleting(user_id)
    if (job := app.one_at_a_time("export", user_id)).locked():
        raise Refusal("export-under-way")
    async with job:
        return await exports.gather(app, user_id)


async def delete(app: App, user_id: int) -> list[Update]:
    """Delete all that is stored of a player, and return the running tables that they have left."""
    app.refuse_while_deleting(user_id)
    updates: list[Update] = []
    async with app.one_at_a_time("delete", user_id), app.one_at_a_time("export", user_id):
        is_done = False
        while not is_done:
            updates += await _leave_tables(app, user_id)
            await attending.forget(app, user_id)
            await _erase_rows(app, user_id)
            is_done = await _finish(app, user_id)
        app.games.drop_where(lambda game: game.user_id == user_id)
        app.names.drop(user_id)
        if not await app.database.drop_old_pages():
            log.warning("A reader keeps deleted data in the database's -wal file until the next tidy.")
    return updates


async def _leave_tables(app: App, user_id: int) -> list[Update]:
    async with app.database.reading() as connection:
        ids = await players.table_ids(connection, user_id)
    updates = []
    for batch in batches.split(ids):
        for table_id in batch:
            async with app.long_job_turn():
                updates += await _leave(app, user_id, table_id)
        async with app.long_job_turn(), app.database.writing() as connection:
            await tables.drop_deserted(connection, batch)
    return updates


async def _leave(app: App, user_id: int, table_id: int) -> list[Update]:
    async with app.database.reading() as connection:
        table, record = await tables.load(connection, table_id), SevensRecord()
        if table and table.match.is_open:
            board = SEVENS.all_time()
            record = await leaderboards.load(connection, table.place.guild_id, board, user_id)
    if table is None:
        async with app.database.writing() as connection:
            await players.leave_damaged_table(connection, user_id, table_id)
        app.tables.drop(table_id)
        return []
    try:
        update = await leaving.forget(app, user_id, table_id, record.rating)
    except Refusal:
        return []
    if user_id not in table.match.known:
        async with app.database.writing() as connection:
            await players.drop_membership(connection, user_id, table_id)
    return [update] if table.match.is_open else []


async def _erase_rows(app: App, user_id: int) -> None:
    for table in players.ERASED:
        is_more = True
        while is_more:
            async with app.long_job_turn(), app.database.writing() as connection:
                await lock_player(connection, user_id)
                if table is attempts_table:
                    await attempts.keep_as_used(connection, user_id, app.today())
                is_more = await batches.delete_some(connection, table, table.c.user_id == user_id)


async def _finish(app: App, user_id: int) -> bool:
    """Erase what was stored during the deletion. False if that includes a seat, which must be left first."""
    async with app.database.reading() as connection:
        left_lobbies = await tables.deserted_chats(connection, _LATEST_TABLES)
    async with app.database.writing() as connection:
        await lock_player(connection, user_id)
        if await players.table_ids(connection, user_id) or await nights.ids_of(connection, user_id):
            return False
        await players.erase(connection, user_id)
        await tables.drop_deserted(connection, left_lobbies)
    return True
