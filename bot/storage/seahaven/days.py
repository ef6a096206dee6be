"""Each day's deal, and each player's streak."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from sqlalchemy import Row, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.seahaven import Outcome, Streak
from bot.storage.db import damage
from bot.storage.db.database import upsert
from bot.storage.schema.seahaven import dailies, seahaven_games, streaks
from bot.storage.seahaven.positions import dump_position, load_position
from engine.seahaven.rules import Position
from engine.seahaven.variants import STANDARD


async def load_deal(connection: AsyncConnection, day: date) -> tuple[Position, int | None] | None:
    row = (await connection.execute(select(dailies).where(dailies.c.day == day))).first()
    if row is None:
        return None
    try:
        return load_position(row.dealt, STANDARD), row.par
    except damage.UNREADABLE:
        return await _replace_deal(connection, row)


async def _replace_deal(connection: AsyncConnection, row: Row[Any]) -> tuple[Position, int | None] | None:
    """Mend an unreadable daily deal from a game of that day, or drop it if nobody has begun it."""
    is_damaged = (dailies.c.day == row.day) & (dailies.c.dealt == row.dealt)
    for copy in await connection.scalars(select(seahaven_games.c.dealt).filter_by(day=row.day).distinct()):
        with suppress(*damage.UNREADABLE):
            dealt, mending = load_position(copy, STANDARD), dailies.update().where(is_damaged)
            damage.found(connection, dailies, row, aside=mending.values(dealt=copy), replaced=row.dealt)
            return dealt, row.par
    damage.found(connection, dailies, row, aside=dailies.delete().where(is_damaged), replaced=row.dealt)
    return None


async def offer_deal(connection: AsyncConnection, day: date, dealt: Position) -> None:
    """The first offer for a day stands, whichever process made it."""
    insert = upsert(connection, dailies).values(day=day, dealt=dump_position(dealt))
    await connection.execute(insert.on_conflict_do_nothing())


async def save_par(connection: AsyncConnection, day: date, par: int) -> None:
    await connection.execute(dailies.update().where(dailies.c.day == day).values(par=par))


async def latest(connection: AsyncConnection, before: date, most: int) -> list[date]:
    query = select(dailies.c.day).where(dailies.c.day < before).order_by(dailies.c.day.desc())
    return list(await connection.scalars(query.limit(most)))


async def streak(connection: AsyncConnection, user_id: int, today: date) -> Streak:
    """A player's run of daily wins. Today may be still to play, so it lives until a whole day is missed."""
    row = (await connection.execute(select(streaks).filter_by(user_id=user_id))).first()
    if row is None:
        return Streak()
    stored = Streak._make(getattr(row, name) for name in Streak._fields)
    return (
        stored if row.last_day >= today - timedelta(1) else stored._replace(current=0, current_unassisted=0)
    )


async def last_run(connection: AsyncConnection, user_id: int, before: date, most: int) -> list[date]:
    """The days won in a row up to the player's last finished deal before that day, the latest first."""
    game = seahaven_games.c
    earlier = (
        select(game.day, game.status)
        .filter_by(user_id=user_id)
        .where(game.day < before, game.status != "playing")
    )
    run: list[date] = []
    for row in await connection.execute(earlier.order_by(game.day.desc()).limit(most)):
        if row.status != "won" or (run and row.day != run[-1] - timedelta(1)):
            break
        run.append(row.day)
    return run


async def add_to_streak(connection: AsyncConnection, user_id: int, day: date, outcome: Outcome) -> None:
    """Count a player's streak afresh with this day, since one that is finished late can join two runs."""
    game = seahaven_games.c
    query = select(game.day, game.status, game.assisted).filter_by(user_id=user_id)
    rows = await connection.execute(query.where(game.day.is_not(None), game.status != "playing"))
    finished = {row.day: Outcome.of(row.status, assisted=row.assisted) for row in rows} | {day: outcome}
    values = Streak.of(finished)._asdict() | {"last_day": max(finished)}
    insert = upsert(connection, streaks).values(user_id=user_id, **values)
    await connection.execute(insert.on_conflict_do_update(index_elements=["user_id"], set_=values))
