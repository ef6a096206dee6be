"""The daily Sevens deal: choosing it ahead of its day, and each player's one attempt."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from bot.model.days import Attempt, ranking_closes
from bot.model.standings import DAILY_SEVENS
from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.sevens import day_results, gate, opening
from bot.services.sevens.draft import Draft
from bot.services.sevens.views import Update
from bot.services.standings.leaderboards import place_of
from bot.storage.settings import lock_player
from bot.storage.sevens import days
from bot.storage.sevens.days import Day
from engine.sevens import daily
from engine.sevens.match.commands import Leave

LONGEST_WAIT = 1.8
"""Seconds that a press waits for a deal that is still being chosen."""


async def prepare(app: App, *, only_if_played: bool = False) -> None:
    """Choose today's deal and the next two, unless they are there."""
    async with app.database.reading() as connection:
        if only_if_played and not await days.has_any(connection):
            return
    for ahead in range(3):
        await _deal_of(app, app.today() + timedelta(ahead))


async def open_attempt(app: App, caller: Caller) -> Update:
    """Start today's attempt or bring it back, and enter it here. Yesterday's comes first while it counts."""
    today = app.today()
    async with app.database.reading() as connection:
        chosen, latest = (
            await days.load(connection, today),
            await days.latest_attempts(connection, caller.user_id, 1),
        )
    day = today
    for earlier in (each for each in latest if each.day < today and each.status == "playing"):
        if caller.at < ranking_closes(earlier.day):
            day = earlier.day
        else:
            with suppress(Refusal):
                await gate.change(app, earlier.table_id, lambda draft: draft.apply(Leave(daily.SEAT)))
    attempt = await _begin(app, caller, day, chosen if chosen and day == today else await _soon(app, day))
    async with app.database.reading() as connection:
        rank, players = await place_of(connection, caller.guild_id, DAILY_SEVENS.on(day), caller.user_id)

    def deal_or_rank(draft: Draft) -> Draft:
        result = draft.table.day_result
        if result and (result.rank, result.players) != (rank, players):
            return draft.noting(day_result=replace(result, rank=rank, players=players))
        return opening.dealt(draft, caller)

    return await gate.change(app, attempt.table_id, deal_or_rank, presser=caller)


async def deal_to_review(app: App, day: date) -> daily.Deal:
    """A line that works for one player works for all, so it is shown only once the ranking has closed."""
    if app.now() < (closes := ranking_closes(day)):
        raise Refusal("review-not-yet", when=f"<t:{int(closes)}:R>")
    async with app.database.reading() as connection:
        if chosen := await days.load(connection, day):
            return chosen.deal
    raise Refusal("game-gone")


async def _begin(app: App, caller: Caller, day: date, chosen: Day) -> Attempt:
    async with app.database.writing() as connection:
        player = await lock_player(connection, caller.user_id)
        if (attempt := await days.attempt(connection, caller.user_id, day)) is None:
            loaded = await opening.add_lobby(
                app, connection, caller, daily.RULES, daily.OPPONENT, 0, chosen.deal, is_private=True, day=day
            )
            await days.save(connection, attempt := Attempt(caller.user_id, day, loaded.table.id))
        await day_results.enter(connection, caller, player, attempt, chosen.deal.best)
    return attempt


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
                if chosen := await days.load(connection, day):
                    return chosen
            deal = await app.workers.search(daily.choose_deal, app.new_seed())
            hard = await app.workers.review(partial(daily.total_of, "hard", deal))
            async with app.database.writing() as connection:
                await days.offer(connection, day, Day(deal, hard))
