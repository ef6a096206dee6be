"""What the passing of time does to stored tables."""

from bot.services.app import App
from bot.services.sevens import clock
from bot.services.sevens.gate import change
from bot.services.sevens.views import Update
from bot.storage import sevens
from bot.storage.sevens import Shards
from bot.storage.table import Table


async def next_wakes(app: App, shards: Shards, most: int) -> list[tuple[int, float]]:
    async with app.database.reading() as connection:
        return await sevens.next_wakes(connection, shards, most)


async def wake(app: App, table_id: int) -> tuple[Update, bool]:
    """Also says whether to remind the player on turn. Of several processes, only one is told so."""
    reminds_at_step = None

    def ring(table: Table) -> None:
        nonlocal reminds_at_step
        reminds_at_step = table.step if clock.ring(table, app.now()) else None

    update = await change(app, table_id, ring)
    # Auto-pass may have taken the turn meanwhile.
    return update, reminds_at_step == update.table.step


async def postpone(app: App, table_id: int, seconds: float) -> None:
    async with app.database.writing() as connection:
        await sevens.postpone(connection, table_id, app.now() + seconds)


async def make_up_for_downtime(app: App, shards: Shards, seconds: float | None) -> list[int]:
    async with app.database.writing() as connection:
        return await sevens.make_up_for_downtime(connection, shards, app.now(), seconds)
