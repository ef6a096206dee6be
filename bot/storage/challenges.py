"""How the players of one server have done on one numbered deal."""

from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.deals import Outcome
from bot.storage.schema.common import standings
from bot.storage.schema.seahaven import seahaven_results as results
from bot.storage.seahaven import Game
from bot.storage.standings import seahaven_leaderboard


class Win(NamedTuple):
    """A player's best."""

    rank: int
    user_id: int
    name: str
    moves: int
    assisted: bool
    is_repeat: bool


async def best_wins(connection: AsyncConnection, guild_id: int, game: Game, most: int) -> list[Win]:
    """The first few of this game's deal, and its own player's wherever that stands. Nobody who is hidden."""
    merit = (results.c.best.desc(), results.c.moves)
    # The name and the wish to be hidden are on the player's row of the leaderboard.
    is_theirs = (
        (standings.c.guild_id == results.c.guild_id)
        & (standings.c.board == seahaven_leaderboard(game.variant.name).name)
        & (standings.c.user_id == results.c.user_id)
    )
    wins = (
        select(
            results,
            standings.c.name,
            func.rank().over(order_by=merit).label("rank"),
            func.row_number().over(order_by=(*merit, results.c.is_repeat, results.c.user_id)).label("line"),
        )
        .join_from(results, standings, is_theirs)
        .where(
            results.c.guild_id == guild_id,
            results.c.variant == game.variant.name,
            results.c.deal == game.deal,
        )
        .where(results.c.moves.is_not(None), standings.c.hidden.is_not(True))
        .subquery()
    )
    query = select(wins).where((wins.c.line <= most) | (wins.c.user_id == game.user_id)).order_by(wins.c.line)
    return [
        Win(row.rank, row.user_id, row.name, row.moves, row.best != Outcome.WON, row.is_repeat)
        for row in await connection.execute(query)
    ]
