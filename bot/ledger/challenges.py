"""Challenges: everyone's first try at the same cards, and the posts that list those tries."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Index, Text, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import Caller
from bot.core.model import Player
from bot.core.presses import Refusal
from bot.core.store import add_name, lock_player
from bot.db.columns import key, metadata, required
from bot.db.database import upsert
from bot.ledger.kinds import Leaderboard, Standing, TryRecord
from bot.ledger.store import standings

Challenge: TypeAlias = Leaderboard[TryRecord]
Tries: TypeAlias = Sequence[Standing[TryRecord]]

MOST_LISTED = 10
_MOST_REDRAWN = 3

challenge_posts = sa.Table(
    "challenge_posts",
    metadata,
    key("message_id", BigInteger),
    required("guild_id", BigInteger),
    required("channel_id", BigInteger),
    required("has_bot", Boolean),
    required("board", Text),
    required("game_id", BigInteger),
    Index(None, "guild_id", "board"),
)


class Post(NamedTuple):
    message_id: int
    guild_id: int
    channel_id: int
    has_bot: bool
    board: str
    """The name of its challenge."""
    game_id: int = 0
    """The game whose own finished board it is. A shared post has none."""


async def lock_sharer(connection: AsyncConnection, caller: Caller) -> Player:
    """Lock a player who is about to share a challenge, and note the name that its post will list."""
    if (player := await lock_player(connection, caller.user_id)).hidden:
        raise Refusal("hidden-not-shared")
    await add_name(connection, caller.guild_id, caller.user_id, caller.name)
    return player


async def note_try(
    connection: AsyncConnection, guild_id: int, challenge: Challenge, player: Player, record: TryRecord
) -> None:
    """Store it unless the player has a try there already. The player must be locked."""
    if guild_id and guild_id not in await standings.entries(connection, challenge, player.user_id):
        await standings.save(connection, guild_id, challenge, player, record)


async def tries(connection: AsyncConnection, guild_id: int, challenge: Challenge) -> Tries:
    """The best first, and one more than a post lists. Nobody who is hidden."""
    return await standings.page(connection, guild_id, challenge, 0, MOST_LISTED + 1)


async def games_of(connection: AsyncConnection, guild_id: int, challenge: Challenge) -> list[int]:
    """Some games that were played with its cards, also by hidden players."""
    rows = select(standings.standings.c.user_id).filter_by(guild_id=guild_id, board=challenge.name)
    players = await connection.scalars(rows.limit(MOST_LISTED))
    return [(await standings.load(connection, guild_id, challenge, each)).game_id for each in players]


async def add_post(connection: AsyncConnection, post: Post) -> None:
    await connection.execute(
        upsert(connection, challenge_posts).values(post._asdict()).on_conflict_do_nothing()
    )


async def post_on(connection: AsyncConnection, message_id: int) -> Post | None:
    row = (await connection.execute(select(challenge_posts).filter_by(message_id=message_id))).first()
    return Post(*row) if row else None


async def latest_posts(connection: AsyncConnection, guild_id: int, challenge: Challenge) -> list[Post]:
    """Older ones are redrawn at their next press."""
    theirs = select(challenge_posts).filter_by(guild_id=guild_id, board=challenge.name)
    rows = await connection.execute(theirs.order_by(challenge_posts.c.message_id.desc()).limit(_MOST_REDRAWN))
    return [Post(*row) for row in rows]
