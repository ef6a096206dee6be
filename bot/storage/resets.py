"""Emptying a server's leaderboard."""

from sqlalchemy import ColumnElement
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.records import DailyRecord
from bot.storage.schema.common import standings
from bot.storage.schema.seahaven import seahaven_results
from bot.storage.schema.sevens import sevens_results
from bot.storage.standings import lock_server, record_values


async def reset(connection: AsyncConnection, guild_id: int, game: str, variant: str) -> None:
    """For every period, with the results that it was counted from."""

    def under(name: str) -> ColumnElement[bool]:
        board = standings.c.board
        return (standings.c.guild_id == guild_id) & ((board == name) | board.startswith(f"{name}:"))

    await lock_server(connection, guild_id, alone=True)
    if game == "daily":
        # The entries stay, so that a finished attempt cannot enter again and a running one still counts.
        await connection.execute(
            standings.update().where(under("daily")).values(record_values(DailyRecord()))
        )
    elif game == "sevens":
        await connection.execute(sevens_results.delete().filter_by(guild_id=guild_id))
    elif game == "seahaven":
        await connection.execute(seahaven_results.delete().filter_by(guild_id=guild_id, variant=variant))
    tallies = {"daily": "days", "seahaven": f"seahaven:{variant}"}.get(game, game)
    await connection.execute(standings.delete().where(under(tallies)))
