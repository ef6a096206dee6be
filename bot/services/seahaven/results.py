"""Storing what a Seahaven game counts for."""

from dataclasses import replace
from datetime import UTC, date, datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.seahaven import Outcome, StoredGame
from bot.model.settings import Player
from bot.model.standings import DAILY, SEAHAVEN, DailyRecord, DaysRecord, SeahavenRecord
from bot.services.app import Caller
from bot.storage.seahaven import days, deals
from bot.storage.standings import leaderboards


async def record(
    connection: AsyncConnection, caller: Caller, player: Player, stored: StoredGame
) -> StoredGame:
    """Count a game that has just ended, and give it with what its board should say of that."""
    game, stored = stored.game, replace(stored, unlisted="hidden" if player.hidden else "")
    outcome = Outcome.of(game.status, assisted=game.assisted)
    if day := stored.day:
        await days.add_to_streak(connection, player.user_id, day, outcome)
        entries = await leaderboards.entries(connection, DAILY.on(day), player.user_id)
        for guild_id, name in entries.items():
            await _count_day(connection, guild_id, day, player, caller.name_on(guild_id, name), stored)
    return await _count_deal(connection, caller, player, stored, outcome) if game.deal else stored


async def enter_daily(
    connection: AsyncConnection, caller: Caller, day: date, player: Player, stored: StoredGame
) -> None:
    """Enter an attempt on the caller's server. An entry that is there already stands."""
    entries = await leaderboards.entries(connection, DAILY.on(day), player.user_id)
    if caller.guild_id in entries:
        await leaderboards.rename(connection, caller.guild_id, player.user_id, caller.name)
    else:
        await _count_day(connection, caller.guild_id, day, player, caller.name, stored)


async def _count_day(
    connection: AsyncConnection, guild_id: int, day: date, player: Player, name: str, stored: StoredGame
) -> None:
    game = stored.game
    attempt = DailyRecord(
        won=game.status == "won",
        gave_up=game.status == "given-up",
        assisted=game.assisted,
        moves=game.moves_made,
        seconds=game.seconds,
    )
    await leaderboards.save(connection, guild_id, DAILY.on(day), player, name, attempt)
    if game.is_over:
        is_unassisted = attempt.won and not game.assisted
        gain = DaysRecord(
            won=int(attempt.won),
            won_unassisted=int(is_unassisted),
            given_up=int(attempt.gave_up),
            over_par=game.moves_made - stored.par if is_unassisted and stored.par else 0,
        )
        await leaderboards.add(connection, guild_id, DAILY.all_time(), day, player, name, gain)


async def _count_deal(
    connection: AsyncConnection, caller: Caller, player: Player, stored: StoredGame, outcome: Outcome
) -> StoredGame:
    game, guild_id = stored.game, stored.guild_id
    await leaderboards.lock_server(connection, guild_id)
    stored = replace(stored, is_repeat=await deals.has_tried_before(connection, stored))
    earlier = await deals.keep_best(connection, stored, outcome)
    gain = SeahavenRecord(
        played=int(earlier < Outcome.GIVEN_UP),
        won=int(earlier < Outcome.WON_ASSISTED <= outcome),
        won_unassisted=int(earlier < Outcome.WON <= outcome),
        fewest_moves=game.moves if outcome == Outcome.WON else None,
        fewest_seconds=game.seconds if outcome == Outcome.WON else None,
    )
    known_as = min(await leaderboards.names_of(connection, guild_id, player.user_id), default=None)
    name, day = caller.name_on(guild_id, known_as), datetime.fromtimestamp(caller.at, UTC).date()
    board = SEAHAVEN.all_time(game.variant.name)
    await leaderboards.add(connection, guild_id, board, day, player, name, gain)
    return replace(stored, unlisted="repeat") if earlier == Outcome.WON else stored
