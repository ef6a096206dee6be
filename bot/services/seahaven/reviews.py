"""What each move of a finished game cost, and a line that wins. Both count as help with its deal."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.seahaven import searches
from bot.services.seahaven.gate import own_game
from bot.storage.seahaven import deals, games
from bot.storage.seahaven.games import Game
from bot.storage.settings import lock_player
from engine.seahaven.advice import Review
from engine.seahaven.rules import Move, Position, settle


class Reviewed(NamedTuple):
    game: Game
    positions: Sequence[Position]
    moves: Sequence[Move]
    review: Review


async def finished_game(app: App, caller: Caller, game_id: int) -> Game:
    game = await own_game(app, caller, game_id)
    if game.status == "playing":
        raise Refusal("finish-first")
    return game


async def would_mark_deal(app: App, game: Game) -> bool:
    """Whether a review costs the player anything."""
    async with app.database.reading() as connection:
        return bool(game.deal) and not await deals.has_had_help(connection, game)


async def review(app: App, game: Game) -> Reviewed:
    """Only kept in memory, since the same searches give the same answers again."""
    async with app.database.reading() as connection:
        positions, moves = await games.history(connection, game)
    if len(moves) != game.moves:
        raise Refusal("game-gone")
    async with app.one_at_a_time("review", game.user_id):
        if (found := app.reviews.get(game.id)) is None:
            async with app.workers.long_search:
                found = await app.workers.search(searches.review, positions, moves)
            async with app.database.writing() as connection:
                await _count_as_help(connection, game)
        return Reviewed(game, positions, moves, app.reviews.put(game.id, found))


async def solution(app: App, caller: Caller, game_id: int) -> Game:
    """The finished game, with a winning line from its start as the plan."""
    async with app.one_at_a_time("search", caller.user_id):
        game = await own_game(app, caller, game_id)
        if game.status == "playing":
            raise Refusal("give-up-first")
        if not game.plan:
            reviewed = app.reviews.get(game.id)
            game.plan = (reviewed and reviewed.par_line) or await _winning_line(app, game)
            async with app.database.writing() as connection:
                await _count_as_help(connection, game)
                await games.save_solution(connection, game)
        return game


async def _winning_line(app: App, game: Game) -> tuple[Move, ...]:
    advice = await app.workers.search(searches.solution, settle(game.dealt), has_par=bool(game.par))
    if not advice.winnable:
        raise Refusal("no-solution" if advice.winnable is False else "solution-unknown")
    return advice.plan


async def _count_as_help(connection: AsyncConnection, game: Game) -> None:
    await lock_player(connection, game.user_id)
    if await games.load(connection, game.id) is None:
        # The player's data was deleted during the search. This rolls back the lock's row too.
        raise Refusal("game-gone")
    if game.deal:
        await deals.mark_solution_seen(connection, game)
