"""The table and the queries for the messages that the bot owes to channels."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy import BigInteger, Column, Double, Integer, Text, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.columns import GameId, metadata, required
from bot.db.commits import Statement
from bot.db.shards import Shards

outbox = sa.Table(
    "outbox",
    metadata,
    required("kind", Text),
    # The numbers that its kind needs to write it, with spaces between. None of them names a person.
    required("about", Text),
    required("guild_id", BigInteger, index=True),
    required("channel_id", BigInteger),
    required("due_at", Double, index=True),
    required("expires_at", Double),
    required("tries", Integer),
    Column("id", GameId, primary_key=True),
    sqlite_autoincrement=True,
)

LONGEST_PAUSE = 60 * 60
"""A message that is due later than this was put off before the host's clock was set back."""
_ADD = outbox.insert()


class Owed(NamedTuple):
    kind: str
    about: tuple[int, ...]
    """With its kind and its channel, this tells it from every other message."""
    guild_id: int
    channel_id: int
    due_at: float
    expires_at: float
    tries: int = 0
    id: int = 0


def owing(owed: Owed) -> Statement:
    values = owed._asdict() | {"about": " ".join(map(str, owed.about))}
    del values["id"]
    return Statement(_ADD, values)


async def add(connection: AsyncConnection, owed: Owed) -> None:
    await connection.execute(*owing(owed))


async def due(
    connection: AsyncConnection, shards: Shards, now: float, busy_channels: Collection[int], most: int
) -> tuple[list[Owed], float | None]:
    """The messages that are due, the most urgent first, and when the next of the others is."""
    ours = shards.serve(outbox.c.guild_id) & outbox.c.channel_id.not_in(busy_channels)
    is_later = (outbox.c.due_at > now) & (outbox.c.due_at <= now + LONGEST_PAUSE)
    query = select(outbox).where(ours, ~is_later).order_by(outbox.c.expires_at).limit(most)
    found = [
        Owed(*row)._replace(about=tuple(map(int, row.about.split())))
        for row in await connection.execute(query)
    ]
    return found, await connection.scalar(select(func.min(outbox.c.due_at)).where(ours, is_later))


def putting_off(owed: Owed, until: float) -> Statement:
    """The guarded write that comes before each try, so that only one process makes it."""
    unchanged = outbox.update().filter_by(id=owed.id, tries=owed.tries)
    return Statement(unchanged, {"due_at": until, "tries": owed.tries + 1})


def removing(owed: Owed) -> Statement:
    return Statement(outbox.delete().filter_by(id=owed.id), {})


async def hurry(connection: AsyncConnection, guild_id: int, now: float) -> None:
    """Make a server's messages due that have been tried in vain."""
    await connection.execute(
        outbox.update().filter_by(guild_id=guild_id).where(outbox.c.tries > 0).values(due_at=now)
    )


async def redirect(
    connection: AsyncConnection, kind: str, guild_id: int, channel_id: int, now: float
) -> None:
    theirs = outbox.update().filter_by(kind=kind, guild_id=guild_id)
    await connection.execute(theirs.values(channel_id=channel_id, due_at=now))
