"""Ending a game and counting it."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import Caller
from bot.storage import deals, shelves, standings
from bot.storage import seahaven as games
from bot.storage.deals import Outcome
from bot.storage.groups import Statement
from bot.storage.preferences import Player, lock_player
from bot.storage.seahaven import Game, Status
from bot.storage.standings import DailyRecord


async def finish(
    connection: AsyncConnection, caller: Caller, game: Game, status: Status, *following: Statement
) -> None:
    player = await lock_player(connection, game.user_id)
    game.status, game.finished_at, game.plan, game.cell_move = status, caller.at, (), None
    game.shelved_at, game.unlisted = None, "hidden" if player.hidden else ""
    if game.day:
        await standings.save_everywhere(
            connection, standings.daily_leaderboard(game.day), game.user_id, daily_record(game)
        )
    else:
        await _count_deal(connection, player, caller.name, game)
    await games.save(connection, game, *following, shelves.dropping(game))


def daily_record(game: Game) -> DailyRecord:
    return DailyRecord(
        won=game.status == "won", assisted=game.assisted, moves=game.moves_made, seconds=game.seconds
    )


async def _count_deal(connection: AsyncConnection, player: Player, name: str, game: Game) -> None:
    won = Outcome.WON_ASSISTED if game.assisted else Outcome.WON
    outcome = won if game.status == "won" else Outcome.GIVEN_UP
    earlier = await deals.keep_best(connection, game, outcome)
    if earlier == Outcome.WON:
        game.unlisted = "repeat"
    leaderboard = standings.seahaven_leaderboard(game.variant.name)
    record = await standings.load(connection, game.guild_id, leaderboard, game.user_id)
    record.played += earlier < Outcome.GIVEN_UP
    record.won += earlier < Outcome.WON_ASSISTED <= outcome
    record.won_unassisted += earlier < Outcome.WON <= outcome
    await standings.save(connection, game.guild_id, leaderboard, player, name, record)
