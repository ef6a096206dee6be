"""What is known of numbered deals: each player's best result, and the help that they have had."""

from math import inf
from typing import Any

from sqlalchemy import ColumnElement, Table, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.seahaven import Outcome, StoredGame, Win
from bot.storage import names
from bot.storage.db.database import upsert
from bot.storage.schema.common import players
from bot.storage.schema.seahaven import seahaven_games as games
from bot.storage.schema.seahaven import seahaven_results as results
from bot.storage.schema.seahaven import seen_solutions
from engine.seahaven.variants import dealing_alike


async def keep_best(connection: AsyncConnection, stored: StoredGame, outcome: Outcome) -> Outcome:
    """Store the result if it beats the player's best on this deal, and return the earlier best outcome."""
    key, game = _deal_key(stored) | {"guild_id": stored.guild_id}, stored.game
    row = (await connection.execute(select(results).filter_by(**key))).first()
    best, moves = Outcome(row.best if row else 0), game.moves if game.status == "won" else None
    if outcome > best or (row and moves and outcome == best and moves < (row.moves or inf)):
        result = {"best": int(outcome), "moves": moves, "is_repeat": stored.is_repeat}
        insert = upsert(connection, results).values(key | result)
        await connection.execute(insert.on_conflict_do_update(index_elements=list(key), set_=result))
    return best


async def best_outcome(connection: AsyncConnection, stored: StoredGame) -> Outcome:
    query = select(results.c.best).filter_by(**_deal_key(stored), guild_id=stored.guild_id)
    return Outcome(await connection.scalar(query) or 0)


async def has_tried_before(connection: AsyncConnection, stored: StoredGame) -> bool:
    """Whether the player has made a move in another game of these cards, on any server."""
    others = select(games.c.id).where(
        _same_cards(games, stored), games.c.id != stored.id, games.c.moves_made > 0
    )
    return bool(await connection.scalar(select(others.exists())))


async def has_had_help(connection: AsyncConnection, stored: StoredGame) -> bool:
    """Whether the player has seen a solution of these cards, or had help in another game of them."""
    seen = select(seen_solutions.c.deal).where(_same_cards(seen_solutions, stored))
    helped = select(games.c.id).where(_same_cards(games, stored), games.c.assisted)
    return bool(await connection.scalar(select(seen.exists() | helped.exists())))


async def mark_solution_seen(connection: AsyncConnection, stored: StoredGame) -> None:
    insert = upsert(connection, seen_solutions).values(_deal_key(stored))
    await connection.execute(insert.on_conflict_do_nothing())
    await mark_twins_assisted(connection, stored)


async def mark_twins_assisted(connection: AsyncConnection, stored: StoredGame) -> None:
    """Mark the player's other running games of these cards as assisted, since help could be copied."""
    running = games.update().where(_same_cards(games, stored)).filter_by(status="playing", assisted=False)
    await connection.execute(running.values(assisted=True, revision=games.c.revision + 1))


async def best_wins(connection: AsyncConnection, guild_id: int, stored: StoredGame, most: int) -> list[Win]:
    """The first few of this game's deal, and its own player's wherever that stands. Nobody who is hidden."""
    variant, merit = stored.game.variant.name, (results.c.best.desc(), results.c.moves)
    wins = (
        select(
            results,
            names.in_row(results),
            func.rank().over(order_by=merit).label("rank"),
            func.row_number().over(order_by=(*merit, results.c.is_repeat, results.c.user_id)).label("line"),
        )
        .outerjoin_from(results, players, players.c.user_id == results.c.user_id)
        .where(
            results.c.guild_id == guild_id, results.c.variant == variant, results.c.deal == stored.game.deal
        )
        .where(results.c.moves.is_not(None), players.c.hidden.is_not(True))
        .subquery()
    )
    is_listed = (wins.c.line <= most) | (wins.c.user_id == stored.user_id)
    return [
        Win(row.rank, row.user_id, row.name, row.moves, row.best != Outcome.WON, row.is_repeat)
        for row in await connection.execute(select(wins).where(is_listed).order_by(wins.c.line))
    ]


def _deal_key(stored: StoredGame) -> dict[str, Any]:
    return {"user_id": stored.user_id, "variant": stored.game.variant.name, "deal": stored.game.deal}


def _same_cards(table: Table, stored: StoredGame) -> ColumnElement[bool]:
    """The player's rows for this deal, under every rule set that lays it out alike."""
    is_theirs = (table.c.user_id == stored.user_id) & (table.c.deal == stored.game.deal)
    return is_theirs & table.c.variant.in_(dealing_alike(stored.game.variant))
