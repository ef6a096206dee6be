"""Settings, leaderboards, and what the bot notes about its own data."""

import sqlalchemy as sa
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    Text,
)

from bot.storage.schema.columns import key, metadata, required

players = sa.Table(
    "players",
    metadata,
    key("user_id", BigInteger),
    required("style", Text),
    Column("auto", Text),
    required("pings", Boolean),
    required("hidden", Boolean),
)

guilds = sa.Table(
    "guilds",
    metadata,
    key("guild_id", BigInteger),
    required("clock", Integer),
    required("target", Integer),
    Column("language", Text),
    required("private_boards", Boolean, server_default=sa.false()),
    required("is_greeted", Boolean, server_default=sa.false()),
    required("house_rules", Text, server_default="standard"),
)

synced_commands = sa.Table(
    "synced_commands",
    metadata,
    key("application_id", BigInteger),
    required("digest", Text),
)

standings = sa.Table(
    "standings",
    metadata,
    key("guild_id", BigInteger),
    key("board", Text),
    key("user_id", BigInteger),
    required("name", Text),
    required("hidden", Boolean),
    Column("order_key", BigInteger),
    required("record", Text),
    Index(None, "guild_id", "board", "hidden", "order_key", "user_id"),
    Index(None, "user_id", "board"),
)

shared_pages = sa.Table(
    "shared_pages",
    metadata,
    key("message_id", BigInteger),
    key("page", Integer),
    required("shared_at", Double, index=True),
)

absences = sa.Table(
    "absences",
    metadata,
    key("guild_id", BigInteger),
    # The bot's removal from the server or the last play there, whichever is later.
    required("since", Double),
)

damaged_rows = sa.Table(
    "damaged_rows",
    metadata,
    key("source", Text),
    key("key", Text),
    required("found_at", Double),
    # Empty if the damaged value is still in its row.
    required("content", Text),
    Column("user_id", BigInteger, index=True),
    Column("guild_id", BigInteger),
)
