"""What the passing of time does to stored tables."""

from bot.core.app import App
from bot.db import shards
from bot.db.shards import Shards
from bot.sevens.model import Update
from bot.sevens.service import gate
from bot.sevens.store import tables
from engine.sevens.match.commands import Outage, Tick

EDITS_LAG = 120
"""Seconds by which a table's message can be behind when the bot dies."""
MOST_REDRAWN = 100


async def next_wakes(app: App, served: Shards, most: int) -> list[tuple[int, float]]:
    async with app.database.reading() as connection:
        return await tables.next_wakes(connection, served, most)


async def open_ids(app: App, served: Shards) -> list[int]:
    async with app.database.reading() as connection:
        return await tables.open_ids(connection, served)


async def wake(app: App, table_id: int, lost: Outage | None = None) -> Update:
    """Give `lost` back and do what is due. Of several processes, only one gets the events."""
    return await gate.change(
        app, table_id, lambda draft: (draft.apply(lost) if lost else draft).apply(Tick())
    )


async def give_back(app: App, table_id: int, lost: Outage) -> Update:
    """Move one table's deadlines on by the time that it alone has lost."""
    return await gate.change(app, table_id, lambda draft: draft.apply(lost))


async def catch_up_server(app: App, guild_id: int) -> list[Update]:
    async with app.database.reading() as connection:
        found = await tables.open_in_guild(connection, guild_id)
    return [await gate.change(app, table.id) for table in found]


async def postpone(app: App, table_id: int, seconds: float) -> None:
    async with app.database.writing() as connection:
        await tables.postpone(connection, table_id, app.now() + seconds)


async def note_downtime(app: App, served: Shards) -> None:
    """Begin an outage at the last heartbeat, since when nobody has been able to play."""
    async with app.database.reading() as connection:
        app.outages.begin("start", await shards.last_alive(connection, served))


async def perhaps_unshown(app: App, served: Shards) -> set[int]:
    """The tables that changed as the bot went down. Ask at the start, before any is woken."""
    async with app.database.reading() as connection:
        since = await shards.last_alive(connection, served) - EDITS_LAG
        return await tables.tables_since(connection, served, since, MOST_REDRAWN)


async def as_it_stands(app: App, table_id: int) -> Update:
    return await gate.change(app, table_id)


async def beat(app: App, served: Shards) -> None:
    async with app.database.writing() as connection:
        await shards.mark_alive(connection, served, app.now())
    app.outages.end("database")
