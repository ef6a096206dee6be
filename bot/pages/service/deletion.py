"""Deleting what is stored about a player: a batch at a time, and one job for each player."""

import logging

from bot.core.app import App
from bot.core.presses import Refusal
from bot.core.settings import NOTED_NAMES
from bot.core.store import lock_player
from bot.db import batches
from bot.ledger.kinds import SEVENS, SevensRecord
from bot.ledger.store import attempts, standings
from bot.ledger.store.attempts import attempts as attempts_table
from bot.nights import store as nights_store
from bot.nights.service import attending
from bot.pages.store import privacy
from bot.seahaven.model import KEPT_GAMES
from bot.sevens.model import Update
from bot.sevens.service import leaving
from bot.sevens.service.gate import KEPT_TABLES
from bot.sevens.store import tables

log = logging.getLogger(__name__)

_LATEST_TABLES = 1000
"""Nothing ties a lobby to someone who has left it. Those in DMs go now if recent, or at the next tidy."""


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
        KEPT_GAMES.of(app).drop_where(lambda game: game.user_id == user_id)
        NOTED_NAMES.of(app).drop(user_id)
        if not await app.database.drop_old_pages():
            log.warning("A reader keeps deleted data in the database's -wal file until the next tidy.")
    return updates


async def _leave_tables(app: App, user_id: int) -> list[Update]:
    ids = await app.database.read(tables.shelf.ids_of, user_id)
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
        table, record = await tables.shelf.load(connection, table_id), SevensRecord()
        if table and table.match.is_open:
            board = SEVENS.all_time()
            record = await standings.load(connection, table.place.guild_id, board, user_id)
    if table is None:
        await app.database.write(privacy.leave_damaged_table, user_id, table_id)
        KEPT_TABLES.of(app).drop(table_id)
        return []
    try:
        update = await leaving.forget(app, user_id, table_id, record.rating)
    except Refusal:
        return []
    if user_id not in table.match.known:
        await app.database.write(privacy.drop_membership, user_id, table_id)
    return [update] if table.match.is_open else []


async def _erase_rows(app: App, user_id: int) -> None:
    for table in privacy.of_a_player():
        is_more = True
        while is_more:
            async with app.long_job_turn(), app.database.writing() as connection:
                await lock_player(connection, user_id)
                if table is attempts_table:
                    await attempts.keep_as_used(connection, user_id, app.today())
                is_more = await batches.delete_some(connection, table, table.c.user_id == user_id)


async def _finish(app: App, user_id: int) -> bool:
    """Erase what was stored during the deletion. False if that includes a seat, which must be left first."""
    left_lobbies = await app.database.read(tables.deserted_chats, _LATEST_TABLES)
    async with app.database.writing() as connection:
        await lock_player(connection, user_id)
        if await tables.shelf.ids_of(connection, user_id) or await nights_store.shelf.ids_of(
            connection, user_id
        ):
            return False
        await privacy.erase(connection, user_id)
        await tables.drop_deserted(connection, left_lobbies)
    return True
