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

from bot.storage.schema.columns import GameId, key, metadata, required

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

names = sa.Table(
    "names",
    metadata,
    key("guild_id", BigInteger),
    key("user_id", BigInteger),
    required("name", Text),
    Index(None, "user_id"),
)

standings = sa.Table(
    "standings",
    metadata,
    key("guild_id", BigInteger),
    key("board", Text),
    key("user_id", BigInteger),
    required("hidden", Boolean),
    Column("order_key", BigInteger),
    required("record", Text),
    # The results that came while the record could not be read, a line each.
    required("waiting", Text, server_default=""),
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

absences = sa.Table(
    "absences",
    metadata,
    key("guild_id", BigInteger),
    # The bot's removal from the server or the last play there, whichever is later.
    required("since", Double),
    # Nobody has been able to play there since.
    required("is_cut_off", Boolean, server_default=sa.false()),
)

# What versions before 0.2 took out of rows that they could not read. Nothing is added to it.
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
