"""Storing what an attempt at the daily Sevens deal counts for, and looking up where it stands."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.standings import DAILY_SEVENS
from bot.services import days
from bot.services.app import App
from bot.services.sevens.views import DayView, TableView
from bot.storage.settings import lock_player
from bot.storage.sevens import days as deals
from bot.storage.sevens import tables
from bot.storage.sevens.table import Table
from engine.sevens.daily import RULES, SEAT


async def record(connection: AsyncConnection, table: Table) -> None:
    """Count an attempt whose table has just ended, unless its day has closed."""
    match, day, total = table.match, table.day, table.match.totals[SEAT]
    if day is None or (user_id := match.seats[SEAT].player) is None:
        return
    player = await lock_player(connection, user_id)
    await tables.check_revision(connection, table)
    if len(match.penalties) == RULES.rounds and (chosen := await deals.load(connection, day)):
        over_best = total - chosen.deal.best
        await days.end(connection, player, DAILY_SEVENS, day, "finished", score=total, over_best=over_best)
    else:
        await days.end(connection, player, DAILY_SEVENS, day, "given-up", score=total)


async def look_up(app: App, table: TableView) -> DayView | None:
    user_id = table.match.seats[SEAT].player
    if table.day is None or user_id is None:
        return None
    result = await days.result(app, table.shown_on, user_id, DAILY_SEVENS, table.day)
    async with app.database.reading() as connection:
        chosen = await deals.load(connection, table.day)
    return DayView(result, chosen.hard, chosen.deal.best) if result and chosen else None
