"""Looking back at a scored round: its page of the score sheet, and a player's review of their choices."""

from dataclasses import dataclass
from functools import partial

from bot.core.app import App, Caller
from bot.core.presses import Refusal, UnknownButton
from bot.sevens.model import SheetView, Skill, TableView, Update
from bot.sevens.service import daily, gate
from bot.sevens.store import tables
from engine.cards import Card
from engine.sevens import coach
from engine.sevens.daily import SEAT, best_choices
from engine.sevens.match import views
from engine.sevens.rules import Round, Turn


@dataclass(frozen=True, slots=True)
class RoundReview:
    table: TableView
    number: int
    seat: int
    review: coach.Review
    by_ai: int
    """How many of the seat's cards an AI played."""


@dataclass(frozen=True, slots=True)
class BestStep:
    table: TableView
    round: int
    index: int
    count: int
    """The steps of this round."""
    history: tuple[Turn, ...]
    hand: tuple[Card, ...]
    card: Card | None
    """None at the end of the round, where `penalty` is paid."""
    penalty: int


async def sheet(app: App, caller: Caller, table_id: int, number: int) -> tuple[Update, SheetView]:
    """The score sheet of one round. All of it has been on the public table, so anyone may read it."""
    update = await gate.change(app, table_id, presser=caller)
    number = number or _last_scored(update)
    round = await _scored_round(app, update, number)
    return update, SheetView(update.table, number, views.scored(round), _is_theirs(update, caller, number))


async def review(app: App, caller: Caller, update: Update, number: int) -> RoundReview:
    if caller.user_id not in update.panels:
        raise Refusal("no-seat-here")
    table = update.table
    number = number or (table.skill.costliest_round if table.skill else _last_scored(update))
    round = await _scored_round(app, update, number)
    if not _is_theirs(update, caller, number):
        raise Refusal("round-not-yours", number=number)
    async with app.one_at_a_time("search", caller.user_id):
        return await _judged(app, table, number, round, update.panels[caller.user_id].hand.seat)


async def judge_match(app: App, update: Update) -> Update:
    """A finished private table with its skill. Going round by round lets a pressed review in between."""
    table, skills = update.table, gate.SKILLS.of(app)
    async with app.one_at_a_time("judging", 0):
        if not skills.get(table.id):
            found = {}
            for number in range(len(table.match.penalties), 0, -1):
                round = await _scored_round(app, update, number)
                found[number] = (await _judged(app, table, number, round, SEAT)).review
            costliest = max(found, key=lambda number: sum(each.cost for each in found[number].findings))
            good, choices = (
                sum(each.good for each in found.values()),
                sum(each.choices for each in found.values()),
            )
            skills.put(table.id, Skill(good, choices, costliest))
    return await gate.change(app, table.id)


async def _judged(app: App, table: TableView, number: int, round: Round, seat: int) -> RoundReview:
    match = table.match
    totals = [sum(row[each] for row in match.penalties[: number - 1]) for each in range(len(match.seats))]
    job = partial(coach.review, round.dealt[seat], round.history, seat, totals, match.rules, skip=round.by_ai)
    by_ai = sum(who == seat and card is not None for who, card in map(round.history.__getitem__, round.by_ai))
    return RoundReview(table, number, seat, await app.workers.review(job), by_ai)


async def best_step(app: App, table: TableView, number: int, index: int) -> BestStep:
    """One of the choices in the best line through a round of a daily deal, or its end."""
    if table.day is None or table.match.is_open:
        raise UnknownButton
    deal = await daily.deal_to_review(app, table.day)
    steps = [*best_choices(deal, number := min(max(number, 1), len(deal.numbers)))]
    round, card = steps[index := min(index, len(steps) - 1)]
    return BestStep(
        table, number, index, len(steps), round.history, round.hands[SEAT], card, round.penalties[SEAT]
    )


def _last_scored(update: Update) -> int:
    """The round that a button without a number means."""
    return max(len(update.table.match.penalties), 1)


async def _scored_round(app: App, update: Update, number: int) -> Round:
    scored = len(update.table.match.penalties)
    if not 1 <= number <= scored:
        raise Refusal("rule-round-not-over" if number == scored + 1 else "old-button")
    async with app.database.reading() as connection:
        if (round := await tables.scored_round(connection, update.table.id, number)) is None:
            raise Refusal("game-gone")
    return round


def _is_theirs(update: Update, caller: Caller, number: int) -> bool:
    panel = update.panels.get(caller.user_id)
    return panel is not None and number >= update.table.match.seats[panel.hand.seat].first_round
