"""What is known of deals: each day's, each player's best result, and the help that they have had."""

from contextlib import suppress
from datetime import date
from math import inf
from typing import Any

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Column, Date, Index, Integer, Text, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import errors
from bot.db.columns import key, metadata, required
from bot.db.database import upsert
from bot.seahaven.model import Outcome, StoredGame
from bot.seahaven.store.games import seahaven_games as games
from bot.seahaven.store.steps import dump_position, load_position
from engine.seahaven.rules import Position
from engine.seahaven.variants import STANDARD, dealing_alike

seahaven_results = sa.Table(
    "seahaven_results",
    metadata,
    key("guild_id", BigInteger),
    key("variant", Text),
    key("user_id", BigInteger),
    key("deal", Integer),
    required("best", Integer),
    Column("moves", Integer),
    required("is_repeat", Boolean, server_default=sa.false()),
    Index(None, "guild_id", "variant", "deal"),
    Index(None, "user_id"),
)

seen_solutions = sa.Table(
    "seen_solutions",
    metadata,
    key("user_id", BigInteger),
    key("variant", Text),
    key("deal", Integer),
)

dailies = sa.Table(
    "dailies",
    metadata,
    key("day", Date),
    required("dealt", Text),
    Column("par", Integer),
)


async def keep_best(connection: AsyncConnection, stored: StoredGame, outcome: Outcome) -> Outcome:
    """Store the result if it beats the player's best on this deal, and return the earlier best outcome."""
    key, game = _deal_key(stored) | {"guild_id": stored.guild_id}, stored.game
    row = (await connection.execute(select(seahaven_results).filter_by(**key))).first()
    best, moves = Outcome(row.best if row else 0), game.moves if game.status == "won" else None
    if outcome > best or (row and moves and outcome == best and moves < (row.moves or inf)):
        result = {"best": int(outcome), "moves": moves, "is_repeat": stored.is_repeat}
        insert = upsert(connection, seahaven_results).values(key | result)
        await connection.execute(insert.on_conflict_do_update(index_elements=list(key), set_=result))
    return best


async def best_outcome(connection: AsyncConnection, stored: StoredGame) -> Outcome:
    query = select(seahaven_results.c.best).filter_by(**_deal_key(stored), guild_id=stored.guild_id)
    return Outcome(await connection.scalar(query) or 0)


async def has_tried_before(connection: AsyncConnection, stored: StoredGame) -> bool:
    """Whether the player has made a move in another game of these cards, on any server."""
    if stored.game.deal:
        tried = _same_cards(games, stored) & (games.c.moves_made > 0)
    else:
        # Nothing notes who has seen a day's solution, so any other game of its cards counts.
        tried = (games.c.user_id == stored.user_id) & (games.c.dealt == dump_position(stored.game.dealt))
    return bool(
        await connection.scalar(select(select(games.c.id).where(tried, games.c.id != stored.id).exists()))
    )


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


def _deal_key(stored: StoredGame) -> dict[str, Any]:
    return {"user_id": stored.user_id, "variant": stored.game.variant.name, "deal": stored.game.deal}


def _same_cards(table: sa.Table, stored: StoredGame) -> sa.ColumnElement[bool]:
    """The player's rows for this deal, under every rule set that lays it out alike."""
    is_theirs = (table.c.user_id == stored.user_id) & (table.c.deal == stored.game.deal)
    return is_theirs & table.c.variant.in_(dealing_alike(stored.game.variant))


async def load_daily(connection: AsyncConnection, day: date) -> tuple[Position, int | None] | None:
    """A day's deal and its par. If its row cannot be read, any game of that day has the same cards."""
    row = (await connection.execute(select(dailies).where(dailies.c.day == day))).first()
    if row is None:
        return None
    with suppress(*errors.UNREADABLE):
        return load_position(row.dealt, STANDARD), row.par
    errors.report_damage(connection, dailies, row)
    for copy in await connection.scalars(select(games.c.dealt).filter_by(day=day).distinct()):
        with suppress(*errors.UNREADABLE):
            return load_position(copy, STANDARD), row.par
    raise errors.Damaged


async def offer_daily(connection: AsyncConnection, day: date, dealt: Position, par: int) -> None:
    """The first offer for a day stands, whichever process made it."""
    insert = upsert(connection, dailies).values(day=day, dealt=dump_position(dealt), par=par)
    await connection.execute(insert.on_conflict_do_nothing())


async def latest_days(connection: AsyncConnection, before: date, most: int) -> list[date]:
    query = select(dailies.c.day).where(dailies.c.day < before).order_by(dailies.c.day.desc())
    return list(await connection.scalars(query.limit(most)))
