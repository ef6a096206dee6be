"""What each move of a finished game cost, and a line that wins. Both count as help with its deal."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.seahaven import StoredGame
from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.seahaven import searches
from bot.services.seahaven.gate import own_game
from bot.storage.db.errors import Conflict
from bot.storage.seahaven import deals, games, steps
from bot.storage.settings import lock_player
from engine.seahaven.advice import Review
from engine.seahaven.game.state import Line
from engine.seahaven.review import review as judge_moves
from engine.seahaven.rules import Move, settle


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
    async with app.database.reading() as connection:
        return bool(stored.game.deal) and not await deals.has_had_help(connection, stored)


async def review(app: App, stored: StoredGame) -> Reviewed:
    """Judge a game's moves. That is kept only in memory, as the same searches give the same answers."""
    try:
        async with app.database.reading() as connection:
            line = (await steps.with_line(connection, stored)).line()
    except Conflict:
        raise Refusal("game-gone") from None
    async with app.one_at_a_time("review", stored.user_id):
        if (found := app.reviews.get(stored.id)) is None:
            async with app.workers.long_search:
                found = await app.workers.search(judge_moves, *line)
            async with app.database.writing() as connection:
                await _count_as_help(connection, stored)
        return Reviewed(stored, line, app.reviews.put(stored.id, found))


async def solution(app: App, caller: Caller, game_id: int) -> StoredGame:
    """The finished game, with a winning line from its start as the plan."""
    async with app.one_at_a_time("search", caller.user_id):
        stored = await own_game(app, caller, game_id)
        if not stored.game.is_over:
            raise Refusal("give-up-first")
        if not stored.game.plan:
            reviewed = app.reviews.get(stored.id)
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
