"""Storing what a Seahaven game counts for."""

from dataclasses import replace
from datetime import date

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import store as core_store
from bot.core.app import App, Caller
from bot.core.model import Player
from bot.core.presses import Refusal
from bot.ledger import challenges, stars
from bot.ledger import service as ledger_service
from bot.ledger.challenges import Tries
from bot.ledger.days import Status, day_of
from bot.ledger.kinds import DAILY, DAILY_PUZZLES, SEAHAVEN, SeahavenRecord, TryRecord
from bot.ledger.store import standings
from bot.seahaven.model import Board, Outcome, StoredGame
from bot.seahaven.service import searches
from bot.seahaven.store import deals
from engine.seahaven.game.modes import DayPuzzles

_MOST_TRIES = 5


async def record(
    connection: AsyncConnection, caller: Caller, player: Player, stored: StoredGame
) -> StoredGame:
    """Count a game that has just ended, and give it with what its board should say of that."""
    game, mode = stored.game, stored.game.mode
    if isinstance(mode, DayPuzzles):
        day, count, missed = date.fromisoformat(mode.day), stored.earned.stars, mode.clean.count(False)
        if not mode.is_done:
            await ledger_service.earn_meanwhile(connection, player, DAILY_PUZZLES, day, count)
        elif await ledger_service.end_attempt(
            connection, player, DAILY_PUZZLES, day, "finished", score=missed, stars=count
        ):
            return replace(stored, stars=count)
    if game.puzzle:
        return stored
    is_repeat = not stored.day and await deals.has_tried_before(connection, stored)
    stored = replace(stored, is_repeat=is_repeat)
    stored = replace(stored, stars=(count := stored.earned.stars))
    if stored.day:
        status: Status = "given-up" if game.status != "won" else "helped" if game.assisted else "finished"
        figures = {"score": game.moves_made, "over_best": game.moves_made - (stored.par or 0), "stars": count}
        await ledger_service.end_attempt(
            connection, player, DAILY, stored.day, status, seconds=game.seconds, **figures
        )
        return stored
    await core_store.add_name(
        connection, stored.guild_id, player.user_id, caller.name_on(stored.guild_id, None)
    )
    await stars.award(connection, stored.guild_id, player, day_of(caller.at), count)
    if mode.counts_for == "deal":
        await _count_deal(connection, caller, player, stored, Outcome.of(game.status, assisted=game.assisted))
    return stored


async def _count_deal(
    connection: AsyncConnection, caller: Caller, player: Player, stored: StoredGame, outcome: Outcome
) -> None:
    game, guild_id = stored.game, stored.guild_id
    await standings.lock_server(connection, guild_id)
    earlier = await deals.keep_best(connection, stored, outcome)
    gain = SeahavenRecord(
        played=int(earlier < Outcome.GIVEN_UP),
        won=int(earlier < Outcome.WON_ASSISTED <= outcome),
        won_unassisted=int(earlier < Outcome.WON <= outcome),
        fewest_moves=game.moves if outcome == Outcome.WON else None,
        fewest_seconds=game.seconds if outcome == Outcome.WON else None,
    )
    day = day_of(caller.at)
    await standings.add(connection, guild_id, SEAHAVEN.all_time(game.variant.name), day, player, gain)
    if game.moves_made:
        await note_try(connection, guild_id, player, stored)


async def note_try(connection: AsyncConnection, guild_id: int, player: Player, stored: StoredGame) -> None:
    if challenge := stored.challenge:
        game = stored.game
        moves, is_helped = game.moves if game.status == "won" else None, game.assisted or stored.is_repeat
        record = TryRecord(game_id=stored.id, score=moves, is_helped=is_helped)
        await challenges.note_try(connection, guild_id, challenge, player, record)


async def enter_challenge(app: App, caller: Caller, stored: StoredGame) -> None:
    """List a finished game on the server where it is shared, which need not be where it was begun."""
    async with app.database.writing() as connection:
        player = await challenges.lock_sharer(connection, caller)
        await note_try(connection, caller.guild_id, player, stored)


async def as_it_stands(app: App, guild_id: int, board: Board) -> Board:
    """The finished board with what its result comes to just now, on the server where it is shown."""
    stored, mode, daily = board.stored, board.game.mode, None
    kind = DAILY_PUZZLES if isinstance(mode, DayPuzzles) else DAILY if stored.day else None
    day = (
        date.fromisoformat(mode.day)
        if isinstance(mode, DayPuzzles)
        else stored.day or day_of(stored.game.finished_at or 0)
    )
    if kind:
        daily = await ledger_service.attempt_result(app, guild_id, stored.user_id, kind, day)
    counts_here = stored.stars is not None and (kind is not None or guild_id == stored.guild_id)
    outlook = (
        await stars.outlook(app, guild_id, stored.user_id, day, is_daily=bool(kind)) if counts_here else None
    )
    tries: Tries = ()
    if challenge := stored.challenge:
        tries = await app.database.read(
            challenges.best_and_own, guild_id, challenge, stored.user_id, _MOST_TRIES
        )
    return replace(
        board,
        daily=daily,
        outlook=outlook,
        tries=tries,
        may_be_shared=board.may_be_shared or bool(daily and guild_id and not stored.is_shared),
        is_unwinnable=await _is_unwinnable(app, stored),
    )


async def _is_unwinnable(app: App, stored: StoredGame) -> bool:
    """Whether a game that was given up is proved to have been lost from the deal."""
    if stored.game.status != "given-up" or stored.par:
        return False
    try:
        return await app.workers.search(searches.is_winnable, stored.game.dealt) is False
    except Refusal:
        return False
