"""Hints during a round."""

from dataclasses import replace
from functools import partial

from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal
from bot.services.sevens import gate, turns
from bot.services.sevens.draft import Draft
from bot.services.sevens.views import Update
from engine.sevens import coach
from engine.sevens.match.commands import TakeHint


async def hint(app: App, caller: Caller, press: Press) -> tuple[Update, coach.Hint | None]:
    """The seat is marked only once there is a hint to show."""

    def take(draft: Draft) -> Draft:
        seat = turns.current_seat(draft, caller, press)
        helped = draft.apply(TakeHint(seat))
        turns.require_consent(draft, seat, press)
        return helped

    def try_it(draft: Draft) -> Draft:
        take(draft)
        return draft

    update = await gate.change(app, press.game_id, try_it, presser=caller)
    if update.refusal or update.table.match.step != press.seen:
        return update, None
    match, hand = update.table.match, update.panels[caller.user_id].hand
    totals = [seat.total for seat in match.seats]
    job = partial(coach.hint, hand.cards, match.history, hand.seat, totals, match.rules)
    if app.workers.is_hard_busy:
        return replace(update, refusal=Refusal("ai-busy")), None
    found = await app.workers.think(job)
    taken = await gate.change(app, press.game_id, take)
    return replace(update.then(taken), refusal=taken.refusal), None if taken.refusal else found
