"""Sevens tables, their rounds and their results."""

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
)

from bot.storage.schema.columns import GameId, key, metadata, required

sevens_tables = sa.Table(
    "sevens_tables",
    metadata,
    Column("id", GameId, primary_key=True),
    required("revision", Integer),
    required("guild_id", BigInteger),
    required("is_open", Boolean),
    required("state", Text),
    Column("wake_at", Double, index=True),
    Index(None, "guild_id", "is_open"),
    sqlite_autoincrement=True,
)

sevens_members = sa.Table(
    "sevens_members",
    metadata,
    key("user_id", BigInteger),
    key("table_id", BigInteger, "sevens_tables.id"),
    Index(None, "table_id"),
)

sevens_rounds = sa.Table(
    "sevens_rounds",
    metadata,
    key("table_id", BigInteger, "sevens_tables.id"),
    key("number", Integer),
    required("record", Text),
)

sevens_penalties = sa.Table(
    "sevens_penalties",
    metadata,
    key("table_id", BigInteger, "sevens_tables.id"),
    key("round", Integer),
    key("seat", Integer),
    required("points", Integer),
)

sevens_results = sa.Table(
    "sevens_results",
    metadata,
    key("table_id", BigInteger, "sevens_tables.id"),
    key("user_id", BigInteger),
    required("guild_id", BigInteger),
    required("place", Integer),
    required("total", Integer),
    required("rating", Integer),
    required("finished_at", Double),
    required("walked_out", Boolean, server_default=sa.false()),
    # A match of a set number of rounds is in no head-to-head and no rating chart.
    required("is_short", Boolean, server_default=sa.false()),
    Index(None, "guild_id", "user_id", "finished_at"),
    Index(None, "guild_id", "user_id", "is_short", "finished_at"),
    Index(None, "user_id"),
)

sevens_dailies = sa.Table(
    "sevens_dailies",
    metadata,
    key("day", Date),
    required("deal", Text),
    required("hard", Integer),
)

calls = sa.Table(
    "calls",
    metadata,
    key("user_id", BigInteger),
    # A person or a role. The row goes when the call is taken up, or is an hour old.
    key("called_id", BigInteger),
    required("is_role", Boolean),
    required("table_id", BigInteger, index=True),
    required("called_at", Double, index=True),
    Index(None, "called_id"),
)

heartbeats = sa.Table(
    "heartbeats",
    metadata,
    key("shard", Integer),
    required("alive_at", Double),
)
