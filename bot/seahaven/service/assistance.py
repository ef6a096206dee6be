"""What the solver tells a player: hints, checks and par, and afterwards a review and a solution."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App, Caller
from bot.core.presses import Press, Refusal
from bot.core.store import lock_player
from bot.db.errors import Conflict
from bot.seahaven.model import (
    KEPT_GAMES,
    KEPT_REVIEWS,
    NO_PAR,
    Checkup,
    Decision,
    Outcome,
    Question,
    StoredGame,
)
from bot.seahaven.service import searches
from bot.seahaven.service.gate import own_game
from bot.seahaven.store import deals, games, steps
from engine.seahaven import hints
from engine.seahaven.advice import Review
from engine.seahaven.game.commands import TakeCheck, TakeHint
from engine.seahaven.game.state import Line
from engine.seahaven.review import review as judge_moves
from engine.seahaven.rules import Move, settle
from engine.seahaven.variants import STANDARD


async def hint(app: App, press: Press, stored: StoredGame) -> Decision:
    game = stored.game
    if await _must_ask(app, press, stored):
        return Decision(remark=Question("hint"))
    async with app.one_at_a_time("search", stored.user_id):
        advice = await app.workers.search(hints.advise, game.position, game.plan)
    if advice.winnable is False:
        return await check(app, press, stored)
    return Decision(TakeHint(advice.plan), advice)


async def check(app: App, press: Press, stored: StoredGame) -> Decision:
    if await _must_ask(app, press, stored):
        return Decision(remark=Question("check"))
    positions, moves = (await app.database.read(steps.with_line, stored)).line()
    async with app.one_at_a_time("search", stored.user_id):
        diagnosis = await app.workers.search(hints.last_winnable, positions)
    if diagnosis.index is None or diagnosis.winnable:
        return Decision(TakeCheck(), Checkup(diagnosis))
    return Decision(TakeCheck(), Checkup(diagnosis, positions[diagnosis.index], moves[diagnosis.index]))


async def find_par(app: App, stored: StoredGame) -> StoredGame | None:
    """Look for par unless that has been done, and give the game with it if this has found it.

    A new game does so only when the solver has time; the end of the game waits its turn.
    """
    game = stored.game
    if stored.par is not None or game.variant != STANDARD:
        return None
    if app.workers.long_search.locked() and not game.is_over:
        return None
    try:
        async with app.workers.long_search:
            par = await app.workers.search(searches.par, game.dealt) or NO_PAR
    except Refusal:
        return None
    await app.database.write(games.save_par, stored.id, par)
    KEPT_GAMES.of(app).drop(stored.id)
    return None if par == NO_PAR else replace(stored, par=par)


async def _must_ask(app: App, press: Press, stored: StoredGame) -> bool:
    """Whether help would cost the game stars or a ranking that it can still have."""
    if press.is_sure or not stored.game.help_costs_its_rank:
        return False
    if stored.game.mode.counts_for == "day":
        return True
    return await app.database.read(deals.best_outcome, stored) < Outcome.WON


class Reviewed(NamedTuple):
    stored: StoredGame
    line: Line
    review: Review


async def finished_game(app: App, caller: Caller, game_id: int) -> StoredGame:
    stored = await own_game(app, caller, game_id)
    if not stored.game.is_over:
        raise Refusal("finish-first")
    return stored


async def would_mark_deal(app: App, stored: StoredGame) -> bool:
    """Whether a review costs the player anything."""
    return bool(stored.game.deal) and (not await app.database.read(deals.has_had_help, stored))


async def review(app: App, stored: StoredGame) -> Reviewed:
    """Judge a game's moves. That is kept only in memory, as the same searches give the same answers."""
    try:
        line = (await app.database.read(steps.with_line, stored)).line()
    except Conflict:
        raise Refusal("game-gone") from None
    async with app.one_at_a_time("review", stored.user_id):
        if (found := KEPT_REVIEWS.of(app).get(stored.id)) is None:
            async with app.workers.long_search:
                found = await app.workers.search(judge_moves, *line)
            await app.database.write(_count_as_help, stored)
        return Reviewed(stored, line, KEPT_REVIEWS.of(app).put(stored.id, found))


async def solution(app: App, caller: Caller, game_id: int) -> StoredGame:
    """The finished game, with a winning line from its start as the plan."""
    async with app.one_at_a_time("search", caller.user_id):
        stored = await own_game(app, caller, game_id)
        if not stored.game.is_over:
            raise Refusal("give-up-first")
        if not stored.game.plan:
            reviewed = KEPT_REVIEWS.of(app).get(stored.id)
            plan = (reviewed and reviewed.par_line) or await _winning_line(app, stored)
            stored = replace(stored, game=replace(stored.game, plan=plan))
            async with app.database.writing() as connection:
                await _count_as_help(connection, stored)
                await games.save_solution(connection, stored)
        return stored


async def _winning_line(app: App, stored: StoredGame) -> tuple[Move, ...]:
    advice = await app.workers.search(searches.solution, settle(stored.game.dealt), has_par=bool(stored.par))
    if not advice.winnable:
        raise Refusal("no-solution" if advice.winnable is False else "solution-unknown")
    return advice.plan


async def _count_as_help(connection: AsyncConnection, stored: StoredGame) -> None:
    await lock_player(connection, stored.user_id)
    if await games.load(connection, stored.id) is None:
        # The player's data was deleted during the search. This rolls back the lock's row too.
        raise Refusal("game-gone")
    if stored.game.deal:
        await deals.mark_solution_seen(connection, stored)
