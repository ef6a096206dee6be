"""Storing what an attempt at the daily Sevens deal counts for."""

from datetime import timedelta

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.days import Attempt, DayResult, Status, ranking_closes
from bot.model.settings import Player
from bot.model.standings import DAILY_SEVENS, SevensDayRecord, SevensDaysRecord
from bot.services.app import Caller
from bot.services.standings.leaderboards import place_of
from bot.storage.settings import lock_player
from bot.storage.sevens import days, tables
from bot.storage.sevens.table import Table
from bot.storage.standings import leaderboards
from engine.sevens.daily import RULES, SEAT


async def record(connection: AsyncConnection, table: Table, now: float) -> DayResult | None:
    """Count an attempt that has just ended, on each server where it was entered."""
    match, day = table.match, table.day
    if day is None or (user_id := match.seats[SEAT].player) is None:
        return None
    player = await lock_player(connection, user_id)
    await tables.check_revision(connection, table)
    if (chosen := await days.load(connection, day)) is None:
        return None
    status: Status = "finished" if now < ranking_closes(day) else "late"
    status = status if len(match.penalties) == RULES.rounds else "given-up"
    before = await days.attempt(connection, user_id, day - timedelta(1))
    streak = 1 + (before.streak if before else 0) if status == "finished" else 0
    attempt = Attempt(user_id, day, table.id, status, match.totals[SEAT], streak)
    await days.save(connection, attempt)
    if now < ranking_closes(day):
        for guild_id, name in (await leaderboards.entries(connection, DAILY_SEVENS.on(day), user_id)).items():
            await _count(connection, guild_id, player, name, attempt, chosen.deal.best)
    place = await place_of(connection, table.place.guild_id, DAILY_SEVENS.on(day), user_id)
    return DayResult(status, chosen.hard, chosen.deal.best, streak, *place)


async def enter(
    connection: AsyncConnection, caller: Caller, player: Player, attempt: Attempt, best: int
) -> None:
    """Enter an attempt on the caller's server. An entry that is there already stands."""
    if caller.guild_id not in await leaderboards.entries(
        connection, DAILY_SEVENS.on(attempt.day), player.user_id
    ):
        await _count(connection, caller.guild_id, player, caller.name, attempt, best)


async def _count(
    connection: AsyncConnection, guild_id: int, player: Player, name: str, attempt: Attempt, best: int
) -> None:
    is_ranked = attempt.status == "finished"
    own = SevensDayRecord(total=attempt.total if is_ranked else None, gave_up=attempt.status == "given-up")
    await leaderboards.save(connection, guild_id, DAILY_SEVENS.on(attempt.day), player, name, own)
    if is_ranked:
        gain = SevensDaysRecord(finished=1, over_best=attempt.total - best)
        await leaderboards.add(connection, guild_id, DAILY_SEVENS.all_time(), attempt.day, player, name, gain)
