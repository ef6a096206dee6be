"""One row per server, leaderboard and player, updated with each result so that no page adds up results."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, TypeVar

from pydantic import BaseModel
from sqlalchemy import bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import upsert
from bot.storage.preferences import Player
from bot.storage.schema.common import standings
from bot.storage.schema.seahaven import seahaven_results
from bot.storage.schema.sevens import sevens_results
from engine.seahaven.variants import VARIANTS
from engine.sevens.ratings import NEW_RATING, Rating, shown


class Record(BaseModel):
    @property
    def order_key(self) -> int | None:
        """Lower ranks higher, equal keys share a rank, and None is not listed."""
        raise NotImplementedError


class SeahavenRecord(Record):
    """Counts of distinct deals."""

    played: int = 0
    won: int = 0
    won_unassisted: int = 0

    @property
    def order_key(self) -> int | None:
        return -self.won_unassisted or None


class DailyRecord(Record):
    won: bool = False
    assisted: bool = False
    moves: int = 0
    seconds: int = 0

    @property
    def order_key(self) -> int | None:
        return (self.assisted * 10**8 + self.moves) * 10**9 + self.seconds if self.won else None


class SevensRecord(Record):
    rating: Rating = NEW_RATING
    matches: int = 0
    wins: int = 0
    rounds: int = 0
    penalty: int = 0
    is_rated: bool = False
    """Has played a rated match, and so ranks above everyone who has not."""

    @property
    def order_key(self) -> int | None:
        key = (not self.is_rated) * 10**14 - shown(self.rating) * 10**8 - self.wins
        return key if self.matches else None


R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Leaderboard(Generic[R]):
    name: str
    record: type[R]


@dataclass(frozen=True)
class Standing(Generic[R]):
    rank: int
    user_id: int
    name: str
    record: R


def seahaven_leaderboard(variant: str) -> Leaderboard[SeahavenRecord]:
    return Leaderboard(f"seahaven:{variant}", SeahavenRecord)


def daily_leaderboard(day: date) -> Leaderboard[DailyRecord]:
    return Leaderboard(f"daily:{day}", DailyRecord)


def sevens_leaderboard(month: date | None = None) -> Leaderboard[SevensRecord]:
    return Leaderboard(f"sevens:{month:%Y-%m}" if month else "sevens:all", SevensRecord)


ALL_TIME: tuple[Leaderboard[Any], ...] = (sevens_leaderboard(), *map(seahaven_leaderboard, VARIANTS))

# The sum keeps the planner on the player's index, and off the one that would read the whole server.
_THEIRS = (standings.c.user_id == bindparam("user")) & (standings.c.guild_id + 0 == bindparam("guild"))
_NAMES = select(standings.c.name).where(_THEIRS)
_LATEST_DAILY_NAME = (
    _NAMES.where(standings.c.board <= daily_leaderboard(date.max).name)
    .order_by(standings.c.board.desc())
    .limit(1)
)
_NAMES_ON_SHOW = _NAMES.where(standings.c.board.in_([each.name for each in ALL_TIME])).union(
    select(_LATEST_DAILY_NAME.subquery())
)


async def load(connection: AsyncConnection, guild_id: int, leaderboard: Leaderboard[R], user_id: int) -> R:
    query = select(standings.c.record).filter_by(guild_id=guild_id, board=leaderboard.name, user_id=user_id)
    return leaderboard.record.model_validate_json(await connection.scalar(query) or "{}")


async def save(
    connection: AsyncConnection,
    guild_id: int,
    leaderboard: Leaderboard[R],
    player: Player,
    name: str,
    record: R,
) -> None:
    await rename(connection, guild_id, player.user_id, name)
    key = {"guild_id": guild_id, "board": leaderboard.name, "user_id": player.user_id}
    values = {"name": name, "hidden": player.hidden} | _record_values(record)
    insert = upsert(connection, standings).values(key | values)
    await connection.execute(insert.on_conflict_do_update(index_elements=list(key), set_=values))


async def save_everywhere(
    connection: AsyncConnection, leaderboard: Leaderboard[R], user_id: int, record: R
) -> None:
    """Replace the player's record on each server that has one."""
    theirs = standings.update().filter_by(board=leaderboard.name, user_id=user_id)
    await connection.execute(theirs.values(_record_values(record)))


async def count(
    connection: AsyncConnection, guild_id: int, leaderboard: Leaderboard[R], below: int | None = None
) -> int:
    key = standings.c.order_key
    query = select(func.count(key)).filter_by(guild_id=guild_id, board=leaderboard.name, hidden=False)
    return await connection.scalar(query if below is None else query.where(key < below)) or 0


async def page(
    connection: AsyncConnection, guild_id: int, leaderboard: Leaderboard[R], offset: int, size: int
) -> list[Standing[R]]:
    key = standings.c.order_key
    listed = select(standings).filter_by(guild_id=guild_id, board=leaderboard.name, hidden=False)
    query = listed.where(key.is_not(None)).order_by(key, standings.c.user_id).offset(offset).limit(size)
    rows = (await connection.execute(query)).all()
    # A tie may have begun on an earlier page.
    ranks = (
        {rows[0].order_key: 1 + await count(connection, guild_id, leaderboard, rows[0].order_key)}
        if rows
        else {}
    )
    return [
        Standing(
            ranks.setdefault(row.order_key, place),
            row.user_id,
            row.name,
            leaderboard.record.model_validate_json(row.record),
        )
        for place, row in enumerate(rows, offset + 1)
    ]


async def enter(
    connection: AsyncConnection,
    guild_id: int,
    leaderboard: Leaderboard[R],
    player: Player,
    name: str,
    record: R,
) -> None:
    """Like `save`, but a record that is there already stands."""
    await rename(connection, guild_id, player.user_id, name)
    row = {
        "guild_id": guild_id,
        "board": leaderboard.name,
        "user_id": player.user_id,
        "name": name,
        "hidden": player.hidden,
    }
    await connection.execute(
        upsert(connection, standings).values(row | _record_values(record)).on_conflict_do_nothing()
    )


async def reset(connection: AsyncConnection, guild_id: int, game: str, variant: str) -> None:
    """Empty a leaderboard, with the results that it was counted from."""
    leaderboards = (standings.c.guild_id == guild_id) & standings.c.board.startswith(f"{game}:")
    if game == "daily":
        # The entries stay, so that a finished attempt cannot enter again and a running one still counts.
        await connection.execute(standings.update().where(leaderboards).values(_record_values(DailyRecord())))
    elif game == "sevens":
        await connection.execute(sevens_results.delete().filter_by(guild_id=guild_id))
        await connection.execute(standings.delete().where(leaderboards))
    else:
        await connection.execute(seahaven_results.delete().filter_by(guild_id=guild_id, variant=variant))
        await connection.execute(
            standings.delete().where(leaderboards).filter_by(board=seahaven_leaderboard(variant).name)
        )


async def rename(connection: AsyncConnection, guild_id: int, user_id: int, name: str) -> None:
    if await has_another_name(connection, guild_id, user_id, name):
        whose = {"guild": guild_id, "user": user_id}
        await connection.execute(standings.update().where(_THEIRS).values(name=name), whose)


async def has_another_name(connection: AsyncConnection, guild_id: int, user_id: int, name: str) -> bool:
    """A player gains a row every day, so only a few are read."""
    return bool(set(await connection.scalars(_NAMES_ON_SHOW, {"guild": guild_id, "user": user_id})) - {name})


def _record_values(record: Record) -> dict[str, object]:
    return {"order_key": record.order_key, "record": record.model_dump_json()}
