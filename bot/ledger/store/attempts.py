"""The attempts at every daily deal, and the streaks that they make."""

import hashlib
from datetime import date

import sqlalchemy as sa
from sqlalchemy import BigInteger, Column, Date, Double, Integer, Text, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.columns import key, metadata, required
from bot.db.database import upsert
from bot.db.shards import Shards
from bot.ledger.days import GRACE_SECONDS, Attempt, Streak, day_of
from bot.ledger.kinds import STARS

days_up = sa.Table("days_up", metadata, key("day", Date))

attempts = sa.Table(
    "attempts",
    metadata,
    key("user_id", BigInteger),
    key("game", Text),
    key("day", Date),
    required("game_id", BigInteger),
    required("guild_id", BigInteger),
    Column("closes_at", Double, index=True),
    required("status", Text),
    required("score", Integer),
    required("over_best", Integer),
    required("seconds", Integer),
    required("stars", Integer, server_default="0"),
)

# What is left of today's attempts by players who have deleted their data.
used_attempts = sa.Table("used_attempts", metadata, key("day", Date), key("digest", Text))

streaks = sa.Table(
    "streaks",
    metadata,
    key("user_id", BigInteger),
    key("game", Text),
    required("last_day", Date),
    required("current", Integer),
    required("best", Integer),
    required("days_won", Integer),
    required("days_played", Integer),
    required("days_won_with_help", Integer),
    required("current_unassisted", Integer),
    required("best_unassisted", Integer),
)


async def load(connection: AsyncConnection, user_id: int, game: str, day: date) -> Attempt | None:
    row = (await connection.execute(select(attempts).filter_by(user_id=user_id, game=game, day=day))).first()
    return Attempt(*row) if row else None


async def latest(connection: AsyncConnection, user_id: int, game: str) -> Attempt | None:
    query = select(attempts).filter_by(user_id=user_id, game=game).order_by(attempts.c.day.desc())
    row = (await connection.execute(query.limit(1))).first()
    return Attempt(*row) if row else None


async def save(connection: AsyncConnection, attempt: Attempt) -> None:
    insert = upsert(connection, attempts).values(attempt._asdict())
    key = list(attempts.primary_key)
    await connection.execute(insert.on_conflict_do_update(index_elements=key, set_=attempt._asdict()))


async def next_to_close(connection: AsyncConnection, shards: Shards) -> Attempt | None:
    query = select(attempts).where(attempts.c.closes_at.is_not(None), shards.serve(attempts.c.guild_id))
    row = (await connection.execute(query.order_by(attempts.c.closes_at).limit(1))).first()
    return Attempt(*row) if row else None


async def last_closing(connection: AsyncConnection, game: str, day: date) -> float | None:
    """When the last of a day's open attempts closes, if any is open."""
    query = select(func.max(attempts.c.closes_at)).filter_by(game=game, day=day)
    closes_at: float | None = await connection.scalar(query.where(attempts.c.closes_at.is_not(None)))
    return closes_at


async def outlast(connection: AsyncConnection, shards: Shards, began: float, ended: float) -> None:
    """Give a whole hour after an outage to the attempts whose last hour it reached."""
    reached = attempts.update().where(
        attempts.c.closes_at > began,
        attempts.c.closes_at < ended + GRACE_SECONDS,
        shards.serve(attempts.c.guild_id),
    )
    await connection.execute(reached.values(closes_at=ended + GRACE_SECONDS))


async def note_day(connection: AsyncConnection, now: float) -> None:
    """Note that the bot is up today. Earlier days take no new attempt, so their used ones can go."""
    await connection.execute(upsert(connection, days_up).values(day=day_of(now)).on_conflict_do_nothing())
    await connection.execute(used_attempts.delete().where(used_attempts.c.day < day_of(now)))


async def keep_as_used(connection: AsyncConnection, user_id: int, day: date) -> None:
    theirs = select(attempts.c.game).filter_by(user_id=user_id, day=day)
    for game in await connection.scalars(theirs.where(attempts.c.game != STARS.name)):
        insert = upsert(connection, used_attempts).values(day=day, digest=_digest(user_id, game, day))
        await connection.execute(insert.on_conflict_do_nothing())


async def was_used(connection: AsyncConnection, user_id: int, game: str, day: date) -> bool:
    query = select(used_attempts).filter_by(day=day, digest=_digest(user_id, game, day))
    return await connection.scalar(query) is not None


async def streak(connection: AsyncConnection, user_id: int, game: str, today: date) -> Streak:
    """Today may be still to play, so a run lives until a whole day is missed."""
    row = (await connection.execute(select(streaks).filter_by(user_id=user_id, game=game))).first()
    if row is None:
        return Streak()
    stored = Streak._make(getattr(row, name) for name in Streak._fields)
    is_alive = (await day_after(connection, row.last_day) or today) >= today
    return stored if is_alive else stored._replace(current=0, current_unassisted=0)


async def day_after(connection: AsyncConnection, day: date) -> date | None:
    """The next day on which the bot was up."""
    after: date | None = await connection.scalar(select(func.min(days_up.c.day)).where(days_up.c.day > day))
    return after


async def count_streak(connection: AsyncConnection, user_id: int, game: str) -> None:
    """Count a streak afresh, since yesterday's attempt can end after today's and so join two runs."""
    theirs = select(attempts.c.day, attempts.c.status).filter_by(user_id=user_id, game=game, closes_at=None)
    ended = {row.day: row.status for row in await connection.execute(theirs)}
    counted = Streak.of(ended, await days_up_between(connection, min(ended), max(ended)))
    values = counted._asdict() | {"last_day": max(ended)}
    insert = upsert(connection, streaks).values(user_id=user_id, game=game, **values)
    await connection.execute(insert.on_conflict_do_update(index_elements=["user_id", "game"], set_=values))


async def days_up_between(connection: AsyncConnection, first: date, last: date) -> list[date]:
    return list(await connection.scalars(select(days_up.c.day).where(days_up.c.day.between(first, last))))


def _digest(user_id: int, game: str, day: date) -> str:
    return hashlib.sha256(f"{user_id} {game} {day}".encode()).hexdigest()
