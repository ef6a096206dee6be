"""Counts over the whole database, for its host."""

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import nights as stored_nights
from bot.storage.db import damage
from bot.storage.schema.nights import nights
from bot.storage.schema.seahaven import seahaven_games
from bot.storage.schema.sevens import sevens_tables
from bot.storage.seahaven import games
from bot.storage.sevens import tables
from bot.storage.standings import leaderboards


async def open_games(connection: AsyncConnection) -> dict[str, int]:
    """Count the unfinished games of each kind in the whole database, whichever process serves them."""
    counts = {
        "seahaven": select(func.count()).select_from(seahaven_games).filter_by(status="playing"),
        "sevens": select(func.count()).select_from(sevens_tables).filter_by(is_open=True),
        "nights": select(func.count()).select_from(nights).filter_by(is_open=True),
    }
    return {game: await connection.scalar(count) or 0 for game, count in counts.items()}


async def count_unreadable(connection: AsyncConnection) -> int:
    """Read every unfinished game and every standing, and count those that this version cannot."""
    for game_id in await connection.scalars(select(seahaven_games.c.id).filter_by(status="playing")):
        await games.load_many(connection, [game_id])
    for table, load in ((sevens_tables, tables.load), (nights, stored_nights.load)):
        for id in await connection.scalars(select(table.c.id).filter_by(is_open=True)):
            await load(connection, id)
    await leaderboards.read_all(connection)
    return len(damage.reported(connection))
