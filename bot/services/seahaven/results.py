"""Ending a game and counting it."""

from datetime import UTC, date, datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.settings import Player
from bot.model.standings import DailyRecord, DaysRecord, SeahavenRecord
from bot.services.app import Caller
from bot.storage.db.commits import Statement
from bot.storage.seahaven import deals, games, shelves
from bot.storage.seahaven.deals import Outcome
from bot.storage.seahaven.games import Game, Status
from bot.storage.settings import lock_player
from bot.storage.standings import leaderboards


async def finish(
    connection: AsyncConnection, caller: Caller, game: Game, status: Status, *following: Statement
) -> None:
    player = await lock_player(connection, game.user_id)
    game.status, game.finished_at, game.plan, game.cell_move = status, caller.at, (), None
    game.shelved_at, game.redo, game.unlisted = None, (), "hidden" if player.hidden else ""
    if game.day:
        entries = await leaderboards.entries(
            connection, leaderboards.daily_leaderboard(game.day), game.user_id
        )
        for guild_id, name in entries.items():
            name_there = caller.name if guild_id == caller.guild_id else name
            await _count_day(connection, guild_id, game.day, player, name_there, game)
    elif game.deal:
        await _count_deal(connection, player, caller, game)
    await games.save(connection, game, *following, shelves.dropping(game))


async def enter_daily(
    connection: AsyncConnection, caller: Caller, day: date, player: Player, game: Game
) -> None:
    """On the caller's server, where an entry that is there already stands."""
    if caller.guild_id in await leaderboards.entries(
        connection, leaderboards.daily_leaderboard(day), game.user_id
    ):
        await leaderboards.rename(connection, caller.guild_id, game.user_id, caller.name)
    else:
        await _count_day(connection, caller.guild_id, day, player, caller.name, game)


async def _count_day(
    connection: AsyncConnection, guild_id: int, day: date, player: Player, name: str, game: Game
) -> None:
    attempt = DailyRecord(
        won=game.status == "won",
        gave_up=game.status == "given-up",
        assisted=game.assisted,
        moves=game.moves_made,
        seconds=game.seconds,
    )
    await leaderboards.save(connection, guild_id, leaderboards.daily_leaderboard(day), player, name, attempt)
    if game.status != "playing":
        is_unassisted = attempt.won and not game.assisted
        gain = DaysRecord(
            won=int(attempt.won),
            won_unassisted=int(is_unassisted),
            given_up=int(attempt.gave_up),
            over_par=game.moves_made - game.par if is_unassisted and game.par else 0,
        )
        await leaderboards.add(connection, guild_id, leaderboards.days_leaderboard(), day, player, name, gain)


async def _count_deal(connection: AsyncConnection, player: Player, caller: Caller, game: Game) -> None:
    outcome = Outcome.of(game.status, assisted=game.assisted)
    await leaderboards.lock_server(connection, game.guild_id)
    game.is_repeat = await deals.has_tried_before(connection, game)
    earlier = await deals.keep_best(connection, game, outcome)
    if earlier == Outcome.WON:
        game.unlisted = "repeat"
    gain = SeahavenRecord(
        played=int(earlier < Outcome.GIVEN_UP),
        won=int(earlier < Outcome.WON_ASSISTED <= outcome),
        won_unassisted=int(earlier < Outcome.WON <= outcome),
        fewest_moves=game.moves if outcome == Outcome.WON else None,
        fewest_seconds=game.seconds if outcome == Outcome.WON else None,
    )
    name = caller.name
    if caller.guild_id != game.guild_id:
        # A nickname belongs to one server, and the game may have been resumed on another.
        name = min(await leaderboards.names_of(connection, game.guild_id, game.user_id), default=name)
    leaderboard, day = (
        leaderboards.seahaven_leaderboard(game.variant.name),
        datetime.fromtimestamp(caller.at, UTC),
    )
    await leaderboards.add(connection, game.guild_id, leaderboard, day.date(), player, name, gain)
