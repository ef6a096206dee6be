"""The daily Sevens deal: choosing it ahead of its day, and each player's one attempt."""

import asyncio
from datetime import date, timedelta
from functools import partial

from bot.core.app import App, Caller
from bot.core.presses import Refusal
from bot.core.store import lock_player
from bot.ledger import service as ledger_service
from bot.ledger.days import Attempt
from bot.ledger.kinds import DAILY_SEVENS
from bot.ledger.store import attempts
from bot.sevens.model import Update
from bot.sevens.service import gate, opening
from bot.sevens.store import deals
from bot.sevens.store.deals import Day
from engine.sevens import daily

LONGEST_WAIT = 1.8
"""Seconds that a press waits for a deal that is still being chosen."""


async def prepare(app: App, *, only_if_played: bool = False) -> None:
    """Choose today's deal and the next two, unless they are there."""
    async with app.database.reading() as connection:
        if only_if_played and not await deals.has_any(connection):
            return
    for ahead in range(3):
        await _deal_of(app, app.today() + timedelta(ahead))


async def open_attempt(app: App, caller: Caller) -> Update:
    """Start today's attempt or bring it back. Yesterday's comes first while it is open."""
    attempt = await app.database.read(attempts.latest, caller.user_id, DAILY_SEVENS.name)
    if attempt is None or attempt.status != "playing" or attempt.day > app.today():
        attempt = await _begin(app, caller, app.today())
    await ledger_service.enter_attempt(app, caller, DAILY_SEVENS, attempt.day)
    return await gate.change(app, attempt.game_id, partial(opening.dealt, caller=caller), presser=caller)


async def deal_to_review(app: App, day: date) -> daily.Deal:
    """A line that works for one player works for all, so it is shown only once the ranking has closed."""
    if app.now() < (closes := await ledger_service.closing_time(app, DAILY_SEVENS, day)):
        raise Refusal("review-not-yet", when=f"<t:{int(closes)}:R>")
    async with app.database.reading() as connection:
        if chosen := await deals.load(connection, day):
            return chosen.deal
    raise Refusal("game-gone")


async def _begin(app: App, caller: Caller, day: date) -> Attempt:
    chosen = await app.database.read(deals.load, day)
    deal = (chosen or await _soon(app, day)).deal
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        if attempt := await attempts.load(connection, caller.user_id, DAILY_SEVENS.name, day):
            return attempt
        loaded = await opening.add_lobby(
            app,
            connection,
            caller,
            daily.RULES,
            daily.OPPONENT,
            0,
            deal.seed,
            deal.numbers,
            is_private=True,
            day=day,
        )
        return await ledger_service.begin_attempt(connection, caller, DAILY_SEVENS, day, loaded.table.id)


async def _soon(app: App, day: date) -> Day:
    """The search goes on when the press has stopped waiting for it."""
    try:
        return await asyncio.wait_for(asyncio.shield(_deal_of(app, day)), LONGEST_WAIT)
    except TimeoutError:
        raise Refusal("deal-not-ready") from None


async def _deal_of(app: App, day: date) -> Day:
    async with app.one_at_a_time("daily sevens", day):
        while True:
            async with app.database.reading() as connection:
                if chosen := await deals.load(connection, day):
                    return chosen
            deal = await app.workers.search(daily.choose_deal, app.new_seed())
            hard = await app.workers.review(partial(daily.total_of, "hard", deal))
            await app.database.write(deals.offer, day, Day(deal, hard))
