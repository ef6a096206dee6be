"""The score sheet. All of it has been on the public table, so anyone may read it."""

from dataclasses import dataclass
from functools import partial

from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.sevens import gate
from bot.services.sevens.views import SheetView, Update
from bot.storage.sevens import tables
from engine.sevens import coach
from engine.sevens.match import views


async def page(app: App, caller: Caller, table_id: int, number: int) -> tuple[Update, SheetView]:
    update = await gate.change(app, table_id, presser=caller)
    async with app.database.reading() as connection:
        round = await tables.scored_round(connection, table_id, number)
    if round is None or number > len(update.table.match.penalties):
        raise Refusal("rule-round-not-over")
    return update, SheetView(
        update.table, number, views.scored(round), may_review=caller.user_id in update.panels
    )


@dataclass(frozen=True, slots=True)
class RoundReview:
    number: int
    review: coach.Review
    by_ai: int
    """How many of the seat's cards an AI played."""


async def review(app: App, caller: Caller, update: Update, number: int) -> RoundReview:
    """Judge the caller's choices in a scored round."""
    match, seat = update.table.match, update.panels[caller.user_id].hand.seat
    async with app.database.reading() as connection:
        round = await tables.scored_round(connection, update.table.id, number)
    if round is None:
        raise Refusal("rule-round-not-over")
    totals = [sum(row[each] for row in match.penalties[: number - 1]) for each in range(len(match.seats))]
    job = partial(
        coach.review,
        round.dealt[seat],
        round.history,
        seat,
        totals,
        target=match.rules.ai_target,
        skip=round.by_ai,
    )
    by_ai = sum(who == seat and card is not None for who, card in map(round.history.__getitem__, round.by_ai))
    async with app.one_at_a_time("search", caller.user_id):
        return RoundReview(number, await app.workers.review(job), by_ai)
