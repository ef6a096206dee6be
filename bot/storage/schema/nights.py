"""Game nights, and each server's time zone."""

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Text

from bot.storage.schema.columns import GameId, key, metadata, required

nights = sa.Table(
    "nights",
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

night_members = sa.Table(
    "night_members",
    metadata,
    key("user_id", BigInteger),
    key("night_id", BigInteger, "nights.id"),
    Index(None, "night_id"),
)

time_zones = sa.Table(
    "time_zones",
    metadata,
    key("guild_id", BigInteger),
    required("zone", Text),
)
