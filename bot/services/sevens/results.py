"""Counting a match: places, wins and ratings."""

from datetime import UTC, datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import sevens, standings
from bot.storage.preferences import lock_player
from bot.storage.table import Seat, Table
from engine.sevens.ratings import AI_RATINGS, Rating, rate, shown
from engine.sevens.rules import SEATS, places


async def record(connection: AsyncConnection, table: Table, now: float) -> None:
    guild = table.guild_id
    all_time, month = (
        standings.sevens_leaderboard(),
        standings.sevens_leaderboard(datetime.fromtimestamp(now, UTC)),
    )
    players = {user_id: await lock_player(connection, user_id) for user_id in sorted(table.members)}
    await sevens.check_revision(connection, table)
    records = {user_id: await standings.load(connection, guild, all_time, user_id) for user_id in players}
    ratings = [
        records[seat.user_id].rating if seat.user_id else seat.strength or AI_RATINGS[str(seat.level)]
        for seat in table.seats
    ]
    for index, seat in enumerate(table.seats):
        seat.strength = None
        if not seat.user_id:
            continue
        player, total, place = players[seat.user_id], table.totals[index], places(table.totals)[index]
        rating = _new_rating(table, index, ratings)
        if table.rated and not player.hidden:
            seat.rating = (shown(ratings[index]), shown(rating))
        this_month = await standings.load(connection, guild, month, seat.user_id)
        for board, standing in ((all_time, records[seat.user_id]), (month, this_month)):
            standing.rating = rating
            standing.matches += 1
            standing.wins += place == 1 and _played_it_through(table, seat)
            standing.rounds += len(table.penalties)
            standing.penalty += total
            await standings.save(connection, guild, board, player, seat.name, standing)
        await sevens.add_result(
            connection, table, seat.user_id, place=place, total=total, rating=shown(rating), finished_at=now
        )


def _played_it_through(table: Table, seat: Seat) -> bool:
    return table.phase == "finished" and not seat.walked_out and seat.own_cards > seat.stand_in_cards


def _new_rating(table: Table, index: int, ratings: list[Rating]) -> Rating:
    """Each seat is rated apart, so that what one person did changes nothing for the others."""
    seat, old, order = table.seats[index], ratings[index], list(places(table.totals))
    if not table.rated or not (table.penalties or seat.walked_out):
        return old
    if seat.walked_out:
        order[index] = SEATS + 1
    new = rate(ratings, order)[index]
    if _played_it_through(table, seat) and not seat.assisted:
        return new
    # Standings say less the earlier they are taken, and a host who leads must not be able to cash them in.
    weight = 1 if seat.walked_out or seat.ended_it else min(1, max(table.totals) / table.target)
    # Sigma stays, because a smaller one would raise the rating that is shown.
    return Rating(old.mu + weight * min(0, new.mu - old.mu), old.sigma)
