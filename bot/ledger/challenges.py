"""Challenges: everyone's first try at the same cards, and the posts that list those tries."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Index, Select, Text, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import Caller
from bot.core.model import Player
from bot.core.presses import Refusal
from bot.core.store import add_name, lock_player, name_of
from bot.db.columns import key, metadata, required
from bot.db.database import upsert
from bot.ledger.kinds import Leaderboard, Standing, TryRecord, leaderboard_named
from bot.ledger.store import standings

Challenge: TypeAlias = Leaderboard[TryRecord]
Tries: TypeAlias = Sequence[Standing[TryRecord]]

MOST_LISTED = 10
_MOST_REDRAWN = 25
"""Any further post is redrawn at its next press."""

challenge_posts = sa.Table(
    "challenge_posts",
    metadata,
    key("message_id", BigInteger),
    required("guild_id", BigInteger),
    required("channel_id", BigInteger),
    required("has_bot", Boolean),
    required("board", Text),
    required("game_id", BigInteger),
    required("language", Text, server_default="en"),
    Index(None, "guild_id", "board"),
)


class Post(NamedTuple):
    message_id: int
    guild_id: int
    channel_id: int
    has_bot: bool
    board: str
    """The name of its challenge."""
    game_id: int
    """The game whose own finished board it is. A shared post has 0."""
    language: str

    @property
    def challenge(self) -> Challenge:
        return leaderboard_named(self.board)

    @property
    def cards(self) -> tuple[str, int]:
        """The rules and the number that `Kind.challenge` was given."""
        rules, _, number = self.board.partition(":")[2].partition("try-")
        return rules.removesuffix(":"), int(number)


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


async def best_and_own(
    connection: AsyncConnection, guild_id: int, challenge: Challenge, user_id: int, most: int
) -> Tries:
    """What a result lists: the best tries and the player's, unless theirs is the only one."""
    best = await standings.page(connection, guild_id, challenge, 0, most)
    if all(each.user_id != user_id for each in best):
        rank, _ = await standings.place_of(connection, guild_id, challenge, user_id)
        if rank:
            name = await name_of(connection, guild_id, user_id) or ""
            record = await standings.load(connection, guild_id, challenge, user_id)
            best.append(Standing(rank, user_id, name, record))
    return best if any(each.user_id != user_id for each in best) else ()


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


async def posts_of(connection: AsyncConnection, guild_id: int, challenge: Challenge) -> list[Post]:
    theirs = select(challenge_posts).filter_by(guild_id=guild_id, board=challenge.name)
    return await _latest(connection, theirs)


async def posts_listing(
    connection: AsyncConnection, user_id: int | None, guild_id: int | None = None, under: str = ""
) -> list[Post]:
    """The posts with a try by that player or on that server. `under` begins their boards' names."""
    whose = {
        name: value for name, value in (("user_id", user_id), ("guild_id", guild_id)) if value is not None
    }
    columns = standings.standings.c
    tried = select(columns.guild_id, columns.board).filter_by(**whose).where(columns.board.startswith(under))
    theirs = sa.tuple_(challenge_posts.c.guild_id, challenge_posts.c.board).in_(tried)
    return await _latest(connection, select(challenge_posts).where(theirs))


async def _latest(connection: AsyncConnection, posts: Select[*tuple[Any, ...]]) -> list[Post]:
    """Shared posts come first, since every public board that is finished is a post too."""
    ordered = posts.order_by(challenge_posts.c.game_id != 0, challenge_posts.c.message_id.desc())
    return [Post(*row) for row in await connection.execute(ordered.limit(_MOST_REDRAWN))]
