"""A player's earlier games, a few at a time, so that the cost does not grow with their number."""

from typing import Any

from sqlalchemy import ColumnElement, Select, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.seahaven.store.deals import seahaven_results as results
from bot.seahaven.store.games import IS_A_DEAL
from bot.seahaven.store.games import seahaven_games as games
from bot.sevens.store.tables import sevens_members as members
from bot.sevens.store.tables import sevens_rounds


async def game_ids(
    connection: AsyncConnection, user_id: int, edge: int, most: int, *, older: bool
) -> list[int]:
    """The player's Seahaven games that are nearest to `edge`: below it, or else from it upwards."""
    query = select(games.c.id).filter_by(user_id=user_id).where(IS_A_DEAL)
    return list(await connection.scalars(_beside(query, games.c.id, edge, older).limit(most)))


async def table_ids(
    connection: AsyncConnection, user_id: int, edge: int, most: int, *, older: bool
) -> list[int]:
    """The player's tables that are nearest to `edge`. A table with no scored round has nothing to show."""
    has_round = select(sevens_rounds.c.number).where(sevens_rounds.c.table_id == members.c.table_id).exists()
    query = select(members.c.table_id).filter_by(user_id=user_id).where(has_round)
    return list(await connection.scalars(_beside(query, members.c.table_id, edge, older).limit(most)))


async def moves_over_par(
    connection: AsyncConnection, guild_id: int, user_id: int, looked_at: int
) -> list[int]:
    """Moves over par in the latest unassisted wins, oldest first: daily deals, and this server's own."""
    latest = select(games).filter_by(user_id=user_id).order_by(games.c.id.desc()).limit(looked_at).subquery()
    game = latest.c
    # A reset removes the result and leaves the game.
    still_counts = select(results.c.deal).filter_by(
        guild_id=guild_id, variant=game.variant, user_id=user_id, deal=game.deal
    )
    query = select(game.day, game.moves, game.moves_made, game.par).where(
        game.status == "won",
        ~game.assisted,
        game.par > 0,
        game.day.is_not(None)
        | ((game.guild_id == guild_id) & game.mode.contains('"kind":"deal"') & still_counts.exists()),
    )
    rows = await connection.execute(query.order_by(game.finished_at, game.id))
    return [(row.moves_made if row.day else row.moves) - row.par for row in rows]


def _beside(query: Select[Any], column: ColumnElement[int], edge: int, older: bool) -> Select[Any]:
    if older:
        return query.where(column < edge).order_by(column.desc())
    return query.where(column >= edge).order_by(column)
