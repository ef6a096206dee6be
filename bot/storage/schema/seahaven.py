"""Seahaven games, and what is known of deals."""

import sqlalchemy as sa
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    Index,
    Integer,
    Text,
    UniqueConstraint,
)

from bot.storage.schema.columns import GameId, key, metadata, required

seahaven_games = sa.Table(
    "seahaven_games",
    metadata,
    Column("id", GameId, primary_key=True),
    required("revision", Integer),
    required("guild_id", BigInteger),
    required("user_id", BigInteger),
    required("variant", Text),
    Column("deal", Integer),
    Column("day", Date),
    required("difficulty", Text),
    required("status", Text),
    required("dealt", Text),
    required("position", Text),
    required("moves", Integer),
    required("moves_made", Integer),
    required("assisted", Boolean),
    required("first_game", Boolean),
    required("last_move", Text),
    required("cell_move", Text),
    required("plan", Text),
    Column("par", Integer),
    required("pressed_at", Double),
    required("started_at", Double),
    Column("finished_at", Double),
    required("learned", Integer, server_default="0"),
    Column("tapped_column", Integer),
    required("unlisted", Text, server_default=""),
    required("followed_up", Boolean, server_default=sa.false()),
    Column("replay_of", Date),
    required("is_repeat", Boolean, server_default=sa.false()),
    required("double_tap", Text, server_default=""),
    required("steps_done", Integer, server_default="0"),
    required("steps", Integer, server_default="0"),
    Column("message_id", BigInteger),
    Column("channel_id", BigInteger),
    UniqueConstraint("user_id", "day"),
    Index(None, "user_id", "variant", "deal"),
    Index(None, "user_id", "id"),
    Index(None, "user_id", "status"),
    sqlite_autoincrement=True,
)

seahaven_steps = sa.Table(
    "seahaven_steps",
    metadata,
    key("game_id", BigInteger, "seahaven_games.id"),
    key("number", Integer),
    # Empty for a restart or a rewind.
    required("move", Text),
    required("position", Text),
    required("moves", Integer),
    sqlite_with_rowid=False,
)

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

daily_posts = sa.Table(
    "daily_posts",
    metadata,
    key("guild_id", BigInteger),
    Column("channel_id", BigInteger),
    required("language", Text),
    required("due_at", Double, index=True),
    Column("hour", Integer),
    required("posted_at", Double, server_default="0"),
)
