"""Store the stars of games and attempts, and begin each player's streak from their longest running one."""

import time
from datetime import UTC, date, datetime
from typing import Any

import sqlalchemy as sa
from alembic import context, op

revision = "0017"
down_revision = "0016"

_RUNNING = (
    sa.text("""
    SELECT user_id, game, "current" AS days, last_day FROM streaks
    WHERE "current" > 0 AND NOT EXISTS (SELECT 1 FROM days_up WHERE day > last_day AND day < :today)
    ORDER BY "current", last_day
""")
    .bindparams(sa.bindparam("today", type_=sa.Date))
    .columns(last_day=sa.Date)
)
_COPY_DAYS = sa.text("""
    INSERT INTO attempts (user_id, game, day, game_id, guild_id, status, score, over_best, seconds)
    SELECT user_id, 'stars', day, 0, guild_id, 'finished', 0, 0, 0 FROM attempts
    WHERE user_id = :user_id AND game = :game AND status IN ('finished', 'helped')
    ORDER BY day DESC LIMIT :days
""")
_BEGIN_STREAK = sa.text("""
    INSERT INTO streaks (user_id, game, last_day, "current", best, days_won, days_played,
        days_won_with_help, current_unassisted, best_unassisted)
    VALUES (:user_id, 'stars', :last_day, :days, :days, :days, :days, 0, :days, :days)
""").bindparams(sa.bindparam("last_day", type_=sa.Date))


def upgrade() -> None:
    op.add_column("attempts", sa.Column("stars", sa.Integer(), nullable=False, server_default="0"))
    op.add_column(
        "seahaven_games", sa.Column("has_gone_back", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("seahaven_games", sa.Column("stars", sa.Integer()))
    op.execute(
        "UPDATE seahaven_games SET has_gone_back = TRUE WHERE status = 'playing' AND moves_made > moves"
    )
    _begin_streaks(datetime.fromtimestamp(context.config.attributes.get("now") or time.time(), UTC).date())


def _begin_streaks(today: date) -> None:
    connection = op.get_bind()
    rows = connection.execute(_RUNNING, {"today": today}).mappings()
    longest: dict[int, dict[str, Any]] = {row["user_id"]: dict(row) for row in rows}
    for streak in longest.values():
        connection.execute(_COPY_DAYS, streak)
        connection.execute(_BEGIN_STREAK, streak)
