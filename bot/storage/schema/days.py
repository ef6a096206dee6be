"""The attempts at every daily deal, and the streaks that they make."""

import sqlalchemy as sa
from sqlalchemy import BigInteger, Column, Date, Double, Integer, Text

from bot.storage.schema.columns import key, metadata, required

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
