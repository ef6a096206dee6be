"""The score sheet. All of it has been on the public table, so anyone may read it."""

from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.sevens import gate
from bot.services.sevens.views import SheetView, Update
from bot.storage import sevens
from engine.sevens.match import views


async def page(app: App, caller: Caller, table_id: int, number: int) -> tuple[Update, SheetView]:
    update = await gate.change(app, table_id, presser=caller)
    async with app.database.reading() as connection:
        round = await sevens.scored_round(connection, table_id, number)
    if round is None or number > len(update.table.match.penalties):
        raise Refusal("rule-round-not-over")
    return update, SheetView(
        update.table, number, views.scored(round), may_review=caller.user_id in update.panels
    )
