"""Hints during a round, and the review after it."""

from functools import partial

from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal
from bot.services.sevens.gate import press_as_player
from bot.services.sevens.views import Update
from bot.storage import sevens
from bot.storage.table import Table
from engine.sevens import coach
from engine.sevens.rules import SEATS


async def hint(app: App, caller: Caller, press: Press) -> tuple[Update, coach.Hint | None]:
    update = await press_as_player(app, caller, press, _mark_assisted)
    panel = update.panel_of(caller.user_id)
    if update.refusal or panel is None or not (panel.on_turn and panel.fitting):
        return update, None
    table = update.table
    job = partial(coach.hint, panel.hand, panel.table.history, panel.seat, table.totals, target=table.target)
    return update, await app.workers.think(job, deeply=True)


async def review(app: App, caller: Caller, table: Table, number: int) -> coach.Review:
    """Judge the caller's choices in a scored round."""
    seat = table.seat_of(caller.user_id)
    if seat is None or not 1 <= number <= len(table.penalties):
        raise Refusal("round-not-over")
    async with app.database.reading() as connection:
        record = (await sevens.scored_rounds(connection, table.id))[number - 1]
    totals = [sum(row[each] for row in table.penalties[: number - 1]) for each in range(SEATS)]
    job = partial(
        coach.review, record.dealt[seat], record.history, seat, totals, target=table.target, skip=record.by_ai
    )
    async with app.one_at_a_time("search", caller.user_id):
        return await app.workers.review(job)


def _mark_assisted(table: Table, seat: int, press: Press) -> None:
    if table.phase != "playing" or table.current.round.turn != seat:
        raise Refusal("rule-not-your-turn")
    if not table.current.round.playable:
        raise Refusal("only-pass")
    table.seats[seat].assisted = True
