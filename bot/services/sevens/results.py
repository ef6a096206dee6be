"""Storing what a match counts for."""

from datetime import UTC, datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.standings import SEVENS, SevensRecord
from bot.storage import names
from bot.storage.settings import lock_player
from bot.storage.sevens import results, tables
from bot.storage.sevens.table import Table
from bot.storage.standings import leaderboards
from engine.sevens.match import counting
from engine.sevens.ratings import shown


async def record(connection: AsyncConnection, table: Table, now: float) -> dict[int, tuple[int, int]]:
    """Count an ended match, and give each player's rating before and after, where that is shown."""
    ended, guild, all_time = table.match, table.place.guild_id, SEVENS.all_time()
    day = datetime.fromtimestamp(now, UTC).date()
    players = {user_id: await lock_player(connection, user_id) for user_id in sorted(ended.members)}
    await tables.check_revision(connection, table)
    await leaderboards.lock_server(connection, guild)
    records = {user_id: await leaderboards.load(connection, guild, all_time, user_id) for user_id in players}
    stakes = ended.stakes
    people = {
        index: records[user_id].rating for user_id, (index, seat) in stakes.items() if not seat.taken_from
    }
    ratings, changes = {**table.strengths, **people}, {}
    for user_id, result in counting.results(ended, ratings).items():
        player, name, rating = players[user_id], stakes[user_id][1].name, shown(result.rating)
        if result.is_rated and not player.hidden:
            changes[user_id] = (shown(ratings[result.seat]), rating)
        counted = SevensRecord(
            rating=result.rating,
            matches=int(result.is_played),
            wins=int(result.is_win),
            rounds=len(ended.penalties),
            penalty=result.total,
            is_rated=records[user_id].is_rated or (result.is_rated and result.is_played),
        )
        if ended.rules.rounds:
            before = records[user_id]
            counted = SevensRecord(
                rating=before.rating,
                is_rated=before.is_rated,
                short_matches=counted.matches,
                short_wins=counted.wins,
            )
        # A private table's seat has its player's name on the server where it was last shown.
        await names.add(connection, guild, user_id, name if table.shown_on in (None, guild) else "")
        await leaderboards.add(connection, guild, all_time, day, player, counted)
        await results.add_result(
            connection,
            table,
            user_id,
            place=result.place,
            total=result.total,
            rating=rating,
            walked_out=result.has_walked_out,
            finished_at=now,
            is_short=bool(ended.rules.rounds),
        )
    return changes
