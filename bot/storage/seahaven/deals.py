"""What is known of deals: a player's best result, the solutions they have seen, and each day's deal."""

from contextlib import suppress
from datetime import date
from enum import IntEnum
from math import inf
from typing import Any

from sqlalchemy import Row, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.seahaven import Win
from bot.storage.db import damage
from bot.storage.db.database import upsert
from bot.storage.schema.common import standings
from bot.storage.schema.seahaven import dailies, seahaven_games, seahaven_results, seen_solutions
from bot.storage.schema.seahaven import seahaven_results as results
from bot.storage.seahaven.games import Game
from bot.storage.seahaven.positions import dump_position, load_position
from bot.storage.standings.leaderboards import seahaven_leaderboard
from engine.seahaven.rules import Position
from engine.seahaven.variants import STANDARD


class Outcome(IntEnum):
    UNPLAYED = 0
    GIVEN_UP = 1
    WON_ASSISTED = 2
    WON = 3

    @staticmethod
    def of(status: str, *, assisted: bool) -> "Outcome":
        if status != "won":
            return Outcome.GIVEN_UP
        return Outcome.WON_ASSISTED if assisted else Outcome.WON


async def keep_best(connection: AsyncConnection, game: Game, outcome: Outcome) -> Outcome:
    """Store the result if it beats the player's best on this deal, and return the earlier best outcome."""
    key = _deal_key(game) | {"guild_id": game.guild_id}
    row = (await connection.execute(select(seahaven_results).filter_by(**key))).first()
    best, moves = Outcome(row.best if row else 0), game.moves if game.status == "won" else None
    if outcome > best or (row and moves and outcome == best and moves < (row.moves or inf)):
        result = {"best": int(outcome), "moves": moves, "is_repeat": game.is_repeat}
        insert = upsert(connection, seahaven_results).values(key | result)
        await connection.execute(insert.on_conflict_do_update(index_elements=list(key), set_=result))
    return best


async def has_tried_before(connection: AsyncConnection, game: Game) -> bool:
    """Whether the player has made a move in another game of this deal, on any server."""
    games = seahaven_games.c
    others = select(games.id).filter_by(**_deal_key(game)).where(games.id != game.id, games.moves_made > 0)
    return bool(await connection.scalar(select(others.exists())))


async def has_had_help(connection: AsyncConnection, game: Game) -> bool:
    """Whether the player has seen this deal's solution, or had help in another game of it."""
    seen = select(seen_solutions.c.deal).filter_by(**_deal_key(game))
    helped = select(seahaven_games.c.id).filter_by(**_deal_key(game), assisted=True)
    return bool(await connection.scalar(select(seen.exists() | helped.exists())))


async def mark_solution_seen(connection: AsyncConnection, game: Game) -> None:
    await connection.execute(
        upsert(connection, seen_solutions).values(_deal_key(game)).on_conflict_do_nothing()
    )
    await mark_twins_assisted(connection, game)


async def mark_twins_assisted(connection: AsyncConnection, game: Game) -> None:
    """Help could be copied to the player's other running games of this deal."""
    running = seahaven_games.update().filter_by(**_deal_key(game), status="playing", assisted=False)
    await connection.execute(running.values(assisted=True, revision=seahaven_games.c.revision + 1))


async def load_daily(connection: AsyncConnection, day: date) -> tuple[Position, int | None] | None:
    row = (await connection.execute(select(dailies).where(dailies.c.day == day))).first()
    if row is None:
        return None
    try:
        return load_position(row.dealt, STANDARD), row.par
    except damage.UNREADABLE:
        return await _replace_daily(connection, row)


async def _replace_daily(connection: AsyncConnection, row: Row[Any]) -> tuple[Position, int | None] | None:
    """Whoever has begun that day's deal has a copy of it. If nobody has, any deal will do."""
    is_damaged = (dailies.c.day == row.day) & (dailies.c.dealt == row.dealt)
    for copy in await connection.scalars(select(seahaven_games.c.dealt).filter_by(day=row.day).distinct()):
        with suppress(*damage.UNREADABLE):
            dealt, mending = load_position(copy, STANDARD), dailies.update().where(is_damaged)
            damage.found(connection, dailies, row, aside=mending.values(dealt=copy), replaced=row.dealt)
            return dealt, row.par
    damage.found(connection, dailies, row, aside=dailies.delete().where(is_damaged), replaced=row.dealt)
    return None


async def offer_daily(connection: AsyncConnection, day: date, dealt: Position) -> None:
    """The first offer for a day stands, whichever process made it."""
    insert = upsert(connection, dailies).values(day=day, dealt=dump_position(dealt))
    await connection.execute(insert.on_conflict_do_nothing())


async def save_daily_par(connection: AsyncConnection, day: date, par: int) -> None:
    await connection.execute(dailies.update().where(dailies.c.day == day).values(par=par))


async def latest_days(connection: AsyncConnection, before: date, most: int) -> list[date]:
    query = select(dailies.c.day).where(dailies.c.day < before).order_by(dailies.c.day.desc())
    return list(await connection.scalars(query.limit(most)))


async def days_finished(connection: AsyncConnection, user_id: int) -> dict[date, Outcome]:
    """Each day whose deal the player has finished, in order."""
    day, status = seahaven_games.c.day, seahaven_games.c.status
    query = select(day, status, seahaven_games.c.assisted).filter_by(user_id=user_id)
    rows = await connection.execute(query.where(day.is_not(None), status != "playing").order_by(day))
    return {row.day: Outcome.of(row.status, assisted=row.assisted) for row in rows}


def _deal_key(game: Game) -> dict[str, Any]:
    return {"user_id": game.user_id, "variant": game.variant.name, "deal": game.deal}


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
