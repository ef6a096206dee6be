"""Storing what a Seahaven game counts for."""

from dataclasses import replace
from datetime import date

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import store as core_store
from bot.core.app import Caller
from bot.core.model import Player
from bot.ledger import service as ledger_service
from bot.ledger import stars
from bot.ledger.days import Status, day_of
from bot.ledger.kinds import DAILY, DAILY_PUZZLES, SEAHAVEN, SeahavenRecord
from bot.ledger.store import standings
from bot.seahaven.model import Outcome, StoredGame
from bot.seahaven.store import deals
from engine.seahaven.game.modes import DayPuzzles


async def record(
    connection: AsyncConnection, caller: Caller, player: Player, stored: StoredGame
) -> StoredGame:
    """Count a game that has just ended, and give it with what its board should say of that."""
    game, mode = stored.game, stored.game.mode
    if isinstance(mode, DayPuzzles) and mode.is_done:
        figures = {"score": mode.clean.count(False), "stars": stored.earned.stars}
        day = date.fromisoformat(mode.day)
        if await ledger_service.end_attempt(connection, player, DAILY_PUZZLES, day, "finished", **figures):
            return replace(stored, stars=stored.earned.stars)
    if game.puzzle:
        return stored
    is_repeat = not stored.day and await deals.has_tried_before(connection, stored)
    stored = replace(stored, unlisted="hidden" if player.hidden else "", is_repeat=is_repeat)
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
        return await _count_deal(
            connection, caller, player, stored, Outcome.of(game.status, assisted=game.assisted)
        )
    return stored


async def _count_deal(
    connection: AsyncConnection, caller: Caller, player: Player, stored: StoredGame, outcome: Outcome
) -> StoredGame:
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
    return replace(stored, unlisted="repeat") if earlier == Outcome.WON else stored
