"""Storing what a night counts for."""

from collections.abc import Mapping
from datetime import date

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.nights import StoredNight
from bot.model.settings import Player
from bot.model.standings import NIGHTS, NightsRecord
from bot.storage import names
from bot.storage.settings import lock_player
from bot.storage.standings import leaderboards
from engine.sevens.night import scoring
from engine.sevens.night.state import Night


async def lock_players(connection: AsyncConnection, night: Night) -> dict[int, Player]:
    """Lock the players for whom the night counts, and give them by id."""
    counted = sorted(scoring.players(night)) if scoring.result(night).counts else []
    return {user_id: await lock_player(connection, user_id) for user_id in counted}


async def record(
    connection: AsyncConnection, stored: StoredNight, players: Mapping[int, Player], day: date
) -> None:
    night, board = stored.night, NIGHTS.all_time()
    result = scoring.result(night)
    for each in night.entrants:
        if (player := players.get(each.player)) and (placing := result.of(each.player)):
            gain = NightsRecord(played=1, won=int(placing.is_champion), points=placing.worth)
            await names.add(connection, stored.place.guild_id, each.player, each.name)
            await leaderboards.add(connection, stored.place.guild_id, board, day, player, gain)
