"""Storing what a match counts for."""

from datetime import UTC, datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import sevens, standings
from bot.storage.preferences import lock_player
from bot.storage.table import Table
from engine.sevens.match import counting
from engine.sevens.ratings import shown


async def record(connection: AsyncConnection, table: Table, now: float) -> dict[int, tuple[int, int]]:
    """Gives the ratings to show, before and after, by player."""
    ended, guild, all_time = table.match, table.place.guild_id, standings.sevens_leaderboard()
    month = standings.sevens_leaderboard(datetime.fromtimestamp(now, UTC))
    players = {user_id: await lock_player(connection, user_id) for user_id in sorted(ended.members)}
    await sevens.check_revision(connection, table)
    records = {user_id: await standings.load(connection, guild, all_time, user_id) for user_id in players}
    people = {index: records[seat.player].rating for index, seat in enumerate(ended.seats) if seat.player}
    ratings, changes = {**table.strengths, **people}, {}
    for user_id, result in counting.results(ended, ratings).items():
        player, name, rating = players[user_id], ended.seats[result.seat].name, shown(result.rating)
        if result.is_rated and not player.hidden:
            changes[user_id] = (shown(ratings[result.seat]), rating)
        is_rated = records[user_id].is_rated or (result.is_rated and result.is_played)
        this_month = await standings.load(connection, guild, month, user_id)
        for leaderboard, standing in ((all_time, records[user_id]), (month, this_month)):
            standing.rating, standing.is_rated = result.rating, is_rated
            standing.matches += result.is_played
            standing.wins += result.is_win
            standing.rounds += len(ended.penalties)
            standing.penalty += result.total
            await standings.save(connection, guild, leaderboard, player, name, standing)
        await sevens.add_result(
            connection,
            table,
            user_id,
            place=result.place,
            total=result.total,
            rating=rating,
            finished_at=now,
        )
    return changes
