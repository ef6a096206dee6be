"""How much is being played."""

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.schema.nights import nights
from bot.storage.schema.seahaven import seahaven_games
from bot.storage.schema.sevens import sevens_tables


async def open_games(connection: AsyncConnection) -> dict[str, int]:
    """Count the unfinished games of each kind in the whole database, whichever process serves them."""
    counts = {
        "seahaven": select(func.count()).select_from(seahaven_games).filter_by(status="playing"),
        "sevens": select(func.count()).select_from(sevens_tables).filter_by(is_open=True),
        "nights": select(func.count()).select_from(nights).filter_by(is_open=True),
    }
    return {game: await connection.scalar(count) or 0 for game, count in counts.items()}
