"""Hard's turns. They come after the commit of the move that led to them."""

from functools import partial

from bot.services.app import App
from bot.services.sevens import gate
from bot.services.sevens.draft import autos_of
from bot.services.sevens.views import Update
from engine.sevens.match import machines


async def play(app: App, table_id: int) -> Update:
    """Play until no turn waits for Hard. An answer to a position that has gone meanwhile is not used."""
    update = await _think_and_play(app, table_id)
    while update.awaits_ai:
        update = update.then(await _think_and_play(app, table_id))
    return update


async def _think_and_play(app: App, table_id: int) -> Update:
    loaded = app.tables.get(table_id) or await gate.load(app, table_id)
    job = partial(machines.think_ahead, loaded.table.match, autos_of(loaded.table.match, loaded.players))
    return await gate.change(app, table_id, answers=await app.workers.think(job))
