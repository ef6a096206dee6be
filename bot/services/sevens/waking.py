"""What the passing of time does to stored tables."""

from bot.services.app import App
from bot.services.sevens import gate
from bot.services.sevens.views import Update
from bot.storage import sevens, shards
from bot.storage.shards import Shards
from engine.sevens.match.commands import Tick


async def next_wakes(app: App, served: Shards, most: int) -> list[tuple[int, float]]:
    async with app.database.reading() as connection:
        return await sevens.next_wakes(connection, served, most)


async def open_ids(app: App, served: Shards) -> list[int]:
    async with app.database.reading() as connection:
        return await sevens.open_ids(connection, served)


async def wake(app: App, table_id: int) -> Update:
    """Of several processes, only one gets the events."""
    return await gate.change(app, table_id, lambda draft: draft.apply(Tick()))


async def postpone(app: App, table_id: int, seconds: float) -> None:
    async with app.database.writing() as connection:
        await sevens.postpone(connection, table_id, app.now() + seconds)


async def note_downtime(app: App, served: Shards) -> None:
    """At the start: nobody has been able to play since the last heartbeat."""
    async with app.database.reading() as connection:
        app.outages.begin("start", await shards.last_alive(connection, served))


async def beat(app: App, served: Shards) -> None:
    async with app.database.writing() as connection:
        await shards.mark_alive(connection, served, app.now())
    app.outages.end("database")
